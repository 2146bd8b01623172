import { describe, expect, it } from 'vitest';
import { animate } from '../../src/picture/animation.js';
import { letter } from '../../src/picture/lettering.js';
import { colours } from '../../src/picture/palette.js';
import type { Picture } from '../../src/picture/picture.js';
import { decode } from './images.js';
import { renderers } from './renderers.js';

const roomy = { maxBytes: 1_000_000 };

function turns(count: number, onDraw?: (turn: number) => void): Picture[] {
  return Array.from({ length: count }, (_, turn) => ({
    width: 800,
    height: 60 + 20 * (turn % 2),
    alt: '',
    draw(pen) {
      onDraw?.(turn);
      pen.fillStyle = colours.red;
      pen.fillRect(0, 0, 20, 20);
      letter(pen, `Turn ${turn}`, 40 + ((turn * 97) % 500), 30, { size: 40 });
    },
  }));
}

/** Walks a GIF's blocks to its trailer, and gives each frame's delay in milliseconds. */
function delaysOf(gif: Buffer) {
  expect(gif.toString('latin1', 0, 6)).toBe('GIF89a');
  const delays = [];
  let at = 13 + 3 * 2 ** ((gif[10] & 7) + 1);
  while (gif.readUInt8(at) !== 0x3b) {
    const isExtension = gif[at] === 0x21;
    if (isExtension && gif[at + 1] === 0xf9) delays.push(10 * gif.readUInt16LE(at + 4));
    at += isExtension ? 2 : 11;
    while (gif.readUInt8(at) > 0) at += gif[at] + 1;
    at++;
  }
  expect(at).toBe(gif.length - 1);
  return delays;
}

const framesOf = (pictures) => pictures.map((picture) => () => picture);

describe.each(renderers)('a replay by the $name renderer', (renderer) => {
  it('is a GIF with a frame for each turn, as tall as the tallest, which lingers on the last', async () => {
    const progress = [];
    const onProgress = (done, total) => progress.push(`${done}/${total}`);
    const gif = await animate(renderer, framesOf(turns(3)), { ...roomy, onProgress });
    expect(delaysOf(gif)).toEqual([1200, 1200, 4000]);
    expect(progress).toEqual(['1/3', '2/3', '3/3']);
    const { width, height, colourAt } = await decode(gif);
    expect([width, height, colourAt(5, 5)]).toEqual([640, 64, colours.red]);
  });

  it('fits a game of any length in the limit, from its first turn to its last', async () => {
    const drawn = [];
    const pictures = turns(5000, (turn) => drawn.push(turn));
    const gif = await animate(renderer, framesOf(pictures), { maxBytes: 30_000 });
    expect(gif.length).toBeLessThanOrEqual(30_000);
    expect(gif.length).toBeGreaterThan(15_000);
    expect(delaysOf(gif).length).toBeGreaterThan(10);
    expect(drawn).toEqual(expect.arrayContaining([0, 4999]));
    expect(drawn.length).toBeLessThan(300);
  });
});

describe('a replay', () => {
  const [renderer] = renderers;

  it('lets other work run between any two frames', async () => {
    const happenings = [];
    const pictures = turns(8, () => {
      happenings.push('frame');
      setImmediate(() => happenings.push('other'));
    });
    await animate(renderer, framesOf(pictures), roomy);
    expect(happenings.join(' ')).toBe(Array(8).fill('frame').join(' other '));
  });
});
