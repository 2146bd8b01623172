import type { Say } from '../../../language/phrase.js';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { altText, type Picture } from '../../../picture/picture.js';
import type { RaceScene } from '../rules/event.js';
import { isRunning, lapOf, type Position } from '../rules/position.js';
import { classification } from '../rules/result.js';
import { cellOf } from '../rules/track.js';
import { drawCars, drawMoves } from './field.js';
import { liveriesOf } from './livery.js';
import { margin, pictureWidth, titleLine, trackMap, trackName } from './map.js';
import { drawPodium } from './podium.js';
import { drawScoreboard, scoreboardHeight } from './scoreboard.js';

const momentStyle = { size: 38, weight: 'bold', align: 'right', colour: theme.gold, maxWidth: 250 } as const;

/** Every board of one race is the same size, so that they can be the frames of its replay. */
export function board(scene: RaceScene, say: Say): Picture {
  const { after } = scene;
  const { circuit, height, key, draw } = trackMap(after.options, say);
  const liveryOf = liveriesOf(after);
  const moment = momentOf(scene, say);
  return {
    width: pictureWidth,
    height: height + scoreboardHeight(after),
    alt: describe(after, moment, say),
    backdrop: { key, height, draw },
    draw(pen) {
      letter(pen, moment, pictureWidth - margin - 12, titleLine, momentStyle);
      drawMoves(pen, circuit, scene, liveryOf);
      drawCars(pen, circuit, after, liveryOf);
      const placed = classification(after).flatMap(({ seat, place }) => (place ? liveryOf(seat) : []));
      if (placed.length > 0 && !after.cars.some(isRunning)) drawPodium(pen, circuit, placed);
      drawScoreboard(pen, after, height, liveryOf, say);
    },
  };
}

/** The latest round in which a car has moved. */
function momentOf({ before, after, events }: RaceScene, say: Say): string {
  const isUnderWay =
    after.toMove.length < after.cars.filter(isRunning).length ||
    (events.length > 0 && before.round === after.round);
  const round = isUnderWay ? after.round : after.round - 1;
  return round === 0 ? say('race-board-grid') : say('race-round', { round });
}

function describe(position: Position, moment: string, say: Say): string {
  const { options } = position;
  const { track } = options;
  const cars = classification(position).map((car, index) =>
    say('race-board-alt-car', {
      place: index + 1,
      car: car.seat,
      status: car.status,
      lap: lapOf(car, options),
      cell: cellOf(track, car.at),
      lane: car.lane,
    }),
  );
  const title = say('race-board-alt', { track: trackName(track, say), cells: track.length, moment });
  return altText([title, ...cars]);
}
