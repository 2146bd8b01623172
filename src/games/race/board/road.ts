import { clamp, range, sum } from 'es-toolkit/math';
import { fillWith, strokeWith, type Pen, type Point } from '../../../picture/pen.js';
import type { Branch, Corner } from '../rules/track.js';
import {
  curveAt,
  curveThrough,
  roadAt,
  roadBetween,
  roadHeading,
  signRadiusAt,
  type Circuit,
} from './circuit.js';
import { pointAt, type Site } from './layout/course.js';
import { advance, around, between, degree, heading, stepsAlong, turnAt } from './layout/geometry.js';
import { drawGravel } from './scenery.js';
import { roundelRadius } from './sizes.js';
import {
  arrowhead,
  drawArrow,
  drawChequers,
  drawDot,
  drawFigure,
  drawLine,
  drawPointer,
  drawSign,
  paints,
  sectorPaints,
} from './symbols.js';

const branchWidth = 0.84;
const edgeWidth = 0.09;
const vergeWidth = 0.7;
const kerbWidth = 0.24;
const kerbedBend = 16 * degree;

/** The surfaces, from the lowest up. Every edge goes under every surface, so that junctions are open. */
export function drawRoad(pen: Pen, circuit: Circuit, verge: string): void {
  const { unit, main, length, corners, signs } = circuit;
  const loop = roadBetween(circuit, 0, length + 0.5);
  const branches = circuit.branches.map((branch) => curveThrough(branchCells(circuit, branch)));
  const aprons = corners.map((corner) => apronOf(circuit, corner));
  const lay = (line: readonly Point[], paint: string, width: number): void =>
    drawLine(pen, line, paint, width * unit);
  const layKerb = (line: readonly Point[]): void => {
    // A whole number of stripes, so that the kerbs of neighbouring cells join up.
    const span = sum(stepsAlong(line));
    const stripe = span / (2 * Math.max(1, Math.round((2 * span) / unit)));
    lay(line, paints.edge, 1 + kerbWidth);
    pen.setLineDash([stripe, stripe]);
    lay(line, paints.kerb, 1 + kerbWidth);
    pen.setLineDash([]);
  };
  pen.lineJoin = 'round';
  pen.lineCap = 'butt';

  for (const line of [loop, ...branches, ...aprons]) lay(line, verge, 1 + vergeWidth);
  for (const runOff of circuit.runOffs) drawGravelTrap(pen, circuit, runOff);
  for (const path of circuit.shortcuts) drawShortcut(pen, path, unit);

  for (const branch of branches) lay(branch, paints.edge, branchWidth + edgeWidth);
  for (const edge of [loop, ...aprons]) lay(edge, paints.edge, 1 + edgeWidth);
  for (const corner of corners) layKerb(outerKerbOf(circuit, corner));
  for (const cell of range(0, length)) {
    const bend = Math.abs(turnAt(main, cell));
    const isCorner = corners.some(({ at }) => at === cell);
    if (bend > kerbedBend && !isCorner) layKerb(roadBetween(circuit, cell - 0.5, cell + 0.5));
  }

  for (const branch of branches) lay(branch, paints.sideRoad, branchWidth);
  for (const apron of aprons) {
    lay(apron, paints.sideRoad, 1);
    fillWith(pen, paints.sideRoad);
  }
  lay(loop, paints.road, 1);
  for (const { cell, sector } of signs)
    lay(roadBetween(circuit, cell - 0.5, cell + 0.5), sectorPaints[sector], 1);
}

/** A branch's cells, with the two of the main line that it joins. */
function branchCells({ main, sites }: Circuit, { from, to }: Branch): Point[] {
  const beside = sites.filter(({ cell, lane }) => lane === 1 && from < cell && cell < to);
  return [around(main, from), ...beside, around(main, to)];
}

/** The cells from a corner's arrow in the given lane back to the main line. */
function lineFromArrow(circuit: Circuit, { at }: Corner, lane: number): Point[] {
  return range(0, lane + 1).map((step) => pointAt(circuit, at + step, lane - step));
}

/** The outline of a corner's lanes: along the arrows, round the outermost line, and back by the main line. */
function apronOf(circuit: Circuit, corner: Corner): Point[] {
  const { at, arrows } = corner;
  const outermost = lineFromArrow(circuit, corner, arrows - 1).slice(0, -1);
  const merge = roadAt(circuit, at + arrows - 0.45);
  const apex = around(circuit.main, at);
  return [apex, ...curveThrough([...outermost, merge]), around(circuit.main, at + arrows - 1), apex];
}

/** A corner's kerb runs round the last arrow and down the bend, and stops short of the main line. */
function outerKerbOf(circuit: Circuit, corner: Corner): Point[] {
  const apron = apronOf(circuit, corner);
  return [pointAt(circuit, corner.at, corner.arrows - 2), ...apron.slice(1, -5)];
}

/** A corner's gravel lies past the last arrow, and curls round the outside of the bend. */
function drawGravelTrap(pen: Pen, circuit: Circuit, runOff: Site): void {
  const { unit } = circuit;
  const { cell, lane } = runOff;
  const lastArrow = pointAt(circuit, cell, lane - 1);
  const along = heading(lastArrow, pointAt(circuit, cell + 1, lane - 2));
  const tail = advance(between(lastArrow, runOff, 0.3), along, Math.min(1.7, 0.5 * (lane - 1)) * unit);
  drawLine(pen, [runOff, tail], paints.gravel, 1.44 * unit);
  drawGravel(pen, tail, 0.72 * unit);
  drawGravel(pen, runOff, 0.72 * unit);
}

function drawShortcut(pen: Pen, path: readonly Point[], unit: number): void {
  drawLine(pen, path, paints.edge, (0.36 + edgeWidth) * unit);
  strokeWith(pen, sectorPaints.shortcut, 0.36 * unit);
  for (const index of [6, 9, 12]) {
    const at = around(path, index);
    drawFigure(pen, arrowhead, at, 0.14 * unit, heading(at, around(path, index + 1)), paints.edge);
  }
}

const arrowRadius = 0.42;

/** A cell with an arrow of its own must hold its number too. */
function pointerRadius({ unit }: Circuit): number {
  return clamp(roundelRadius, arrowRadius * unit, 0.52 * unit);
}

/** All that is painted on the road or posted beside it, but the numbers. */
export function drawMarkings(pen: Pen, circuit: Circuit): void {
  const { unit, length } = circuit;
  for (const cell of range(1, length)) {
    drawDivider(pen, roadAt(circuit, cell - 0.5), roadHeading(circuit, cell - 0.5), unit);
  }
  drawChequers(pen, roadAt(circuit, -0.5), roadHeading(circuit, -0.5), unit / 8, 2, 10);
  for (const branch of circuit.branches) markBranch(pen, circuit, branch);
  for (const corner of circuit.corners) markCorner(pen, circuit, corner);
  for (const sign of circuit.signs) drawSign(pen, sign.sector, sign, signRadiusAt(unit));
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
  drawPointer(pen, fork, pointerRadius(circuit), heading(fork, around(cells, 1)));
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
    drawArrow(pen, arrow, arrowRadius * unit, heading(arrow, next));
  }
  drawPointer(pen, turn, pointerRadius(circuit), heading(turn, around(circuit.main, at + 1)));
}
