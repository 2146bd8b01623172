// What each lesson might ask the learner to do. Nothing here is checked: `lessons.ts` tries each on the real menus.
import { minBy } from 'es-toolkit/array';
import type { Say } from '../../../language/phrase.js';
import { countShips, readyFleets } from '../orders/ready-fleets.js';
import { cellsWithin, nearest, straightLine, type Cell } from '../rules/cells.js';
import { enemyCells, lostShields, shipsByClass, type Fleet, type Position } from '../rules/model.js';
import { enemiesOf, type Enemy } from '../rules/reach.js';
import { shownId, type Ship } from '../rules/ships.js';

export interface Exercise {
  /** The keys of the choices to tap, from the screen that My orders opens. */
  readonly keys: readonly string[];
  /** The same in words. By default it is the order that the taps make, written out. */
  readonly typed?: string;
}

export interface Classroom {
  readonly position: Position;
  readonly fleet: Fleet;
  readonly say: Say;
}

export type Topic = keyof typeof exercises;

/** For each topic, the best exercise first. */
export const exercises = { fleet: buy, move, suggest, fire, repair, build, aim };

function buy({ position, say }: Classroom): Exercise[] {
  return readyFleets(position.options).map(({ name, builds }) => ({
    keys: [name],
    typed: countShips(builds, say),
  }));
}

/** Two ships show how the next comes up by itself. */
function move({ position, fleet }: Classroom): Exercise[] {
  const { classes, size } = position.options;
  const enemies = enemyCells(position, fleet);
  const ends: Cell[] = [];
  for (const { at, class: shipClass } of fleet.ships.slice(0, 2)) {
    const quarry = nearest(at, enemies);
    const free = cellsWithin(classes[shipClass].speed, [at], size).filter((cell) => !ends.includes(cell));
    ends.push(minBy(free, (cell) => straightLine(cell, quarry)) ?? at);
  }
  return [{ keys: ends }, { keys: ends.slice(0, 1) }];
}

function suggest({ say }: Classroom): Exercise[] {
  return [{ keys: ['suggest'], typed: say('wars-practice-type-suggest') }];
}

function fire(classroom: Classroom): Exercise[] {
  const { position, say } = classroom;
  return duels(classroom).map(({ ship, enemy }) => ({
    keys: [...standStill(classroom, ship), `at:${position.fleets.indexOf(enemy.fleet)}:${enemy.ship.id}`],
    typed: say('wars-practice-type-fire', {
      ship: shownId(ship.id, say.language),
      enemy: shownId(enemy.ship.id, say.language),
    }),
  }));
}

function repair(classroom: Classroom): Exercise[] {
  const { position, fleet } = classroom;
  return fleet.ships.flatMap((ship) => {
    const lost = lostShields(ship, position.options);
    return lost > 0 ? { keys: [...standStill(classroom, ship), 'repair', `units:${lost}`] } : [];
  });
}

/** A fleet with no station can build only a station. */
function build({ fleet }: Classroom): Exercise[] {
  const [station] = shipsByClass(fleet).station;
  return [{ keys: ['fleet', 'yard', station ? `+fighter${station.id}` : '+station'] }];
}

/** A whole salvo at the cell where an enemy stands. */
function aim(classroom: Classroom): Exercise[] {
  return duels(classroom).map(({ ship, enemy: { ship: target } }) => {
    const { salvo } = classroom.position.options.classes[ship.class];
    const missiles = salvo > 1 ? [target.at, `fill:${target.at}`] : [target.at];
    return { keys: [...standStill(classroom, ship), 'fire', ...missiles] };
  });
}

/** Each ship against each enemy, in the fleets' order, which has the strongest guns and the slowest targets first. */
function duels({ position, fleet }: Classroom): { ship: Ship; enemy: Enemy }[] {
  return fleet.ships.flatMap((ship) => enemiesOf(position, fleet.seat).map((enemy) => ({ ship, enemy })));
}

/** The way to the screen on which a ship fires or repairs. My orders opens with the first ship's pad. */
function standStill({ fleet }: Classroom, ship: Ship): string[] {
  return ship === fleet.ships[0] ? [ship.at] : ['fleet', ship.id, ship.at];
}
