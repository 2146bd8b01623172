import type { Say } from '../../../language/phrase.js';
import { isLegible, letter, widthOf } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import type { Track } from '../rules/track.js';
import { circuitOf, type Circuit, type MapOptions } from './circuit.js';
import { landscapeOf } from './landscapes.js';
import { drawLegend, legendHeight, legendOf } from './legend.js';
import { drawMarkings } from './markings.js';
import { drawRoad } from './road.js';
import { drawGarage, drawScenery } from './scenery.js';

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
    height: legendTop + legendHeight(legend),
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
