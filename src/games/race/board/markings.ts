import { range } from 'es-toolkit/math';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen, Point } from '../../../picture/pen.js';
import type { Branch, Corner } from '../rules/track.js';
import type { Circuit } from './circuit.js';
import { branchCells, curveAt, curveThrough, lineFromArrow, roadAt, roadHeading } from './curves.js';
import { advance, around, heading } from './layout/geometry.js';
import { branchWidth } from './road.js';
import { drawArrow, drawChequers, drawDot, drawLine, drawPointer, drawSign, paints } from './symbols.js';

const pointerRadius = 0.38;
const smallestNumber = 26;

/** All that is painted on the road or posted beside it. */
export function drawMarkings(pen: Pen, circuit: Circuit): void {
  const { unit, tokenSize, length } = circuit;
  for (const cell of range(1, length)) {
    drawDivider(pen, roadAt(circuit, cell - 0.5), roadHeading(circuit, cell - 0.5), unit);
  }
  drawChequers(pen, roadAt(circuit, -0.5), roadHeading(circuit, -0.5), unit / 8, 2, 10);
  for (const branch of circuit.branches) markBranch(pen, circuit, branch);
  for (const corner of circuit.corners) markCorner(pen, circuit, corner);
  for (const sign of circuit.signs) drawSign(pen, sign.sector, sign, 0.33 * Math.max(unit, 0.8 * tokenSize));
  drawNumbers(pen, circuit);
}

function drawDivider(pen: Pen, at: Point, along: number, width: number): void {
  const ends = [-0.5, 0.5].map((side) => advance(at, along + Math.PI / 2, side * width));
  drawLine(pen, ends, paints.marking, 2);
}

function markBranch(pen: Pen, circuit: Circuit, branch: Branch): void {
  const cells = branchCells(circuit, branch);
  for (const index of range(1, cells.length - 2)) {
    const along = heading(around(cells, index), around(cells, index + 1));
    drawDivider(pen, curveAt(cells, index + 0.5), along, branchWidth * circuit.unit);
  }
  const fork = around(cells, 0);
  drawPointer(pen, fork, pointerRadius * circuit.unit, heading(fork, around(cells, 1)));
}

function markCorner(pen: Pen, circuit: Circuit, corner: Corner): void {
  const { at, arrows } = corner;
  const { unit } = circuit;
  const turn = around(circuit.main, at);
  for (const lane of range(1, arrows)) {
    const diagonal = lineFromArrow(circuit, corner, lane);
    const [arrow, next] = [around(diagonal, 0), around(diagonal, 1)];
    pen.setLineDash([unit / 7, unit / 9]);
    // It ends short of the main line's cell, to keep off the number.
    drawLine(pen, curveThrough(diagonal).slice(0, -2), paints.edge, unit / 18);
    pen.setLineDash([]);
    for (const dot of diagonal.slice(1, -1)) drawDot(pen, dot, 0.2 * unit);
    drawArrow(pen, arrow, pointerRadius * unit, heading(arrow, next));
  }
  drawPointer(pen, turn, pointerRadius * unit, heading(turn, around(circuit.main, at + 1)));
}

/** Every cell's number, or on a track whose cells are smaller than their numbers, every fifth or tenth. */
function drawNumbers(pen: Pen, { unit, length, sites, branches, corners }: Circuit): void {
  const size = Math.max(smallestNumber, 0.46 * unit);
  const numberWidth = 0.62 * size * String(length - 1).length;
  const stride = [1, 5].find((cells) => cells * unit > numberWidth * (cells > 1 ? 2 : 1.1)) ?? 10;
  const pointers = new Set([...branches.map(({ from }) => from), ...corners.map(({ at }) => at)]);
  for (const { x, y, cell, lane } of sites) {
    if (cell % stride !== 0 || (lane > 0 && (corners.length > 0 || stride > 1))) continue;
    const isOnPointer = stride === 1 && lane === 0 && pointers.has(cell);
    letter(pen, String(cell), x, y, {
      size,
      weight: 'bold',
      align: 'center',
      colour: isOnPointer ? paints.ink : theme.text,
      ...(stride > 1 && { halo: paints.ink }),
    });
  }
}
