import { seededRandom, type Random } from '../../../engine/random.js';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import { fillWith, strokeWith, traceCircle, type Point } from '../../../picture/shapes.js';
import { runOff } from '../layout/course.js';
import { advance, range } from '../layout/geometry.js';
import { clearance, type Circuit } from './circuit.js';
import { shortcutFrom } from './curves.js';
import { paints } from './paints.js';

const rounding = 22;
const stripes = 11;
const woods = 27;

/** The grass, and the trees that stand clear of everything else. */
export function drawScenery(pen: Pen, circuit: Circuit): void {
  const { left, top, width, height } = circuit.ground;
  pen.beginPath();
  pen.roundRect(left, top, width, height, rounding);
  fillWith(pen, paints.grass);
  pen.fillStyle = paints.mown;
  for (let stripe = 1; stripe < stripes; stripe += 2) {
    pen.fillRect(Math.round(left + (stripe * width) / stripes), top, Math.round(width / stripes), height);
  }
  drawTrees(pen, circuit, seededRandom(String(circuit.length)));
}

export function drawGravel(pen: Pen, at: Point, radius: number): void {
  traceCircle(pen, at, radius);
  fillWith(pen, paints.gravel);
  for (const stone of range(1, 15)) {
    traceCircle(pen, advance(at, stone * 2.4, radius * 0.22 * Math.sqrt(stone)), radius / 16);
    fillWith(pen, paints.stones);
  }
}

export function drawGarage(pen: Pen, { x, y }: Point, size: number, name: string): void {
  const [width, height] = [2.2 * size, 1.6 * size];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, size / 6);
  fillWith(pen, theme.panel);
  strokeWith(pen, paints.marking, 3);
  pen.beginPath();
  pen.roundRect(x - width / 2 + 6, y - 0.2 * size, width - 12, size - 6, size / 10);
  fillWith(pen, paints.road);
  letter(pen, name, x, y - 0.48 * size, { size: Math.max(24, size * 0.36), colour: theme.muted, weight: 'bold', align: 'center' });
}

function drawTrees(pen: Pen, circuit: Circuit, random: Random): void {
  const { ground, main, sites, signs, corners, garage, unit, tokenSize } = circuit;
  const taken = [
    ...sites,
    ...signs,
    ...signs.flatMap(({ cell, sector }) => (sector === 'shortcut' ? shortcutFrom(circuit, cell) : [])),
    ...corners.map((corner) => runOff(main, corner)),
    ...(garage ? [-0.7, 0.7].map((side) => advance(garage, 0, side * tokenSize)) : []),
  ];
  const anywhere = (): Point => ({
    x: ground.left + ground.width * random.fraction(),
    y: ground.top + ground.height * random.fraction(),
  });
  const planted: Point[] = [];
  for (const wood of range(0, woods).map(anywhere)) {
    for (const tree of range(0, 4).map(() => advance(wood, random.fraction() * 7, random.fraction() * 60))) {
      const radius = 13 + random.fraction() * 11;
      const [x, y] = [tree.x - ground.left, tree.y - ground.top];
      const isInside = Math.min(x, y, ground.width - x, ground.height - y) > radius + 10;
      if (!isInside || clearance(tree, taken) < unit + radius || clearance(tree, planted) < 24) continue;
      planted.push(tree);
      traceCircle(pen, { x: tree.x + 4, y: tree.y + 5 }, radius);
      fillWith(pen, paints.tree);
      traceCircle(pen, tree, radius);
      fillWith(pen, paints.leaves);
    }
  }
}
