import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { lineChart, type Series } from '../../../picture/line-chart.js';
import { altText, type Picture } from '../../../picture/picture.js';
import type { RaceScene } from '../rules/event.js';
import { carOf, classification, type Position } from '../rules/position.js';
import { labelsOf } from '../text/marks.js';
import { drawRoundel, liveriesOf, nameToDraw } from './roundel.js';

/** A lap chart: each car's place on the grid and after every round. */
export function chart(turns: readonly RaceScene[], say: Say): Picture {
  const start = turns[0]?.before;
  const series = start ? seriesOf(start, turns, say) : [];
  const lines = series.map(({ label, values }) =>
    say('race-board-chart-alt-car', { car: label, first: values[0] ?? 0, last: values.at(-1) ?? 0 }),
  );
  return lineChart({
    title: say('race-board-chart-title'),
    alt: altText([say('race-board-chart-alt', { rounds: turns.length }), ...lines]),
    stepName: say('race-board-chart-round'),
    firstStep: (start?.round ?? 1) - 1,
    scale: 'places',
    series,
  });
}

function seriesOf(
  start: Position,
  turns: readonly RaceScene[],
  say: Say,
): (Series & { readonly label: string })[] {
  const labelOf = labelsOf(start, say);
  const liveryOf = liveriesOf(start);
  const positions = [start, ...turns.map(({ after }) => after)];
  return classification(turns.at(-1)?.after ?? start).map(({ seat }) => ({
    name: nameToDraw(seat, liveryOf(seat), say),
    label: labelOf(seat),
    colour: liveryOf(seat).colour,
    isDashed: start.options.teams.some(({ cars }) => cars.indexOf(seat) > 0),
    values: positions
      .filter((position) => carOf(position, seat).status !== 'retired')
      .map((position) => placeOf(position, seat)),
    mark: (pen, at, radius) => drawRoundel(pen, liveryOf(seat), at, 1.4 * radius),
  }));
}

function placeOf(position: Position, seat: Seat): number {
  return classification(position).findIndex((car) => car.seat === seat) + 1;
}
