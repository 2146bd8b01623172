// What it means to do the same again. Only the cells of the last turn are known, not the words that gave them.
import { minBy, uniq } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { PastOrder, Seat } from '../../../../engine/rules.js';
import { columnOf, isInZone, rowOf, stepFrom, straightLine, type Cell } from '../../rules/cells.js';
import { endCellOf, findShip, fleetOf, ordersFor, type Order, type Position } from '../../rules/model.js';
import { endArea, enemiesOf, type Enemy } from '../../rules/reach.js';
import type { Ship } from '../../rules/ships.js';
import type { Course, Gunnery } from './intent.js';

export class LastTurn {
  readonly #enemies;

  constructor(
    private readonly played: PastOrder<Position, Order>,
    private readonly now: Position,
    private readonly seat: Seat,
  ) {
    this.#enemies = enemiesOf(played.position, seat).map((was) => ({
      was,
      area: endArea(was, now.options),
      is: this.#survivor(was),
    }));
  }

  /** The ship as that turn found it, unless it has been built since. */
  earlier(ship: Ship): Ship | undefined {
    return findShip(fleetOf(this.played.position, this.seat), ship.id);
  }

  /** As far again, in the same direction. */
  courseOf(ship: Ship): Course {
    const was = this.earlier(ship) ?? ship;
    const [from, to] = [was.at, endCellOf(was, this.played.order)];
    const end = stepFrom(
      ship.at,
      columnOf(to) - columnOf(from),
      rowOf(to) - rowOf(from),
      this.now.options.size,
    );
    return end === undefined ? { kind: 'hopeless', obstacle: 'off-board' } : { kind: 'exact', end };
  }

  /** The same cells, unless they were aimed at a ship that has moved: then as many missiles at that ship. */
  gunneryOf(ship: Ship, secret: () => string): Gunnery | undefined {
    const { targets } = ordersFor(ship.id, this.played.order);
    if (targets.length === 0) return undefined;
    const cells = uniq(targets);
    const quarry = this.#quarryOf(cells);
    if (!quarry || quarry.is?.ship.at === quarry.was.ship.at) return { kind: 'exact', targets };
    if (!quarry.is) return { kind: 'hopeless', obstacle: 'target-gone' };
    return {
      kind: cells.length === 1 && targets.length > 1 ? 'focus' : 'spread',
      area: endArea(quarry.is, this.now.options),
      missiles: targets.length,
      secret: secret(),
    };
  }

  /** Of the enemies that could have ended on every one of the cells, the one that stood nearest to them. */
  #quarryOf(cells: readonly Cell[]): { was: Enemy; is: Enemy | undefined } | undefined {
    const exposed = this.#enemies.filter(({ area }) => cells.every((cell) => isInZone(cell, area)));
    return minBy(exposed, ({ was }) => sumBy(cells, (cell) => straightLine(cell, was.ship.at)));
  }

  #survivor(was: Enemy): Enemy | undefined {
    const fleet = fleetOf(this.now, was.fleet.seat);
    const ship = findShip(fleet, was.ship.id);
    return ship && { ship, fleet };
  }
}
