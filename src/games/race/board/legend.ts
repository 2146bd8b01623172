// The key to a track's signs, for pictures that are seen with no rulebook at hand.
import type { PlainKey, Say } from '../../../language/phrase.js';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { fillRounded, strokeWith, type Pen, type Point } from '../../../picture/pen.js';
import { sectorKinds, type Sector } from '../rules/track.js';
import type { Circuit } from './circuit.js';
import { drawGravel } from './scenery.js';
import { margin, pictureWidth } from './sizes.js';
import { drawArrow, drawChequers, drawDot, drawPointer, drawSign, paints } from './symbols.js';

interface LegendEntry {
  readonly key: PlainKey;
  draw(pen: Pen, at: Point): void;
}

const legendGap = 10;
const legendRow = 46;
const iconRadius = 18;

const branchEntries: readonly LegendEntry[] = [
  { key: 'race-board-legend-fork', draw: (pen, at) => drawPointer(pen, at, iconRadius - 2, 0) },
  { key: 'race-board-legend-branch', draw: drawSideRoad },
];

const cornerEntries: readonly LegendEntry[] = [
  { key: 'race-board-legend-arrow', draw: (pen, at) => drawArrow(pen, at, iconRadius - 2, 0) },
  { key: 'race-board-legend-diagonal', draw: (pen, at) => drawDot(pen, at, iconRadius - 6) },
  { key: 'race-board-legend-gravel', draw: (pen, at) => drawGravel(pen, at, iconRadius) },
];

const startLine: LegendEntry = {
  key: 'race-board-legend-line',
  draw: (pen, at) => drawChequers(pen, at, 0, 8, 4, 4),
};

function sectorEntry(kind: Sector): LegendEntry {
  return { key: `race-board-legend-${kind}`, draw: (pen, at) => drawSign(pen, kind, at, iconRadius) };
}

/** Only what the circuit has. The start line explains itself, and is there to fill a row. */
function legendOf({ signs, branches, corners }: Circuit): LegendEntry[] {
  const sectors = sectorKinds.filter((kind) => signs.some(({ sector }) => sector === kind));
  const entries = [
    ...sectors.map(sectorEntry),
    ...(branches.length > 0 ? branchEntries : []),
    ...(corners.length > 0 ? cornerEntries : []),
  ];
  return entries.length % 2 === 0 ? entries : [...entries, startLine];
}

export function legendHeight(circuit: Circuit): number {
  return legendGap + Math.ceil(legendOf(circuit).length / 2) * legendRow;
}

export function drawLegend(pen: Pen, circuit: Circuit, top: number, say: Say): void {
  const column = pictureWidth / 2 - margin;
  const caption = { size: 27, minSize: 24, colour: theme.muted, maxWidth: column - 72 };
  for (const [index, entry] of legendOf(circuit).entries()) {
    const x = margin + (index % 2) * column + 32;
    const y = top + legendGap + (Math.floor(index / 2) + 0.5) * legendRow;
    entry.draw(pen, { x, y });
    letter(pen, say(entry.key), x + 36, y, caption);
  }
}

function drawSideRoad(pen: Pen, { x, y }: Point): void {
  fillRounded(pen, paints.sideRoad, x - iconRadius, y - 14, 2 * iconRadius, 28, 5);
  strokeWith(pen, paints.edge, 2);
}
