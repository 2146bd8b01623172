import { board } from '../../src/games/star-wars/board/board.js';
import { loadCatalogues } from '../../src/language/catalogue.js';
import { libraries, requirePackage } from '../../src/picture/canvas.js';
import { Painter } from '../../src/picture/painter.js';
import type { Renderer } from '../../src/picture/renderer.js';
import { renderers } from '../picture/renderers.js';
import { crowdedBattle } from '../star-wars/board/scenes.js';
import { median, rounded } from './statistics.js';

const warmUps = 30;
const rounds = 120;
const say = loadCatalogues().en;
const battle = crowdedBattle();

/** A 30-ship battle from scene to PNG, against only encoding it. The two take turns, and medians are given. */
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

  const whole = [];
  const encoding = [];
  for (let round = 0; round < warmUps + rounds; round++) {
    whole.push(await time(() => renderer.png(board(battle, say))));
    encoding.push(await time(() => drawn.encode()));
  }
  const [milliseconds, encodingMilliseconds] = [whole, encoding].map((times) => median(times.slice(warmUps)));
  return {
    name: renderer.name,
    overEncoding: rounded(milliseconds / encodingMilliseconds),
    kilobytes: Math.ceil(png.length / 1000),
    milliseconds: rounded(milliseconds),
    encodingMilliseconds: rounded(encodingMilliseconds),
  };
}

async function time(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
