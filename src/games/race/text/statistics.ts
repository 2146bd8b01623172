import { mean, sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { line, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import type { Incident, RaceScene } from '../rules/event.js';
import { carOf, type Position } from '../rules/position.js';
import { classification } from '../rules/result.js';
import { carTable } from './standings.js';

const nothing = '–';

export function statistics(rounds: readonly RaceScene[], say: Say): Passage {
  const last = rounds.at(-1)?.after;
  if (!last) return [];
  const meanDie = (seat: Seat): string => {
    const dice = rounds
      .flatMap((round) => incidentsOf(round, seat))
      .flatMap((incident) => (incident.kind === 'move' ? incident.die : []));
    return dice.length === 0 ? nothing : say('race-mean', { mean: mean(dice) });
  };
  return [
    ...carTable(last, [
      [say('race-column-overtakes'), ({ seat }) => sumBy(rounds, (round) => overtakes(round, seat))],
      [say('race-column-best-lap'), ({ seat }) => bestLap(rounds, seat) ?? nothing],
      [say('race-column-die'), ({ seat }) => meanDie(seat)],
    ]),
    line(say('race-statistics-key')),
  ];
}

function incidentsOf({ events }: RaceScene, seat: Seat): Incident[] {
  return events.flatMap((event) => (event.seat === seat ? event.incidents : []));
}

/** Counted by places, not by rolls, since a branch or a shortcut overtakes without one. */
function overtakes({ before, after }: RaceScene, seat: Seat): number {
  const aheadIn = (position: Position): Seat[] => {
    const order = classification(position).map((car) => car.seat);
    return order.slice(0, order.indexOf(seat));
  };
  const stillAhead = aheadIn(after);
  return aheadIn(before).filter(
    (rival) => !stillAhead.includes(rival) && carOf(after, rival).status !== 'retired',
  ).length;
}

/** In rounds. A lap that was under way when the record began is not timed. */
function bestLap(rounds: readonly RaceScene[], seat: Seat): number | undefined {
  const crossings = rounds.flatMap((round, index) =>
    incidentsOf(round, seat).flatMap(({ kind }) => (kind === 'lap' ? index + 1 : [])),
  );
  const startsOnGrid = rounds[0] && carOf(rounds[0].before, seat).at < 0;
  const marks = startsOnGrid ? [0, ...crossings] : crossings;
  const times = marks.slice(1).map((mark, index) => mark - (marks[index] ?? 0));
  return times.length > 0 ? Math.min(...times) : undefined;
}
