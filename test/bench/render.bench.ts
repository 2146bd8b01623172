import { board } from '../../src/games/star-wars/board/board.js';
import { loadCatalogues } from '../../src/language/catalogue.js';
import { libraries, requirePackage } from '../../src/picture/canvas.js';
import { Painter } from '../../src/picture/painter.js';
import type { Renderer } from '../../src/picture/renderer.js';
import { renderers } from '../picture/renderers.js';
import { crowdedBattle } from '../star-wars/board/scenes.js';
import { median, rounded } from './statistics.js';

const warmUps = 30;
const rounds = 240;
const say = loadCatalogues().en;
const battle = crowdedBattle();

/** A 30-ship battle from scene to PNG, against only encoding it. The two take turns. */
export async function run() {
  const figures = [];
  for (const renderer of renderers) figures.push(await measure(renderer));
  const worst = (key: 'overEncoding' | 'kilobytes' | 'milliseconds') =>
    Math.max(...figures.map((each) => each[key]));
  return {
    overEncoding: worst('overEncoding'),
    kilobytes: worst('kilobytes'),
    milliseconds: worst('milliseconds'),
    renderers: figures,
  };
}

async function measure(renderer: Renderer) {
  const newSurface = libraries[renderer.name](requirePackage);
  const drawn = newSurface();
  new Painter(() => newSurface().canvas).paint(drawn.canvas, board(battle, say));
  const png = await renderer.png(board(battle, say));
  if (!png.equals(await drawn.encode())) throw new Error('The two measurements are not of the same picture');

  const times = [];
  while (times.length < warmUps + rounds) {
    const whole = await time(() => renderer.png(board(battle, say)));
    times.push({ whole, encoding: await time(() => drawn.encode()) });
  }
  const medianOf = (figure) => rounded(median(times.slice(warmUps).map(figure)));
  return {
    name: renderer.name,
    // Round by round: on a machine that switches between two speeds, two medians may fall one in each.
    overEncoding: medianOf(({ whole, encoding }) => whole / encoding),
    kilobytes: Math.ceil(png.length / 1000),
    milliseconds: medianOf(({ whole }) => whole),
    encodingMilliseconds: medianOf(({ encoding }) => encoding),
  };
}

async function time(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
