import { theme } from './palette.js';
import type { Pen } from './pen.js';

/** Exo 2, under a name that no copy installed on the machine can answer to. */
export const fontFamily = 'Turnpost Exo';
export const weights = { regular: 500, bold: 700 } as const;

// As shares of the lettering's size.
export const capitalHeight = 0.69;
const widestLetter = 1.45;

// What Exo 2 has. Any other character would be taken from whichever fonts the machine happens to have.
const inFont =
  /^[\x20-\x7e\xa0-\xac\xae-\u0148\u014a-\u017e\u0218-\u021b\u0400-\u045f\u048a-\u04ff\u1ea0-\u1ef9ƏəƠơƯư–—‘’‚“”„•…‹›€₽№™−≈≤≥∞]*$/u;

export interface Lettering {
  readonly size: number;
  readonly colour?: string;
  readonly weight?: keyof typeof weights;
  readonly align?: 'left' | 'center' | 'right';
  /** Wider text is made smaller, down to `minSize`, and then cut short with an ellipsis. */
  readonly maxWidth?: number;
  /** By default four fifths of `size`. */
  readonly minSize?: number;
  /** Wider text keeps its height, and is made narrower. */
  readonly squeezeTo?: number;
  /** The colour of an outline that keeps the text clear of whatever lies under it. */
  readonly halo?: string;
}

/** Writes one line, with the middle of its capitals at `y`. */
export function letter(pen: Pen, text: string, x: number, y: number, style: Lettering): void {
  const { line, size } = fit(pen, drawable(text), style);
  // The renderers disagree about every baseline but this one.
  pen.textBaseline = 'alphabetic';
  pen.textAlign = style.align ?? 'left';
  const baseline = Math.round(y + (size * capitalHeight) / 2);
  if (style.halo) {
    pen.strokeStyle = style.halo;
    pen.lineWidth = size / 4;
    pen.lineJoin = 'round';
    pen.strokeText(line, x, baseline, style.squeezeTo);
  }
  pen.fillStyle = style.colour ?? theme.text;
  pen.fillText(line, x, baseline, style.squeezeTo);
}

/** The width that `letter` gives the text. */
export function widthOf(pen: Pen, text: string, style: Lettering): number {
  return Math.min(style.squeezeTo ?? Infinity, pen.measureText(fit(pen, drawable(text), style).line).width);
}

/** The text in the font's own characters: ornate letters made plain, emoji left out, and "…" for the rest. */
export function drawable(text: string): string {
  if (inFont.test(text)) return text;
  const plain = Array.from(text.normalize('NFC'), substitute).join('');
  return (
    plain
      .replace(/…[ …]*…/g, '…')
      .replace(/ +/g, ' ')
      .trim() || '…'
  );
}

/** Whether the text is still worth reading once it is `drawable`. Neither "山田 1" nor "🚀 1" is. */
export function isLegible(text: string): boolean {
  return inFont.test(text) ? text.trim() !== '' : /\p{L}|\d\d/u.test(drawable(text));
}

function substitute(character: string): string {
  if (inFont.test(character)) return character;
  if (/\s/u.test(character)) return ' ';
  const plain = character.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  if (inFont.test(plain)) return plain;
  return /[\p{L}\p{N}]/u.test(character) ? '…' : '';
}

/** Leaves the pen in the font that it chose. */
function fit(pen: Pen, text: string, style: Lettering): { line: string; size: number } {
  setFont(pen, style.size, style);
  const { maxWidth, minSize = style.size * 0.8 } = style;
  if (maxWidth === undefined || text.length * style.size * widestLetter <= maxWidth)
    return { line: text, size: style.size };
  const fullWidth = pen.measureText(text).width;
  if (fullWidth <= maxWidth) return { line: text, size: style.size };

  const size = Math.floor(Math.max(minSize, (style.size * maxWidth) / fullWidth));
  setFont(pen, size, style);
  let line = text;
  let kept = text.length;
  for (let width = pen.measureText(line).width; width > maxWidth && kept > 1;) {
    kept = Math.max(1, Math.min(kept - 1, Math.floor((kept * maxWidth) / width)));
    line = `${text.slice(0, kept).trimEnd()}…`;
    width = pen.measureText(line).width;
  }
  return { line, size };
}

function setFont(pen: Pen, size: number, { weight = 'regular' }: Lettering): void {
  pen.font = `${weights[weight]} ${Math.round(size)}px "${fontFamily}"`;
}
