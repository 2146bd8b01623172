import { range } from 'es-toolkit/math';
import { seededRandom, type Random } from '../../../engine/dice.js';
import { letter } from '../../../picture/lettering.js';
import { mix, theme } from '../../../picture/palette.js';
import { fillRounded, strokeWith, type Pen, type Point } from '../../../picture/pen.js';
import type { Track } from '../rules/track.js';
import type { Circuit } from './circuit.js';
import { advance, clearance, gapBetween, middleOf, type Box } from './layout/geometry.js';
import { legible } from './sizes.js';
import { drawDisc, drawFigure, paints, type Figure } from './symbols.js';

interface Plot extends Point {
  readonly radius: number;
}

const stripes = 11;
const awningStripes = 9;
const clumpRadius = 60;

/** The ground, and the props that stand clear of everything else. */
export function drawScenery(pen: Pen, circuit: Circuit, landscape: Landscape): void {
  const { left, top, width, height } = circuit.ground;
  pen.fillStyle = landscape.ground;
  pen.fillRect(left, top, width, height);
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

export function drawGarage(pen: Pen, garage: Box, name: string): void {
  const { left, top, width, height } = garage;
  const [inset, awning] = [6, top + 0.44 * height];
  fillRounded(pen, theme.panel, left, top, width, height, 10);
  strokeWith(pen, paints.marking, 3);
  fillRounded(pen, paints.road, left + inset, awning, width - 2 * inset, top + height - awning - inset, 6);
  const stripe = (width - 2 * inset) / awningStripes;
  for (const index of range(0, awningStripes)) {
    pen.fillStyle = index % 2 === 0 ? paints.kerb : paints.edge;
    pen.fillRect(left + inset + index * stripe, awning, stripe, 8);
  }
  const sign = { ...legible, colour: theme.muted, squeezeTo: width - 4 * inset };
  letter(pen, name, middleOf(garage).x, top + 0.21 * height, sign);
}

function plotsOf(circuit: Circuit, { clumps, clumpSize }: Landscape, random: Random): Plot[] {
  const { ground, sites, signs, shortcuts, runOffs, garage, unit } = circuit;
  const taken = [...sites, ...signs, ...shortcuts.flat(), ...runOffs];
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
      if (isInside && isClear && (!garage || gapBetween(garage, at) > 2 * radius))
        plots.push({ ...at, radius });
    }
  }
  return plots;
}

/** The country that a track runs through. */
export interface Landscape {
  readonly ground: string;
  /** The strip on either side of the road. */
  readonly verge: string;
  readonly isMown?: true;
  /** How many clumps of props are tried, and how many props in each. */
  readonly clumps: number;
  readonly clumpSize: number;
  readonly drawProp: Prop;
}

/** A tree, a rock or a boat, in muted colours so that it is not taken for a car. */
type Prop = (pen: Pen, at: Point, radius: number, angle: number) => void;

const firTree: Figure = [
  0, -1.3, 0.55, -0.4, 0.3, -0.4, 0.85, 0.35, 0.5, 0.35, 1, 1, -1, 1, -0.5, 0.35, -0.85, 0.35, -0.3, -0.4,
  -0.55, -0.4,
];
const firSide: Figure = [...firTree.slice(0, 12), 0, 1];
const boulder: Figure = [-1, -0.3, -0.4, -0.9, 0.6, -0.8, 1.1, 0.1, 0.5, 0.9, -0.7, 0.7];
const hull: Figure = [-1.1, -0.38, 0.1, -0.48, 0.8, -0.32, 1.35, 0, 0.8, 0.32, 0.1, 0.48, -1.1, 0.38];
const cabin: Figure = [-0.7, -0.22, 0.3, -0.26, 0.5, 0, 0.3, 0.26, -0.7, 0.22];
const greenFir = fir('#2a7048', '#1d5537');
const frostedFir = fir('#4d7f7c', '#356260');

const meadow: Landscape = {
  ground: '#1f5a38',
  verge: '#2c7044',
  isMown: true,
  clumps: 27,
  clumpSize: 4,
  drawProp: tree('#35804a'),
};

const landscapes = new Map<string | undefined, Landscape>([
  ['canyon', { ground: '#6b3622', verge: '#85492c', clumps: 30, clumpSize: 3, drawProp: rock }],
  ['forest', { ground: '#123524', verge: '#1f4d31', clumps: 52, clumpSize: 5, drawProp: greenFir }],
  ['harbour', { ground: '#124a6e', verge: '#7d7868', clumps: 34, clumpSize: 1, drawProp: boat }],
  ['speedway', { ...meadow, ground: '#3d5c22', verge: '#52742c', clumps: 16, drawProp: tree('#67862f') }],
  ['summit', { ground: '#b4c5db', verge: '#8fa3bf', clumps: 34, clumpSize: 4, drawProp: frostedFir }],
]);

export function landscapeOf({ name }: Track): Landscape {
  return landscapes.get(name) ?? meadow;
}

function tree(leaves: string): Prop {
  return (pen, { x, y }, radius) => {
    drawDisc(pen, { x: x + 4, y: y + 5 }, radius, mix(leaves, paints.ink, 0.6));
    drawDisc(pen, { x, y }, radius, leaves);
    drawDisc(pen, { x: x - radius / 4, y: y - radius / 4 }, radius / 2, mix(leaves, paints.edge, 0.1));
  };
}

function fir(lit: string, shaded: string): Prop {
  return (pen, at, radius) => {
    drawFigure(pen, firTree, at, radius, 0, lit);
    drawFigure(pen, firSide, at, radius, 0, shaded);
  };
}

function rock(pen: Pen, { x, y }: Point, radius: number, angle: number): void {
  drawFigure(pen, boulder, { x: x + 5, y: y + 5 }, radius, angle, '#4d2517');
  drawFigure(pen, boulder, { x, y }, radius, angle, '#94532f');
  drawFigure(pen, boulder, { x: x - 3, y: y - 3 }, 0.6 * radius, angle, '#ab683c');
}

function boat(pen: Pen, { x, y }: Point, radius: number, angle: number): void {
  drawFigure(pen, hull, { x: x + 4, y: y + 4 }, 1.15 * radius, angle, '#0d3854');
  drawFigure(pen, hull, { x, y }, 1.15 * radius, angle, '#a9c2d4');
  drawFigure(pen, cabin, { x, y }, 1.15 * radius, angle, '#5d87a6');
}
