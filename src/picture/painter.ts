import { LRUCache } from 'lru-cache';
import type { Canvas, Context } from './canvas.js';
import { theme } from './palette.js';
import type { Point, Stamp } from './pen.js';
import type { Picture } from './picture.js';

/** At about 6 MB each. */
export const backdropsKept = 4;
/** At about 15 KB each. */
export const stampsKept = 600;

type CanvasCache = (key: string, draw: (canvas: Canvas) => void) => Canvas;

/** A canvas's memory is slow to be collected, so each new drawing takes over that of the longest unused. */
function canvasCache(max: number, newCanvas: () => Canvas): CanvasCache {
  const kept = new LRUCache<string, Canvas>({ max });
  return (key, draw) => {
    const known = kept.get(key);
    if (known) return known;
    const canvas = (kept.size === max ? kept.pop() : undefined) ?? newCanvas();
    draw(canvas);
    kept.set(key, canvas);
    return canvas;
  };
}

/** Draws pictures on canvases, and keeps the backdrops and stamps that were used last. */
export class Painter {
  readonly #backdrops: CanvasCache;
  readonly #stamps: CanvasCache;

  constructor(newCanvas: () => Canvas) {
    this.#backdrops = canvasCache(backdropsKept, newCanvas);
    this.#stamps = canvasCache(stampsKept, newCanvas);
  }

  paint(canvas: Canvas, picture: Picture, scale = 1): Context {
    const pen = blank(opaque(canvas), picture.width * scale, picture.height * scale);
    const backdrop = this.#backdropOf(picture, scale);
    if (backdrop) pen.drawImage(backdrop, 0, 0);
    fillBackground(pen, canvas, backdrop?.height);
    pen.scale(scale, scale);
    pen.press = scale === 1 ? this.#press.bind(this, pen) : undefined;
    picture.draw(pen);
    if (picture.isPosterized) posterize(pen, canvas);
    return pen;
  }

  #backdropOf({ backdrop, width, height }: Picture, scale: number): Canvas | undefined {
    if (!backdrop) return undefined;
    const foot = backdrop.height ?? height;
    return this.#backdrops([width, foot, scale, backdrop.key].join(' '), (canvas) => {
      const pen = blank(opaque(canvas), width * scale, foot * scale);
      fillBackground(pen, canvas);
      pen.scale(scale, scale);
      backdrop.draw(pen);
    });
  }

  #press(pen: Context, stamp: Stamp, at: Point): void {
    const centre = { x: Math.ceil(stamp.reach.x), y: Math.ceil(stamp.reach.y) };
    const drawn = this.#stamps(stamp.key.join(' '), (canvas) => {
      stamp.draw(blank(canvas, 2 * centre.x, 2 * centre.y), centre);
    });
    pen.drawImage(drawn, Math.round(at.x) - centre.x, Math.round(at.y) - centre.y);
  }
}

/** With no alpha channel, node-canvas encodes in little over half the time. A canvas's first use decides. */
function opaque(canvas: Canvas): Canvas {
  canvas.getContext('2d', { alpha: false });
  return canvas;
}

/** Setting a canvas's size wipes its pixels and its pen, so nothing of one picture can reach the next. */
function blank(canvas: Canvas, width: number, height: number): Context {
  canvas.width = Math.ceil(width);
  if (canvas.height !== Math.ceil(height)) canvas.height = Math.ceil(height);
  return canvas.getContext('2d');
}

const posterStep = 255 / 21;
const posterLevels = Uint8ClampedArray.from(
  { length: 256 },
  (_, level) => Math.round(level / posterStep) * posterStep,
);

function posterize(pen: Context, { width, height }: Canvas): void {
  const image = pen.getImageData(0, 0, width, height);
  const { data } = image;
  for (let at = 0; at < data.length; at++) data[at] = posterLevels[data[at] ?? 0] ?? 0;
  pen.putImageData(image, 0, 0);
}

function fillBackground(pen: Context, canvas: Canvas, top = 0): void {
  pen.fillStyle = theme.background;
  pen.fillRect(0, top, canvas.width, canvas.height - top);
}
