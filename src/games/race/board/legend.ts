import type { PlainKey, Say } from '../../../language/phrase.js';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { fillWith, strokeWith, traceRounded, type Pen, type Point } from '../../../picture/pen.js';
import { sectorKinds } from '../rules/track.js';
import type { Circuit } from './circuit.js';
import type { Box } from './layout/geometry.js';
import { drawGravel } from './scenery.js';
import { drawArrow, drawChequers, drawDot, drawSign, paints } from './symbols.js';

export interface Entry {
  readonly key: PlainKey;
  draw(pen: Pen, at: Point): void;
}

const rowHeight = 46;
const radius = 18;

const sectorKeys = {
  pit: 'race-board-legend-pit',
  crash: 'race-board-legend-crash',
  boost: 'race-board-legend-boost',
  shortcut: 'race-board-legend-shortcut',
} as const;

const branchEntries: readonly Entry[] = [
  { key: 'race-board-legend-fork', draw: (pen, at) => drawArrow(pen, at, radius - 2, 0) },
  { key: 'race-board-legend-branch', draw: drawSideRoad },
];

const cornerEntries: readonly Entry[] = [
  { key: 'race-board-legend-arrow', draw: (pen, at) => drawArrow(pen, at, radius - 2, 0) },
  { key: 'race-board-legend-diagonal', draw: (pen, at) => drawDot(pen, at, radius - 6) },
  { key: 'race-board-legend-gravel', draw: (pen, at) => drawGravel(pen, at, radius) },
];

const startLine: Entry = {
  key: 'race-board-legend-line',
  draw: (pen, at) => drawChequers(pen, at, 0, 8, 4, 4),
};

/** Only what the circuit has. The start line explains itself, and is there to fill a row. */
export function legendOf({ signs, branches, corners }: Circuit): Entry[] {
  const entries = [
    ...sectorKinds
      .filter((kind) => signs.some(({ sector }) => sector === kind))
      .map((kind): Entry => ({ key: sectorKeys[kind], draw: (pen, at) => drawSign(pen, kind, at, radius) })),
    ...(branches.length > 0 ? branchEntries : []),
    ...(corners.length > 0 ? cornerEntries : []),
  ];
  return entries.length % 2 === 0 ? entries : [...entries, startLine];
}

export function legendHeight(entries: readonly Entry[]): number {
  return Math.ceil(entries.length / 2) * rowHeight;
}

export function drawLegend(pen: Pen, entries: readonly Entry[], frame: Omit<Box, 'height'>, say: Say): void {
  const column = frame.width / 2;
  const caption = { size: 27, minSize: 24, colour: theme.muted, maxWidth: column - 72 };
  for (const [index, entry] of entries.entries()) {
    const x = frame.left + (index % 2) * column + 32;
    const y = frame.top + (Math.floor(index / 2) + 0.5) * rowHeight;
    entry.draw(pen, { x, y });
    letter(pen, say(entry.key), x + 36, y, caption);
  }
}

function drawSideRoad(pen: Pen, { x, y }: Point): void {
  traceRounded(pen, x - radius, y - 14, 2 * radius, 28, 5);
  fillWith(pen, paints.sideRoad);
  strokeWith(pen, paints.edge, 2);
}
