import type { Canvas, Context } from './canvas.js';
import { theme } from './palette.js';
import type { Picture } from './picture.js';

type Backdrop = NonNullable<Picture['backdrop']>;

/** At about 5 MB each. */
export const backdropsKept = 8;

/** Draws pictures on canvases, and keeps the backdrops that were used last. */
export class Painter {
  readonly #backdrops = new Map<string, Canvas>();
  readonly #newCanvas: () => Canvas;

  constructor(newCanvas: () => Canvas) {
    this.#newCanvas = newCanvas;
  }

  paint(canvas: Canvas, picture: Picture, scale = 1): Context {
    const pen = blank(canvas, picture, scale);
    const backdrop = picture.backdrop && this.#drawn(picture.backdrop, picture, scale);
    if (backdrop) pen.drawImage(backdrop, 0, 0);
    fillBackground(pen, canvas, backdrop?.height);
    pen.scale(scale, scale);
    picture.draw(pen);
    return pen;
  }

  #drawn(backdrop: Backdrop, picture: Picture, scale: number): Canvas {
    const size = { width: picture.width, height: backdrop.height ?? picture.height };
    const key = [size.width, size.height, scale, backdrop.key].join(' ');
    let canvas = this.#backdrops.get(key);
    if (!canvas) {
      canvas = this.#spareCanvas();
      const pen = blank(canvas, size, scale);
      fillBackground(pen, canvas);
      pen.scale(scale, scale);
      backdrop.draw(pen);
    }
    // A map keeps its keys in the order they were added, so the first is the longest unused.
    this.#backdrops.delete(key);
    this.#backdrops.set(key, canvas);
    return canvas;
  }

  #spareCanvas(): Canvas {
    const [oldest] = this.#backdrops;
    if (!oldest || this.#backdrops.size < backdropsKept) return this.#newCanvas();
    const [key, canvas] = oldest;
    this.#backdrops.delete(key);
    return canvas;
  }
}

/** Setting a canvas's size wipes its pixels and its pen, so nothing of one picture can reach the next. */
function blank(canvas: Canvas, size: Pick<Picture, 'width' | 'height'>, scale: number): Context {
  const height = Math.ceil(size.height * scale);
  canvas.width = Math.ceil(size.width * scale);
  if (canvas.height !== height) canvas.height = height;
  return canvas.getContext('2d');
}

function fillBackground(pen: Context, canvas: Canvas, top = 0): void {
  pen.fillStyle = theme.background;
  pen.fillRect(0, top, canvas.width, canvas.height - top);
}
