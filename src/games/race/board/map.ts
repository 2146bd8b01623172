import type { Say } from '../../../language/phrase.js';
import { isLegible } from '../../../picture/lettering.js';
import type { Pen } from '../../../picture/pen.js';
import type { Track } from '../rules/track.js';
import { circuitOf, type Circuit, type MapOptions } from './circuit.js';
import { drawNumbers } from './numbers.js';
import { drawMarkings, drawRoad } from './road.js';
import { drawGarage, drawScenery, landscapeOf } from './scenery.js';

/** The part of a board that never changes during a race. It leaves room for a header. */
export interface TrackMap {
  readonly circuit: Circuit;
  readonly height: number;
  /** Equal for maps that are drawn alike. */
  readonly key: string;
  readonly draw: (pen: Pen) => void;
}

export function trackMap(options: MapOptions, say: Say): TrackMap {
  const circuit = circuitOf(options);
  return {
    circuit,
    height: circuit.ground.top + circuit.ground.height,
    key: JSON.stringify(['race', say.language, options.mode, options.sectors, options.track]),
    draw(pen) {
      const landscape = landscapeOf(options.track);
      drawScenery(pen, circuit, landscape);
      drawRoad(pen, circuit, landscape.verge);
      if (circuit.garage) drawGarage(pen, circuit.garage, say('race-board-garage'));
      drawMarkings(pen, circuit);
      drawNumbers(pen, circuit);
    },
  };
}

export function trackName({ name }: Track, say: Say): string {
  return name ? say('race-board-track', { name }) : say('race-board-track-unnamed');
}

export function trackNameToDraw(track: Track, say: Say): string {
  const name = trackName(track, say);
  return isLegible(name) ? name : say('race-board-track-unnamed');
}
