import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import type { Cell } from './cells.js';
import { eventsOf, type Attacker, type EventOf } from './events.js';
import { endCellOf, fleetsStillIn, pass } from './model.js';
import { salvoOf, shortestRoute } from './route.js';
import type { Ship } from './ships.js';
import { allAtOnce, type Turn } from './turn.js';

/** W13. */
export function repair(turn: Turn): Turn {
  return allAtOnce(turn, (fleet, order) => {
    const events = fleet.ships.flatMap(({ id, at, shields }): EventOf<'repaired'>[] => {
      const units = order.repairs.find(({ ship }) => ship === id)?.units;
      if (!units) return [];
      return [{ kind: 'repaired', seat: fleet.seat, ship: id, at, before: shields, after: shields + units }];
    });
    return { fleet: { ...fleet, ships: withShields(fleet.ships, events) }, events };
  });
}

/** W14. The missiles leave on the way, and land in the next step. */
export function move(turn: Turn): Turn {
  const { options, fleets } = turn.position;

  return allAtOnce(turn, (fleet, order) => {
    const enemyCells = new Set<Cell>(
      fleets
        .filter((enemy) => enemy !== fleet)
        .flatMap(({ seat, ships }) => ships.map((ship) => endCellOf(ship, turn.orders.get(seat) ?? pass))),
    );
    const events = fleet.ships.flatMap((ship): EventOf<'flew'>[] => {
      const sortie = order.sorties.find((each) => each.ship === ship.id);
      const route = sortie && shortestRoute(ship, sortie, options);
      if (!route || route.length + sortie.targets.length === 0) return [];
      const shots = salvoOf(sortie.targets).map((shot) => ({ ...shot, hitEnemy: enemyCells.has(shot.at) }));
      return [{ kind: 'flew', seat: fleet.seat, ship: ship.id, route, shots }];
    });
    const ships = fleet.ships.map((ship) => ({ ...ship, at: endCellOf(ship, order) }));
    return { fleet: { ...fleet, ships }, events };
  });
}

/** W15 and W16. */
export function fire(turn: Turn): Turn {
  const { classes, friendlyFire } = turn.position.options;
  const missiles = eventsOf(turn.events, 'flew').flatMap(({ seat, ship, shots }) =>
    shots.map(({ at, missiles: hits }) => ({ at, attacker: { seat, ship, hits } })),
  );

  return allAtOnce(turn, (fleet) => {
    const { seat } = fleet;
    const events = fleet.ships.flatMap(({ id, class: shipClass, at, shields }): EventOf<'hit'>[] => {
      const by = missiles
        .filter((missile) => missile.at === at && (friendlyFire || missile.attacker.seat !== seat))
        .map(({ attacker }) => attacker);
      if (by.length === 0) return [];
      const left = shields - sumBy(by, ({ hits }) => hits);
      const hit = { kind: 'hit', seat, ship: id, at, by, before: shields, after: Math.max(0, left) } as const;
      if (left >= 0) return [hit];
      const scorers = scorersOf(turn, seat, by);
      return [{ ...hit, wreck: { scorers, share: classes[shipClass].cost / scorers.length } }];
    });
    return { fleet: { ...fleet, ships: withShields(fleet.ships, events) }, events };
  });
}

/** W17, and the scores of W21. */
export function removeWrecks(turn: Turn): Turn {
  const wrecks = eventsOf(turn.events, 'hit').flatMap(({ seat, ship, wreck }) =>
    wreck ? [{ seat, ship, ...wreck }] : [],
  );

  return allAtOnce(turn, (fleet) => {
    const { seat } = fleet;
    const ships = fleet.ships.filter(
      ({ id }) => !wrecks.some((wreck) => wreck.seat === seat && wreck.ship === id),
    );
    const score = fleet.score + sumBy(wrecks, ({ scorers, share }) => (scorers.includes(seat) ? share : 0));
    if (ships.length > 0) return { fleet: { ...fleet, ships, score }, events: [] };
    const out = { turn: turn.start.turn, how: 'destroyed' } as const;
    return { fleet: { ...fleet, ships, score, out }, events: [{ kind: 'out', seat }] };
  });
}

/** W21: the enemies who hit the ship, or else all who began the turn. */
function scorersOf(turn: Turn, owner: Seat, attackers: readonly Attacker[]): Seat[] {
  const enemies = fleetsStillIn(turn.start)
    .map(({ seat }) => seat)
    .filter((seat) => seat !== owner);
  const hitters = enemies.filter((enemy) => attackers.some(({ seat }) => seat === enemy));
  return hitters.length > 0 ? hitters : enemies;
}

function withShields(ships: readonly Ship[], changes: readonly EventOf<'repaired' | 'hit'>[]): Ship[] {
  return ships.map((ship) => ({
    ...ship,
    shields: changes.find((change) => change.ship === ship.id)?.after ?? ship.shields,
  }));
}
