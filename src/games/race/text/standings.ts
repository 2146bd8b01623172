import { table, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import type { Options } from '../rules/options.js';
import { isRunning, lapOf, type Car, type Position } from '../rules/position.js';
import { classification, pointsOf, teamScores } from '../rules/result.js';
import { cellOf } from '../rules/track.js';
import { rowName } from './names.js';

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
export function carTable(position: Position, columns: readonly Column[]): Passage {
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
