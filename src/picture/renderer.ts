import pLimit from 'p-limit';
import { libraries, requirePackage, type Require, type Surface } from './canvas.js';
import { Painter } from './painter.js';
import type { Picture } from './picture.js';

export const rendererChoices = ['auto', 'node-canvas', 'napi'] as const;
export type RendererChoice = (typeof rendererChoices)[number];
type RendererName = Exclude<RendererChoice, 'auto'>;

/** Four bytes to a pixel: red, green, blue, alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Equal pictures give equal bytes, whatever was drawn before. Each is drawn over the theme's background. */
export interface Renderer {
  readonly name: RendererName;
  png(picture: Picture): Promise<Buffer>;
  pixels(picture: Picture, scale: number): Promise<Pixels>;
}

const remedies: Record<RendererName, string> = {
  'node-canvas': 'Install the "canvas" package, or set TURNPOST_CANVAS=auto.',
  napi: 'Reinstall the "@napi-rs/canvas" package.',
};

/** Throws an error of one line if the renderer chosen cannot load. */
export function loadRenderer(choice: RendererChoice, load: Require = requirePackage): Renderer {
  if (choice !== 'auto') return rendererOf(choice, load);
  try {
    return rendererOf('node-canvas', load);
  } catch {
    return rendererOf('napi', load);
  }
}

function rendererOf(name: RendererName, load: Require): Renderer {
  const newSurface = loadLibrary(name, load);
  const painter = new Painter(() => newSurface().canvas);
  const surface = newSurface();
  const oneAtATime = pLimit(1);
  return {
    name,
    png: (picture) =>
      oneAtATime(() => {
        painter.paint(surface.canvas, picture);
        return surface.encode();
      }),
    pixels: (picture, scale) =>
      oneAtATime(() => {
        const pen = painter.paint(surface.canvas, picture, scale);
        const { width, height } = surface.canvas;
        return { width, height, data: pen.getImageData(0, 0, width, height).data };
      }),
  };
}

function loadLibrary(name: RendererName, load: Require): () => Surface {
  try {
    return libraries[name](load);
  } catch (cause) {
    const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\n.*/s, '');
    throw new Error(`The ${name} renderer cannot be loaded (${reason}). ${remedies[name]}`, { cause });
  }
}
