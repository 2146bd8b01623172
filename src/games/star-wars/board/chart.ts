import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { lineChart, type Series } from '../../../picture/line-chart.js';
import { altText, type Picture } from '../../../picture/picture.js';
import type { BattleScene } from '../rules/events.js';
import { fleetOf, setUpTurn, type Position } from '../rules/model.js';
import { label } from '../text/marks.js';
import { drawEmblem, drawnName, sideOf } from './sides.js';

interface FleetSeries extends Series {
  readonly label: string;
}

/** What each fleet's ships had cost, at the end of every turn. */
export function chart(turns: readonly BattleScene[], say: Say): Picture {
  const [first] = turns;
  // A game that begins from a written position has no set-up to give the first figures.
  const opening = first && first.before.turn !== setUpTurn ? [first.before] : [];
  const positions = [...opening, ...turns.map(({ after }) => after)];
  const series = first?.before.fleets.map(({ seat }) => seriesOf(seat, first.before, positions, say)) ?? [];
  const title = say('wars-board-chart');
  return lineChart({
    title,
    alt: altText([`${title}.`, ...series.map((line) => altOf(line, say))]),
    stepName: say('wars-board-chart-turn'),
    firstStep: (opening[0]?.turn ?? 1) - 1,
    scale: 'amounts',
    series,
    figure: (amount) => say('wars-board-amount', { amount }),
  });
}

function seriesOf(seat: Seat, start: Position, positions: readonly Position[], say: Say): FleetSeries {
  const side = sideOf(start, seat);
  return {
    name: drawnName(start, seat, say),
    label: label(start, seat, say),
    colour: side.colour,
    values: positions.map((position) =>
      sumBy(fleetOf(position, seat).ships, (ship) => position.options.classes[ship.class].cost),
    ),
    mark: (pen, at, radius) => drawEmblem(pen, side, at, radius),
  };
}

function altOf({ label: seat, values }: FleetSeries, say: Say): string {
  const figures = { first: values[0] ?? 0, most: Math.max(...values), last: values.at(-1) ?? 0 };
  return say('wars-board-chart-alt', { seat, ...figures });
}
