// The tables of a race and of a championship.
import { mean, sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { heading, line, table, type Block, type Passage } from '../../../language/passage.js';
import type { KeyTaking, Say } from '../../../language/phrase.js';
import type { Incident, RaceScene } from '../rules/event.js';
import type { Options, Team } from '../rules/options.js';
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
import { cellOf } from '../rules/track.js';

type Column = readonly [heading: string, valueOf: (car: Car) => number | string];

/** The points once the race is over, and until then the running order. */
export function standings(position: Position, say: Say): Passage {
  const { options, cars } = position;
  if (cars.some(isRunning)) return carTable(position, progressColumns(options, say));
  const points = say('race-column-points');
  const drivers = carTable(position, [
    [points, (car) => (car.place ? pointsOf(options, car) : say('race-status', { status: car.status }))],
  ]);
  const teams = teamScores(position).map((team, index) => [
    rowName(index + 1, team.name),
    String(team.points),
  ]);
  return teams.length === 0 ? drivers : [...drivers, table([[say('race-column-team'), points], ...teams])];
}

/** A row for each car, in the order of the race. */
function carTable(position: Position, columns: readonly Column[]): Passage {
  const rows = classification(position).map((car, index) => [
    rowName(car.status === 'retired' ? '–' : index + 1, car.seat),
    ...columns.map(([, valueOf]) => String(valueOf(car))),
  ]);
  return [table([['', ...columns.map(([heading]) => heading)], ...rows])];
}

function progressColumns(options: Options, say: Say): Column[] {
  const { mode, energy, laps, track } = options;
  const whereIs = ({ status, at }: Car): number | string =>
    status === 'racing' ? cellOf(track, at) : say('race-status', { status });
  const columns: Column[] = [[say('race-column-cell'), whereIs]];
  if (laps > 1) columns.unshift([say('race-column-lap'), (car) => `${lapOf(car, options)}/${laps}`]);
  if (energy) columns.push([say('race-column-energy'), (car) => car.energy]);
  if (mode === 'simulator') {
    columns.push(
      [say('race-column-gear'), (car) => car.gear],
      [say('race-column-damage'), (car) => car.damage],
    );
  }
  return columns;
}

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

interface Standing {
  readonly name: string;
  readonly points: number;
  /** How often it came first, second, and so on. */
  readonly places: readonly number[];
  /** The rank of its best car in the last race. */
  readonly latest: number;
}

export function championship(finishes: readonly Position[], isOver: boolean, say: Say): Passage {
  const last = finishes.at(-1);
  if (!last) return [];
  const alone = last.cars.map(({ seat }) => ({ name: seat, cars: [seat] }));
  const drivers = standingsOf(alone, finishes, last);
  const teams = standingsOf(last.options.teams, finishes, last);
  const champion = (key: KeyTaking<'name'>, [best]: readonly Standing[]): Block[] =>
    isOver && best ? [line(say(key, { name: best.name }))] : [];
  return [
    heading(say(isOver ? 'race-season-over' : 'race-season-so-far', { races: finishes.length })),
    tableOf(say('race-column-driver'), drivers, say),
    ...(teams.length > 0 ? [tableOf(say('race-column-team'), teams, say)] : []),
    ...champion('race-champion', drivers),
    ...champion('race-champion-team', teams),
  ];
}

function standingsOf(entrants: readonly Team[], finishes: readonly Position[], last: Position): Standing[] {
  return entrants
    .map(({ name, cars }) => {
      const results = finishes.flatMap((finish) =>
        finish.cars
          .filter(({ seat }) => cars.includes(seat))
          .map((car) => ({ place: car.place, points: pointsOf(finish.options, car) })),
      );
      return {
        name,
        points: sumBy(results, ({ points }) => points),
        places: last.cars.map((_, index) => results.filter(({ place }) => place === index + 1).length),
        latest: classification(last).findIndex(({ seat }) => cars.includes(seat)),
      };
    })
    .sort((a, b) => b.points - a.points || countback(a, b) || a.latest - b.latest);
}

/** A tie on points goes to the one with more wins, then more second places, and so on. */
function countback(a: Standing, b: Standing): number {
  return b.places.map((count, index) => count - (a.places[index] ?? 0)).find((lead) => lead !== 0) ?? 0;
}

function tableOf(title: string, standings: readonly Standing[], say: Say): Block {
  return table([
    [title, say('race-column-wins'), say('race-column-points')],
    ...standings.map(({ name, places: [wins = 0], points }, index) => [
      rowName(index + 1, name),
      String(wins),
      String(points),
    ]),
  ]);
}

const widestInTable = 12;

/** A table's first column, cut in the middle to suit a phone: team-mates' names differ at the end. */
function rowName(rank: number | string, name: string): string {
  const letters = Array.from(name);
  const cut =
    letters.length > widestInTable
      ? [...letters.slice(0, widestInTable - 3), '…', ...letters.slice(-2)]
      : letters;
  return `${String(rank).padStart(2)} ${cut.join('')}`;
}
