import type { Canvas } from './canvas.js';

/** Keeps the drawings that were used last, and draws each new one on the canvas of the longest unused. */
export class CanvasCache {
  readonly #kept = new Map<string, Canvas>();
  readonly #limit: number;
  readonly #newCanvas: () => Canvas;

  constructor(limit: number, newCanvas: () => Canvas) {
    this.#limit = limit;
    this.#newCanvas = newCanvas;
  }

  get(key: string, draw: (canvas: Canvas) => void): Canvas {
    let canvas = this.#kept.get(key);
    if (!canvas) {
      canvas = this.#spare();
      draw(canvas);
    }
    // A map keeps its keys in the order they were added, so the first is the longest unused.
    this.#kept.delete(key);
    this.#kept.set(key, canvas);
    return canvas;
  }

  #spare(): Canvas {
    const [oldest] = this.#kept;
    if (!oldest || this.#kept.size < this.#limit) return this.#newCanvas();
    const [key, canvas] = oldest;
    this.#kept.delete(key);
    return canvas;
  }
}
