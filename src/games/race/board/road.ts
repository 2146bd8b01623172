import type { Pen } from '../../../picture/pen.js';
import { fillWith, strokeWith, trace, type Point } from '../../../picture/shapes.js';
import { pointAt, runOff } from '../layout/course.js';
import { around, degree, heading, range, turnAt } from '../layout/geometry.js';
import type { Corner } from '../track.js';
import type { Circuit } from './circuit.js';
import { branchCells, curveThrough, roadBetween, shortcutFrom } from './curves.js';
import { paints, sectorPaints } from './paints.js';
import { drawGravel } from './scenery.js';
import { drawArrowhead } from './symbols.js';

export const branchWidth = 0.84;
const edgeWidth = 0.09;
const kerbWidth = 0.24;
const kerbedBend = 16 * degree;

/** The surfaces, from the lowest up. Every edge goes under every surface, so that junctions are open. */
export function drawRoad(pen: Pen, circuit: Circuit): void {
  const { unit, main, length, corners, signs } = circuit;
  const loop = roadBetween(circuit, 0, length + 0.5);
  const branches = circuit.branches.map((branch) => curveThrough(branchCells(circuit, branch)));
  const aprons = corners.map((corner) => apronOf(circuit, corner));
  const lay = (line: readonly Point[], paint: string, width: number): void => {
    trace(pen, line);
    strokeWith(pen, paint, width * unit);
  };
  const layKerb = (line: readonly Point[]): void => {
    lay(line, paints.edge, 1 + kerbWidth);
    pen.setLineDash([unit / 4, unit / 4]);
    lay(line, paints.kerb, 1 + kerbWidth);
    pen.setLineDash([]);
  };
  pen.lineJoin = 'round';
  pen.lineCap = 'butt';

  for (const corner of corners) drawGravel(pen, runOff(main, corner), 0.78 * unit);
  for (const { cell, sector } of signs) if (sector === 'shortcut') drawShortcut(pen, circuit, cell);

  for (const branch of branches) lay(branch, paints.edge, branchWidth + edgeWidth);
  for (const edge of [loop, ...aprons]) lay(edge, paints.edge, 1 + edgeWidth);
  for (const apron of aprons) layKerb(apron.slice(1, 3));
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
  for (const { cell, sector } of signs) lay(roadBetween(circuit, cell - 0.5, cell + 0.5), sectorPaints[sector], 1);
}

/** The outline of the triangle that a corner's lanes fill. Its second side is the outermost diagonal. */
function apronOf(circuit: Circuit, { at, arrows }: Corner): Point[] {
  const [first, last] = [around(circuit.main, at), pointAt(circuit, at, arrows - 1)];
  return [first, last, around(circuit.main, at + arrows - 1), first];
}

function drawShortcut(pen: Pen, circuit: Circuit, cell: number): void {
  const path = shortcutFrom(circuit, cell);
  trace(pen, path);
  strokeWith(pen, sectorPaints.shortcut, 0.34 * circuit.unit);
  for (const index of [6, 9, 12]) {
    const at = around(path, index);
    drawArrowhead(pen, at, 0.13 * circuit.unit, heading(at, around(path, index + 1)), paints.edge);
  }
}
