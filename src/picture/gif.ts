import { createRequire } from 'node:module';
import { range } from 'es-toolkit';
import type { Pixels } from './renderer.js';

type Palette = number[][];

/** The package has no declarations of its own. */
interface Gifenc {
  GIFEncoder: () => {
    writeFrame(indices: Uint8Array, width: number, height: number, settings: object): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
  quantize: (rgba: Uint8Array, colours: number) => Palette;
  nearestColorIndex: (palette: Palette, colour: number[]) => number;
}

// Node and bundlers disagree about what this package's default export is; `require` has one answer.
const require = createRequire(import.meta.url);
const { GIFEncoder, quantize, nearestColorIndex } = require('gifenc') as Gifenc;

const unchanged = 255;
const keepPreviousFrame = 1;
const samplingStride = 13;
const mostColoursSampled = 1000;

/** The colours that serve the frames best, judged from a sample of their pixels. */
export function paletteOf(frames: readonly Pixels[]): Palette {
  const counts = new Map<number, number>();
  for (const frame of frames) {
    const pixels = wordsOf(frame);
    for (let at = 0; at < pixels.length; at += samplingStride) {
      const pixel = pixels[at] ?? 0;
      counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    }
  }
  // Quantizing cannot be interrupted, and its time grows with the square of the number of colours.
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, mostColoursSampled);
  const sample = commonest.flatMap(([pixel, count]) =>
    Array<number>(Math.ceil(Math.sqrt(count))).fill(pixel),
  );
  return quantize(new Uint8Array(Uint32Array.from(sample).buffer), unchanged);
}

/** A looping GIF in which each frame holds only the pixels that differ from the frame before. */
export class Gif {
  readonly #encoder = GIFEncoder();
  readonly #nearest = new Int16Array(1 << 18).fill(-1);
  #shown: Uint32Array | undefined;

  constructor(private readonly palette: Palette) {}

  get size(): number {
    return this.#encoder.bytesView().length;
  }

  /** Every frame must be of one size. */
  add(frame: Pixels, milliseconds: number): void {
    const pixels = wordsOf(frame);
    const shown = this.#shown;
    const indices = new Uint8Array(pixels.length).fill(unchanged);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] ?? 0;
      if (pixel !== shown?.[at]) indices[at] = this.#indexOf(pixel);
    }
    this.#encoder.writeFrame(indices, frame.width, frame.height, {
      palette: shown ? undefined : range(256).map((index) => this.palette[index] ?? [0, 0, 0]),
      delay: milliseconds,
      transparent: shown !== undefined,
      transparentIndex: unchanged,
      dispose: keepPreviousFrame,
    });
    this.#shown = pixels;
  }

  finish(): Buffer {
    this.#encoder.finish();
    return Buffer.from(this.#encoder.bytesView());
  }

  #indexOf(pixel: number): number {
    const sixBitsEach = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    const known = this.#nearest[sixBitsEach] ?? -1;
    if (known >= 0) return known;
    const index = nearestColorIndex(this.palette, [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff]);
    this.#nearest[sixBitsEach] = index;
    return index;
  }
}

function wordsOf({ data }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}
