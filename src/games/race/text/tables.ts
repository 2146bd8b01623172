// The tables of a race.
import { compact } from 'es-toolkit/array';
import { mean, sumBy } from 'es-toolkit/math';
import { resultAt, type GameResult, type Side } from '../../../engine/result.js';
import type { Seat } from '../../../engine/rules.js';
import type { Cell } from '../../../language/columns.js';
import type { MarkedName } from '../../../language/names.js';
import { line, table, type Block, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import type { Incident, RaceScene } from '../rules/event.js';
import { driversResult, placing, without } from '../rules/placing.js';
import {
  carOf,
  classification,
  isRunning,
  lapOf,
  pointsOf,
  teamScores,
  type Car,
  type Position,
} from '../rules/position.js';
import { overtakenBy } from './headlines.js';
import { labelsOf, markedName } from './marks.js';
import { cellFigure, isOnGrid } from './spots.js';

type Column = readonly [heading: string, valueOf: (car: Car) => number | string];
type Rank = number | typeof nothing;

interface Row extends MarkedName {
  readonly rank: Rank | undefined;
  readonly figures: readonly string[];
}

const nothing = '–';

/** The points once the race is over, and until then the running order. */
export function tally({ after, result }: RaceScene, say: Say): Passage {
  const seats = after.cars.map(({ seat }) => seat);
  const byPlay = resultAt(placing, after, { seats, left: result?.left ?? [] });
  if (byPlay) return standings(after, byPlay, say);
  const rankOf = (car: Car, index: number): Rank => (car.status === 'retired' ? nothing : index + 1);
  return [...carTable(after, progressColumns(after, say), say, rankOf), ...holdUps(after, say)];
}

export function standings(position: Position, result: GameResult, say: Say): Passage {
  if (result.end === 'abort') return carTable(position, progressColumns(position, say), say);
  const scored = without(position, result.left);
  const drivers = driversResult(position, result);
  const rowOf = (side: Side, figure: string): Row => ({
    rank: side.place,
    ...markedName(position, side, say),
    figures: [figure],
  });
  const driverRow = (side: Side): Row => {
    const car = carOf(scored, side.name);
    if (side.hasLeft) return rowOf(side, say('race-left'));
    if (car.status !== 'retired') return rowOf(side, String(pointsOf(scored.options, car)));
    // R30: a retired car has no place, but it wins if all who did better have left.
    const rank = drivers.winners.includes(side.name) ? side.place : nothing;
    return { ...rowOf(side, say('race-status', { status: car.status })), rank };
  };
  const scores = teamScores(scored);
  const teamRow = (side: Side): Row =>
    rowOf(
      side,
      side.hasLeft ? say('race-left') : String(scores.find(({ name }) => name === side.name)?.points ?? 0),
    );
  const points = say('race-column-points');
  return [
    rankedTable(['', points], drivers.sides.map(driverRow)),
    ...(scores.length > 0 ? [rankedTable([say('race-column-team'), points], result.sides.map(teamRow))] : []),
  ];
}

/** A row for each car, in the order of the race. That need not be the result's order, so by default it has no numbers. */
function carTable(
  position: Position,
  columns: readonly Column[],
  say: Say,
  rankOf?: (car: Car, index: number) => Rank,
): Passage {
  const rows = classification(position).map((car, index) => ({
    rank: rankOf?.(car, index),
    ...markedName(position, { name: car.seat, seats: [car.seat] }, say),
    figures: columns.map(([, valueOf]) => String(valueOf(car))),
  }));
  return [rankedTable(['', ...columns.map(([heading]) => heading)], rows)];
}

/** The table gives the cells of cars that are held up, so these lines say what holds them. */
function holdUps(position: Position, say: Say): Passage {
  const labelOf = labelsOf(position, say);
  const notes = (['pit', 'crashed', 'off', 'garage'] as const).flatMap((status) => {
    const cars = classification(position).flatMap((car) => (car.status === status ? labelOf(car.seat) : []));
    return cars.length > 0 ? say('race-held-up', { status, cars }) : [];
  });
  return notes.length > 0 ? [line(notes.join(' '))] : [];
}

/** Gears and damage are left out while nobody has any. */
function progressColumns({ options, cars }: Position, say: Say): Column[] {
  const { energy, laps, track } = options;
  const whereIs = (car: Car): string => {
    if (!isRunning(car)) return say('race-status', { status: car.status });
    return isOnGrid(car) ? say('race-grid') : cellFigure(car, track, say);
  };
  const whileRunning = (figure: 'energy' | 'gear' | 'damage'): Column => [
    say(`race-column-${figure}`),
    (car) => (isRunning(car) ? car[figure] : nothing),
  ];
  const anyHas = (figure: 'gear' | 'damage'): boolean =>
    cars.some((car) => isRunning(car) && car[figure] > 0);
  return compact<Column | false>([
    laps > 1 && [say('race-column-lap'), (car) => `${lapOf(car, options)}/${laps}`],
    [say('race-column-cell'), whereIs],
    energy && whileRunning('energy'),
    anyHas('gear') && whileRunning('gear'),
    anyHas('damage') && whileRunning('damage'),
  ]);
}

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
    ...carTable(
      last,
      [
        [
          say('race-column-overtakes'),
          ({ seat }) => sumBy(rounds, (round) => overtakenBy(round, seat).length),
        ],
        [say('race-column-best-lap'), ({ seat }) => bestLap(rounds, seat) ?? nothing],
        [say('race-column-die'), ({ seat }) => meanDie(seat)],
      ],
      say,
    ),
    line(say('race-statistics-key')),
  ];
}

function incidentsOf({ events }: RaceScene, seat: Seat): Incident[] {
  return events.flatMap((event) => (event.seat === seat ? event.incidents : []));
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

/** Each row begins as on the board's scoreboard: place, mark, name. */
export function rankedTable(headings: readonly string[], rows: readonly Row[]): Block {
  const digits = Math.max(...rows.map(({ rank = '' }) => String(rank).length));
  const cellsOf = ({ rank, mark, name, figures }: Row): Cell[] => [
    { mark: rank === undefined ? mark : `${String(rank).padStart(digits)} ${mark}`, name },
    ...figures,
  ];
  return table([headings, ...rows.map(cellsOf)]);
}
