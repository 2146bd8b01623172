import type { Say } from '../../../language/phrase.js';
import type { Pen } from '../../../picture/pen.js';
import { altText, type Picture } from '../../../picture/picture.js';
import type { RaceScene } from '../rules/event.js';
import { without } from '../rules/placing.js';
import { classification, isRunning, lapOf, type Position } from '../rules/position.js';
import { labelsOf } from '../text/marks.js';
import { cellName } from '../text/spots.js';
import { drawCars } from './cars.js';
import { drawRunningOrder, drawTitle } from './header.js';
import { drawLegend, legendHeight } from './legend.js';
import { trackMap, trackName, trackNameToDraw, type TrackMap } from './map.js';
import { drawPodium } from './podium.js';
import { liveriesOf } from './roundel.js';
import { drawScoreboard, scoreboardHeight } from './scoreboard.js';
import { pictureWidth } from './sizes.js';
import { drawTrails } from './trails.js';

/** Pixels to a unit on Discord: two for each of the 330 that a phone gives a picture. */
const discordScale = 0.66;

/** Every board of one race is the same size, so that they can be the frames of its replay. */
export function board(scene: RaceScene, say: Say): Picture {
  const map = trackMap(scene.after.options, say);
  const scaled = (draw: (pen: Pen) => void) => (pen: Pen) => {
    pen.save();
    pen.scale(discordScale, discordScale);
    draw(pen);
    pen.restore();
  };
  return {
    width: pictureWidth * discordScale,
    height: Math.floor(map.height * discordScale),
    alt: describe(scene, say),
    isPosterized: true,
    backdrop: { key: map.key, draw: scaled(map.draw) },
    draw: scaled((pen) => drawRace(pen, map, scene, say)),
  };
}

/** The board above its legend and every car's figures. */
export function boardWithTable(scene: RaceScene, say: Say): Picture {
  const map = trackMap(scene.after.options, say);
  const tableTop = map.height + legendHeight(map.circuit);
  return {
    width: pictureWidth,
    height: tableTop + scoreboardHeight(scene.after),
    alt: describe(scene, say),
    backdrop: { key: map.key, height: map.height, draw: map.draw },
    draw(pen) {
      drawRace(pen, map, scene, say);
      drawLegend(pen, map.circuit, map.height, say);
      drawScoreboard(pen, rankedIn(scene), tableTop, liveriesOf(scene.after), say);
    },
  };
}

function drawRace(pen: Pen, { circuit }: TrackMap, scene: RaceScene, say: Say): void {
  const { after } = scene;
  const [ranked, liveryOf] = [rankedIn(scene), liveriesOf(after)];
  const titleEnd = drawRunningOrder(pen, ranked, liveryOf);
  drawTitle(pen, momentOf(scene, say), trackNameToDraw(after.options.track, say), titleEnd);
  drawTrails(pen, circuit, scene, liveryOf);
  drawCars(pen, circuit, after, liveryOf);
  const placed = classification(ranked).flatMap(({ seat, place }) => (place ? liveryOf(seat) : []));
  if (placed.length > 0 && !after.cars.some(isRunning)) drawPodium(pen, circuit, placed);
}

/** The position as the result has it, in which those who left have no place. */
function rankedIn({ after, result }: RaceScene): Position {
  return without(after, result?.left ?? []);
}

/** The latest round in which a car has moved. */
function momentOf({ before, after, events }: RaceScene, say: Say): string {
  const isUnderWay =
    after.toMove.length < after.cars.filter(isRunning).length ||
    (events.length > 0 && before.round === after.round);
  const round = isUnderWay ? after.round : after.round - 1;
  return round === 0 ? say('race-board-grid') : say('race-round', { round });
}

function describe(scene: RaceScene, say: Say): string {
  const [position, moment] = [rankedIn(scene), momentOf(scene, say)];
  const { options } = position;
  const { track } = options;
  const labelOf = labelsOf(position, say);
  const cars = classification(position).map((car, index) =>
    say('race-board-alt-car', {
      place: index + 1,
      car: labelOf(car.seat),
      status: car.status,
      lap: lapOf(car, options),
      spot: cellName(car, track, say),
      lane: car.lane,
    }),
  );
  const title = say('race-board-alt', { track: trackName(track, say), cells: track.length, moment });
  return altText([title, ...cars]);
}
