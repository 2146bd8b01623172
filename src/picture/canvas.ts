import { createRequire } from 'node:module';
import { fontFamily, weights } from './lettering.js';
import type { StampingPen } from './pen.js';

/** The part of a canvas that both libraries have. */
export interface Canvas {
  width: number;
  height: number;
  getContext(kind: '2d', settings?: { alpha: boolean }): Context;
}

export interface Context extends StampingPen {
  drawImage(source: Canvas, x: number, y: number): void;
  getImageData(x: number, y: number, width: number, height: number): ImageData;
  putImageData(image: ImageData, x: number, y: number): void;
}

interface ImageData {
  readonly data: Uint8ClampedArray;
}

/** A canvas, with its library's way of encoding it off the main thread. */
export interface Surface {
  readonly canvas: Canvas;
  encode(): Promise<Buffer>;
}

export type Require = (name: string) => unknown;

// Typed here because `canvas` is optional: its own declarations may not be installed.
type ToBuffer = (done: (error: Error | null, png: Buffer) => void, type: string, settings: object) => void;
type Encode = (type: string, settings: object) => Promise<Buffer>;

interface NodeCanvas {
  registerFont(path: string, face: { family: string; weight: string }): void;
  createCanvas(width: number, height: number): Canvas & { toBuffer: ToBuffer };
}

interface NapiCanvas {
  GlobalFonts: { registerFromPath(path: string, family: string, face: { weight: string }): unknown };
  createCanvas(width: number, height: number): Canvas & { encode: Encode };
}

export const requirePackage = createRequire(import.meta.url);

const faces = [
  { weight: weights.regular, file: '500Medium/Exo2_500Medium.ttf' },
  { weight: weights.bold, file: '700Bold/Exo2_700Bold.ttf' },
].map(({ weight, file }) => ({
  weight: String(weight),
  path: requirePackage.resolve(`@expo-google-fonts/exo-2/${file}`),
}));

// The default settings take several times as long, and flat colours gain nothing from a row filter.
const noFilter = 0x08;
const pngSettings = { compressionLevel: 3, filters: noFilter };

/** Each loads its library and the font, and gives a maker of surfaces. It throws if the library cannot load. */
export const libraries = {
  'node-canvas'(load: Require): () => Surface {
    const library = load('canvas') as NodeCanvas;
    for (const { path, weight } of faces) library.registerFont(path, { family: fontFamily, weight });
    return () => {
      const canvas = library.createCanvas(1, 1);
      const encode = (): Promise<Buffer> =>
        new Promise((resolve, reject) => {
          canvas.toBuffer((error, png) => (error ? reject(error) : resolve(png)), 'image/png', pngSettings);
        });
      return { canvas, encode };
    };
  },

  napi(load: Require): () => Surface {
    const library = load('@napi-rs/canvas') as NapiCanvas;
    for (const { path, weight } of faces) library.GlobalFonts.registerFromPath(path, fontFamily, { weight });
    return () => {
      const canvas = library.createCanvas(1, 1);
      return { canvas, encode: () => canvas.encode('png', pngSettings) };
    };
  },
};
