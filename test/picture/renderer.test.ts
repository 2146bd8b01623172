import { describe, expect, it } from 'vitest';
import { requirePackage } from '../../src/picture/canvas.js';
import { letter } from '../../src/picture/lettering.js';
import { backdropsKept, stampsKept } from '../../src/picture/painter.js';
import { theme } from '../../src/picture/palette.js';
import { fillWith, stamp, strokeWith, traceCircle } from '../../src/picture/pen.js';
import type { Picture } from '../../src/picture/picture.js';
import { loadRenderer } from '../../src/picture/renderer.js';
import { decode } from './images.js';
import { renderers } from './renderers.js';

const colourOf = (number: number) => `#${(0x100000 + number).toString(16)}`;

/** A band of backdrop at the top, and under it dots of which the first is at 20, 60. */
function dots(number: number, count = 1): Picture {
  return {
    width: 120,
    height: 80,
    alt: '',
    backdrop: {
      key: String(number),
      height: 40,
      draw(pen) {
        pen.fillStyle = colourOf(number);
        pen.fillRect(0, 0, 120, 20);
      },
    },
    draw(pen) {
      for (let dot = 0; dot < count; dot++) {
        stamp(
          pen,
          { x: dot === 0 ? 20 : 50, y: 60 },
          {
            key: [number + dot],
            reach: { x: 8, y: 8 },
            draw(pen, centre) {
              traceCircle(pen, centre, 8);
              fillWith(pen, colourOf(number + dot));
            },
          },
        );
      }
      traceCircle(pen, { x: 90, y: 50 }, 20);
      strokeWith(pen, theme.gold, 2);
      letter(pen, 'Ход', 70, 50, { size: 20 });
    },
  };
}

describe.each(renderers)('the $name renderer', (renderer) => {
  it('makes a PNG of the backdrop and the drawing, over the background', async () => {
    const png = await renderer.png(dots(1));
    const { width, height, colourAt } = await decode(png);
    expect([png.toString('latin1', 1, 4), width, height]).toEqual(['PNG', 120, 80]);
    expect([colourAt(5, 5), colourAt(20, 60)]).toEqual([colourOf(1), colourOf(1)]);
    expect([colourAt(5, 30), colourAt(5, 75)]).toEqual([theme.background, theme.background]);
  });

  it('gives the same bytes after drawings that broke off and left the pen in disorder', async () => {
    const before = await renderer.png(dots(1));
    const broken: Picture = {
      ...dots(2),
      draw(pen) {
        pen.fillRect(0, 0, 120, 80);
        pen.setLineDash([3, 3]);
        pen.globalAlpha = 0.5;
        pen.translate(7, 7);
        pen.save();
        throw new Error('Broke off');
      },
    };
    const failures = await Promise.allSettled(Array.from({ length: 8 }, () => renderer.png(broken)));
    expect(failures.map(({ status }) => status)).toEqual(Array(8).fill('rejected'));
    expect(await renderer.png(dots(1))).toEqual(before);
  });

  it('keeps apart many pictures asked for at once', async () => {
    const pictures = Array.from({ length: 3 * backdropsKept }, (_, number) => dots(number));
    const oneByOne = [];
    for (const picture of pictures) oneByOne.push(await renderer.png(picture));
    expect(await Promise.all(pictures.map((picture) => renderer.png(picture)))).toEqual(oneByOne);
  });

  it('makes no more canvases once its caches are full, and draws as before on those it reuses', async () => {
    let canvases = 0;
    const counting = loadRenderer(renderer.name, (name) => {
      const library = requirePackage(name);
      const createCanvas = (width, height) => {
        canvases++;
        return library.createCanvas(width, height);
      };
      return { ...library, createCanvas };
    });
    const first = await counting.png(dots(0));
    for (let number = 1; number <= backdropsKept; number++) await counting.png(dots(number));
    const crowded = await decode(await counting.png(dots(1000, stampsKept + 1)));
    expect(crowded.colourAt(20, 60)).toBe(colourOf(1000));

    const whenFull = canvases;
    for (let number = 5000; number < 5020; number++) await counting.png(dots(number));
    expect(await counting.png(dots(0))).toEqual(first);
    expect(canvases).toBe(whenFull);
  });
});

describe('where node-canvas does not load', () => {
  function load(name: string) {
    if (name === 'canvas') throw new Error('libcairo.so.2: cannot open shared object file\nRequire stack: …');
    return requirePackage(name);
  }

  it('draws with the other renderer', async () => {
    const renderer = loadRenderer('auto', load);
    expect(renderer.name).toBe('napi');
    expect((await decode(await renderer.png(dots(1)))).colourAt(20, 60)).toBe(colourOf(1));
  });

  it('says why in one line, and what to do, if node-canvas was asked for by name', () => {
    expect(() => loadRenderer('node-canvas', load)).toThrow(/^[^\n]*libcairo[^\n]*TURNPOST_CANVAS=auto\.$/);
  });
});

it('prefers node-canvas where it loads', () => {
  expect(loadRenderer('auto').name).toBe(renderers[0].name);
});
