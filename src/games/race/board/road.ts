import { range, sum } from 'es-toolkit/math';
import { fillWith, strokeWith, type Pen, type Point } from '../../../picture/pen.js';
import type { Corner } from '../rules/track.js';
import type { Circuit } from './circuit.js';
import { branchCells, curveThrough, lineFromArrow, roadAt, roadBetween } from './curves.js';
import { pointAt, type Site } from './layout/course.js';
import { advance, around, between, degree, heading, stepsAlong, turnAt } from './layout/geometry.js';
import { drawGravel } from './scenery.js';
import { arrowhead, drawFigure, drawLine, paints, sectorPaints } from './symbols.js';

export const branchWidth = 0.84;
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
