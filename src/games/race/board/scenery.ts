import { range } from 'es-toolkit/math';
import { seededRandom, type Random } from '../../../engine/dice.js';
import { letter } from '../../../picture/lettering.js';
import { mix, theme } from '../../../picture/palette.js';
import { fillWith, strokeWith, traceRounded, type Pen, type Point } from '../../../picture/pen.js';
import type { Circuit } from './circuit.js';
import type { Landscape } from './landscapes.js';
import { advance, clearance } from './layout/geometry.js';
import { drawDisc, paints } from './symbols.js';

interface Plot extends Point {
  readonly radius: number;
}

const rounding = 22;
const stripes = 11;
const awningStripes = 9;
const clumpRadius = 60;

/** The ground, and the props that stand clear of everything else. */
export function drawScenery(pen: Pen, circuit: Circuit, landscape: Landscape): void {
  const { left, top, width, height } = circuit.ground;
  traceRounded(pen, left, top, width, height, rounding);
  fillWith(pen, landscape.ground);
  pen.fillStyle = mix(landscape.ground, landscape.verge, 0.25);
  for (let stripe = 1; landscape.isMown && stripe < stripes; stripe += 2) {
    pen.fillRect(Math.round(left + (stripe * width) / stripes), top, Math.round(width / stripes), height);
  }
  const random = seededRandom(String(circuit.length));
  for (const plot of plotsOf(circuit, landscape, random).sort((a, b) => a.y - b.y)) {
    landscape.drawProp(pen, plot, plot.radius, random.fraction() * 2 * Math.PI);
  }
}

export function drawGravel(pen: Pen, at: Point, radius: number): void {
  drawDisc(pen, at, radius, paints.gravel);
  for (const stone of range(1, 15)) {
    drawDisc(pen, advance(at, stone * 2.4, radius * 0.22 * Math.sqrt(stone)), radius / 16, paints.stones);
  }
}

export function drawGarage(pen: Pen, { x, y }: Point, size: number, name: string): void {
  const [width, height] = [2.2 * size, 1.6 * size];
  traceRounded(pen, x - width / 2, y - height / 2, width, height, size / 6);
  fillWith(pen, theme.panel);
  strokeWith(pen, paints.marking, 3);
  traceRounded(pen, x - width / 2 + 6, y - 0.2 * size, width - 12, size - 6, size / 10);
  fillWith(pen, paints.road);
  const stripe = (width - 12) / awningStripes;
  for (const index of range(0, awningStripes)) {
    pen.fillStyle = index % 2 === 0 ? paints.kerb : paints.edge;
    pen.fillRect(x - width / 2 + 6 + index * stripe, y - 0.22 * size, stripe, 0.16 * size);
  }
  letter(pen, name, x, y - 0.5 * size, { size: Math.max(26, size * 0.38), weight: 'bold', align: 'center' });
}

function plotsOf(circuit: Circuit, { clumps, clumpSize }: Landscape, random: Random): Plot[] {
  const { ground, sites, signs, shortcuts, runOffs, garage, unit, tokenSize } = circuit;
  const taken = [
    ...sites,
    ...signs,
    ...shortcuts.flat(),
    ...runOffs,
    ...(garage ? [-0.7, 0.7].map((side) => advance(garage, 0, side * tokenSize)) : []),
  ];
  const anywhere = (): Point => ({
    x: ground.left + ground.width * random.fraction(),
    y: ground.top + ground.height * random.fraction(),
  });
  const spacing = clumpSize > 1 ? 26 : 70;
  const plots: Plot[] = [];
  for (const clump of range(0, clumps).map(anywhere)) {
    for (let prop = 0; prop < clumpSize; prop++) {
      const at = advance(clump, random.fraction() * 2 * Math.PI, random.fraction() * clumpRadius);
      const radius = 13 + random.fraction() * 11;
      const [x, y] = [at.x - ground.left, at.y - ground.top];
      const isInside = Math.min(x, y, ground.width - x, ground.height - y) > radius + 16;
      const isClear = clearance(at, taken) > 1.15 * unit + radius && clearance(at, plots) > spacing;
      if (isInside && isClear) plots.push({ ...at, radius });
    }
  }
  return plots;
}
