import type { PlainKey, Say } from '../../../language/phrase.js';
import { isLegible, letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { fillRounded, strokeWith, type Pen, type Point } from '../../../picture/pen.js';
import { sectorKinds, type Sector, type Track } from '../rules/track.js';
import { circuitOf, type Circuit, type MapOptions } from './circuit.js';
import type { Box } from './layout/geometry.js';
import { drawMarkings, drawRoad } from './road.js';
import { drawGarage, drawGravel, drawScenery, landscapeOf } from './scenery.js';
import { drawArrow, drawChequers, drawDot, drawSign, paints } from './symbols.js';

export const pictureWidth = 1000;
export const margin = 14;
export const titleLine = 44;

/** The part of a board that never changes during a race: its title, the track and the legend. */
export interface TrackMap {
  readonly circuit: Circuit;
  readonly height: number;
  /** Equal for maps that are drawn alike. */
  readonly key: string;
  readonly draw: (pen: Pen) => void;
}

export function trackMap(options: MapOptions, say: Say): TrackMap {
  const frame = { left: margin, width: pictureWidth - 2 * margin };
  const circuit = circuitOf(options, { ...frame, top: 2 * titleLine - 4 });
  const legend = legendOf(circuit);
  const legendTop = circuit.ground.top + circuit.ground.height + 10;
  return {
    circuit,
    height: legendTop + Math.ceil(legend.length / 2) * legendRow,
    key: JSON.stringify(['race', say.language, options.mode, options.sectors, options.track]),
    draw(pen) {
      drawTitle(pen, options, say);
      const landscape = landscapeOf(options.track);
      drawScenery(pen, circuit, landscape);
      drawRoad(pen, circuit, landscape.verge);
      if (circuit.garage) drawGarage(pen, circuit.garage, circuit.tokenSize, say('race-board-garage'));
      drawMarkings(pen, circuit);
      drawLegend(pen, legend, { ...frame, top: legendTop }, say);
    },
  };
}

export function trackName({ name }: Track, say: Say): string {
  return name ? say('race-board-track', { name }) : say('race-board-track-unnamed');
}

function drawTitle(pen: Pen, options: MapOptions, say: Say): void {
  const given = trackName(options.track, say);
  const name = isLegible(given) ? given : say('race-board-track-unnamed');
  const mode = say('race-mode', { value: options.mode });
  const style = { size: 44, weight: 'bold', maxWidth: 440, minSize: 28 } as const;
  const left = margin + 12;
  letter(pen, name, left, titleLine, style);
  letter(pen, mode, left + widthOf(pen, name, style) + 20, titleLine + 5, { size: 28, colour: theme.muted });
}

interface LegendEntry {
  readonly key: PlainKey;
  draw(pen: Pen, at: Point): void;
}

const legendRow = 46;
const iconRadius = 18;

const branchEntries: readonly LegendEntry[] = [
  { key: 'race-board-legend-fork', draw: (pen, at) => drawArrow(pen, at, iconRadius - 2, 0) },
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

function drawLegend(pen: Pen, entries: readonly LegendEntry[], frame: Omit<Box, 'height'>, say: Say): void {
  const column = frame.width / 2;
  const caption = { size: 27, minSize: 24, colour: theme.muted, maxWidth: column - 72 };
  for (const [index, entry] of entries.entries()) {
    const x = frame.left + (index % 2) * column + 32;
    const y = frame.top + (Math.floor(index / 2) + 0.5) * legendRow;
    entry.draw(pen, { x, y });
    letter(pen, say(entry.key), x + 36, y, caption);
  }
}

function drawSideRoad(pen: Pen, { x, y }: Point): void {
  fillRounded(pen, paints.sideRoad, x - iconRadius, y - 14, 2 * iconRadius, 28, 5);
  strokeWith(pen, paints.edge, 2);
}
