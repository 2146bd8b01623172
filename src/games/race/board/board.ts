import { minBy } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import type { Say } from '../../../language/phrase.js';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { fillRounded, strokeWith, type Pen, type Point } from '../../../picture/pen.js';
import { altText, type Picture } from '../../../picture/picture.js';
import type { RaceScene } from '../rules/event.js';
import { without } from '../rules/placing.js';
import { classification, isRunning, lapOf, type Position } from '../rules/position.js';
import { cellOf } from '../rules/track.js';
import { labelsOf } from '../text/marks.js';
import { drawCar, drawCars, drawMoves, liveriesOf, type Livery } from './cars.js';
import { roadBetween, type Circuit } from './circuit.js';
import { distance, gapBetween, middleOf, type Box } from './layout/geometry.js';
import { margin, pictureWidth, titleLine, trackMap, trackName } from './map.js';
import { drawScoreboard, scoreboardHeight } from './scoreboard.js';
import { paints } from './symbols.js';

const momentStyle = { size: 38, weight: 'bold', align: 'right', colour: theme.gold, maxWidth: 250 } as const;

/** Every board of one race is the same size, so that they can be the frames of its replay. */
export function board(scene: RaceScene, say: Say): Picture {
  const { after } = scene;
  const { circuit, height, key, draw } = trackMap(after.options, say);
  const liveryOf = liveriesOf(after);
  const moment = momentOf(scene, say);
  const ranked = without(after, scene.result?.left ?? []);
  return {
    width: pictureWidth,
    height: height + scoreboardHeight(after),
    alt: describe(ranked, moment, say),
    backdrop: { key, height, draw },
    draw(pen) {
      letter(pen, moment, pictureWidth - margin - 12, titleLine, momentStyle);
      drawMoves(pen, circuit, scene, liveryOf);
      drawCars(pen, circuit, after, liveryOf);
      const placed = classification(ranked).flatMap(({ seat, place }) => (place ? liveryOf(seat) : []));
      if (placed.length > 0 && !after.cars.some(isRunning)) drawPodium(pen, circuit, placed);
      drawScoreboard(pen, ranked, height, liveryOf, say);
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
  const labelOf = labelsOf(position, say);
  const cars = classification(position).map((car, index) =>
    say('race-board-alt-car', {
      place: index + 1,
      car: labelOf(car.seat),
      status: car.status,
      lap: lapOf(car, options),
      cell: cellOf(track, car.at),
      lane: car.lane,
    }),
  );
  const title = say('race-board-alt', { track: trackName(track, say), cells: track.length, moment });
  return altText([title, ...cars]);
}

const stepWidth = 84;
const padding = 16;
const podiumPanel = { width: 3 * stepWidth + 2 * padding, height: 204 };
const podiumScales = [1, 0.85, 0.7, 0.6, 0.5];
const plotPitch = 10;

/** The podium's steps, beginning with the winner's. */
const steps = [
  { across: 0, height: 92, colour: theme.gold },
  { across: -1, height: 68, colour: '#c9d2e3' },
  { across: 1, height: 48, colour: '#d9905a' },
];

/** Cars leave the track as they finish, so this takes their place on the last board, if it has room. */
function drawPodium(pen: Pen, circuit: Circuit, placed: readonly Livery[]): void {
  const plot = podiumPlot(circuit);
  if (!plot) return;
  const scale = plot.width / podiumPanel.width;
  const [width, floor] = [stepWidth * scale, plot.top + plot.height - padding * scale];
  fillRounded(pen, theme.panel, plot.left, plot.top, plot.width, plot.height, 18 * scale);
  strokeWith(pen, theme.gold, 3);
  const numeral = { size: 38 * scale, weight: 'bold', align: 'center', colour: paints.ink } as const;
  for (const [index, step] of steps.entries()) {
    const [x, height] = [middleOf(plot).x + step.across * width, step.height * scale];
    pen.fillStyle = step.colour;
    pen.fillRect(x - width / 2 + 2, floor - height, width - 4, height);
    letter(pen, String(index + 1), x, floor - height / 2, numeral);
    const livery = placed[index];
    if (livery) drawCar(pen, livery, { x, y: floor - height - 36 * scale }, 74 * scale, 0);
  }
}

/** Where the largest podium fits on open ground, as near the middle of the picture as it can. */
export function podiumPlot(circuit: Circuit): Box | undefined {
  const { ground } = circuit;
  const obstacles = obstaclesOn(circuit);
  for (const scale of podiumScales) {
    const [width, height] = [podiumPanel.width * scale, podiumPanel.height * scale];
    const lefts = placesAlong(ground.left, ground.width - width);
    const tops = placesAlong(ground.top, ground.height - height);
    const open = lefts
      .flatMap((left) => tops.map((top) => ({ left, top, width, height })))
      .filter((plot) =>
        obstacles.every(({ points, reach }) => points.every((at) => gapBetween(plot, at) > reach)),
      );
    if (open.length > 0) return minBy(open, (plot) => distance(middleOf(plot), middleOf(ground)));
  }
  return undefined;
}

/** The places to try along one side, from `start`, with `room` to spare. */
function placesAlong(start: number, room: number): number[] {
  return range(1, Math.floor(room / plotPitch)).map((step) => start + step * plotPitch);
}

function obstaclesOn(circuit: Circuit): { points: Point[]; reach: number }[] {
  const { sites, runOffs, signs, shortcuts, garage, length, unit, tokenSize } = circuit;
  return [
    { points: [...sites, ...runOffs, ...roadBetween(circuit, 0, length)], reach: 0.75 * unit },
    { points: [...signs, ...shortcuts.flat()], reach: 0.5 * tokenSize },
    { points: garage ? [garage] : [], reach: 1.4 * tokenSize },
  ];
}
