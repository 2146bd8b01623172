// The cells' numbers.
import { capitalHeight, letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import type { Circuit } from './circuit.js';
import type { Site } from './layout/course.js';
import { distance } from './layout/geometry.js';
import { legible, legibleSize, pictureWidth } from './sizes.js';
import { paints } from './symbols.js';

/** A digit's width as a share of its size: as the font has it, and when it is condensed as far as it may be. */
const digit = { usual: 0.6, narrowest: 0.39 };
/** The share of a cell that its number may take. */
const filled = 0.82;
/** In smaller cells, a branch's numbers would crowd those of the main line, which are the same. */
const roomyCell = 62;
/** Neighbours differ in shade, so that a close row of numbers does not run together. */
const shades = ['#dbe1f0', '#a0abc8'];

/** Every cell's number, or on a track whose cells are smaller than their numbers, every fifth or tenth. */
export function drawNumbers(pen: Pen, circuit: Circuit): void {
  const digits = String(circuit.length - 1).length;
  if (roomIn(circuit.unit) >= digits * digit.narrowest * legibleSize) numberEveryCell(pen, circuit);
  else numberMilestones(pen, circuit, digits * digit.usual * legibleSize);
}

/** The widest number that clears its neighbours', whichever way the road runs. */
function roomIn(unit: number): number {
  return Math.min(filled * unit, Math.sqrt(Math.max(0, unit ** 2 - (capitalHeight * legibleSize) ** 2)));
}

function numberEveryCell(pen: Pen, { unit, sites, branches, corners, signs }: Circuit): void {
  const colours = new Map<number, string>([
    ...signs.map(({ cell }) => [cell, theme.text] as const),
    ...branches.map(({ from }) => [from, paints.arrow] as const),
    ...corners.map(({ at }) => [at, paints.arrow] as const),
  ]);
  const numbersBranches = branches.length > 0 && unit >= roomyCell;
  for (const site of sites.filter(({ lane }) => lane === 0 || numbersBranches)) {
    const { cell, lane } = site;
    const colour = (lane === 0 ? colours.get(cell) : undefined) ?? shades[cell % 2] ?? theme.text;
    letter(pen, String(cell), site.x, site.y, { ...legible, colour, squeezeTo: roomIn(unit) });
  }
}

function numberMilestones(pen: Pen, { unit, sites }: Circuit, width: number): void {
  const stride = 5 * unit > 1.8 * width ? 5 : 10;
  const numbered: Site[] = [];
  for (const site of sites.filter(({ cell, lane }) => lane === 0 && cell % stride === 0)) {
    // Two stretches of road may run closer than their numbers are wide.
    if (numbered.some((other) => distance(other, site) < width)) continue;
    numbered.push(site);
    const room = 2 * Math.min(site.x, pictureWidth - site.x);
    const style = { ...legible, halo: paints.ink, squeezeTo: Math.min(width, room) };
    letter(pen, String(site.cell), site.x, site.y, style);
  }
}
