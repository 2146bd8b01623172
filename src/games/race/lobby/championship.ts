import { sumBy } from 'es-toolkit/math';
import { heading, line, table, type Block, type Passage } from '../../../language/passage.js';
import type { KeyTaking, Say } from '../../../language/phrase.js';
import type { Team } from '../rules/options.js';
import { classification, pointsOf, type Position } from '../rules/position.js';
import { rowName } from '../text/names.js';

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
