import { setImmediate as letOthersRun } from 'node:timers/promises';
import { clamp, pick, range } from 'es-toolkit';
import { Gif, paletteOf } from './gif.js';
import type { Picture } from './picture.js';
import type { Pixels, Renderer } from './renderer.js';

interface AnimationSettings {
  /** By default, well within the 10 MiB that Discord lets anyone attach. */
  readonly maxBytes?: number;
  /** Called after each frame. It starts again from 1 if the animation has to be made smaller. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** Makes its picture afresh each time, so that a long game is never in memory all at once. */
export type Frame = () => Picture;

interface Cut {
  readonly width: number;
  readonly frames: number;
}

const widest = 640;
const narrowest = 400;
const mostFrames = 240;
const pace = { slowest: 1200, fastest: 400, whole: 45_000, lastFrame: 4000 };

/** A looping GIF of the pictures. To fit `maxBytes` it is made narrower, and then frames are left out. */
export async function animate(
  renderer: Renderer,
  pictures: readonly Frame[],
  { maxBytes = 8 * 2 ** 20, onProgress = () => undefined }: AnimationSettings = {},
): Promise<Buffer> {
  if (pictures.length === 0) throw new Error('An animation needs at least one picture');
  const frames = ofOneSize(evenly(pictures, mostFrames));
  let cut: Cut | undefined = { width: widest, frames: frames.length };
  while (cut) {
    const filmed = await film(renderer, evenly(frames, cut.frames), cut.width, { maxBytes, onProgress });
    if ('gif' in filmed) return filmed.gif;
    cut = smaller(cut, filmed.shareThatFits);
  }
  throw new Error(`Not even one frame of the animation fits in ${maxBytes} bytes`);
}

async function film(
  renderer: Renderer,
  frames: readonly Frame[],
  width: number,
  { maxBytes, onProgress }: Required<AnimationSettings>,
): Promise<{ gif: Buffer } | { shareThatFits: number }> {
  async function shoot(frame: Frame): Promise<Pixels> {
    // A frame's native memory is freed only between turns of the event loop.
    await letOthersRun();
    const picture = frame();
    return renderer.pixels(picture, Math.min(1, width / picture.width));
  }

  const samples = new Map<Frame, Pixels>();
  for (const frame of evenly(frames, 4)) samples.set(frame, await shoot(frame));
  const gif = new Gif(paletteOf([...samples.values()]));

  const delay = clamp(pace.whole / frames.length, pace.fastest, pace.slowest);
  for (const [index, frame] of frames.entries()) {
    const done = index + 1;
    gif.add(samples.get(frame) ?? (await shoot(frame)), done === frames.length ? pace.lastFrame : delay);
    if (gif.size >= maxBytes) return { shareThatFits: (done / frames.length) * (maxBytes / gif.size) };
    onProgress(done, frames.length);
  }
  return { gif: gif.finish() };
}

function smaller(cut: Cut, shareThatFits: number): Cut | undefined {
  const share = shareThatFits * 0.9;
  // Line drawings grow with their width rather than their area.
  const width = Math.max(narrowest, Math.floor(cut.width * share));
  const frames = clamp(Math.ceil((cut.frames * share * cut.width) / width), 1, cut.frames);
  if (width < cut.width || frames < cut.frames) return { width, frames };
  return frames > 1 ? { width, frames: frames - 1 } : undefined;
}

function ofOneSize(frames: readonly Frame[]): Frame[] {
  const sizes = frames.map((frame) => pick(frame(), ['width', 'height']));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  return frames.map((frame) => () => ({ ...frame(), width, height }));
}

/** Up to `count` items at even intervals, always with the last. */
function evenly<Item>(items: readonly Item[], count: number): Item[] {
  const stride = (items.length - 1) / Math.max(1, count - 1);
  const kept = new Set(range(count).map((step) => items.length - 1 - Math.round(step * stride)));
  return items.filter((_, index) => kept.has(index));
}
