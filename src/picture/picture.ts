import type { Pen } from './pen.js';

/** A drawing that has not been drawn yet, so that the games need no canvas. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Up to 1,024 characters. */
  readonly alt: string;
  /** Its colours are rounded to fewer, by too little to see. That nearly halves a PNG full of curves. */
  readonly isPosterized?: boolean;
  /** What lies under the drawing and seldom changes. Backdrops with one key and size are drawn once. */
  readonly backdrop?: {
    readonly key: string;
    /** Where it ends above the picture's foot, so that pictures of several heights can share it. */
    readonly height?: number;
    draw(pen: Pen): void;
  };
  draw(pen: Pen): void;
}

const longestAlt = 1024;

/** Joins sentences into a picture's alt text, leaving out whole those that do not fit Discord's limit. */
export function altText(sentences: readonly string[]): string {
  let text = '';
  for (const sentence of sentences) {
    const longer = text ? `${text} ${sentence}` : sentence;
    if (longer.length >= longestAlt) return `${text}…`;
    text = longer;
  }
  return text;
}
