import { minBy } from 'es-toolkit/array';
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { frontLine, type Sighting } from '../computer/forecast.js';
import { cellsWithin, placeInZone, straightLine, zoneName, type Cell } from '../rules/cells.js';
import { checkOrder } from '../rules/checking.js';
import { isForcedToPass } from '../rules/means.js';
import { fleetOf, pass, setUpTurn, shipsByCell, type Order, type Position } from '../rules/model.js';
import { countShips, readyFleets } from './ready-fleets.js';
import { writeOrder } from './write.js';

export function hint(position: Position, seat: Seat, say: Say): string {
  if (position.turn === setUpTurn) return say('wars-order-hint-fleet', setUpFacts(position, seat, say));
  const fleet = fleetOf(position, seat);
  if (isForcedToPass(position, fleet)) return say('wars-order-forced-pass', { budget: fleet.budget });
  const order =
    example('both', position, seat, say) ??
    example('fire', position, seat, say) ??
    example('move', position, seat, say);
  return order === undefined ? say('wars-order-hint-pass') : say('wars-order-hint', { order });
}

type Kind = 'move' | 'fire' | 'both';

/** A legal order of that kind, if the position allows one. It is made from public facts alone. */
function example(kind: Kind, position: Position, seat: Seat, say: Say): string | undefined {
  for (const sighting of frontLine(position, [fleetOf(position, seat)])) {
    const order = attempt(kind, position, sighting);
    if (order && checkOrder(position, seat, order).ok) return writeOrder(order, say.language);
  }
  return undefined;
}

/** With two examples: a whole fleet by its numbers, and one ship on a cell of its own. */
function setUpFacts(
  position: Position,
  seat: Seat,
  say: Say,
): { budget: number; zone: string; fleet: string; placed: string } {
  const { budget, zone } = fleetOf(position, seat);
  const { options } = position;
  const builds = readyFleets(options)[0]?.builds ?? [];
  const cell = placeInZone(zone, options.size);
  const placed = builds.slice(0, 1).map((build) => `${say('wars-class', { class: build.class })} ${cell}`);
  return { budget, zone: zoneName(zone), fleet: countShips(builds, say), placed: placed.join('') };
}

function attempt(kind: Kind, { options }: Position, { ship, fleet, quarry }: Sighting): Order | false {
  const { speed, range, salvo } = options.classes[ship.class];
  if (salvo === 0 && kind !== 'move') return false;
  const friends = shipsByCell(fleet);
  const towardsEnemy = (reach: number, from: Cell, avoided: Cell): Cell | undefined =>
    minBy(
      cellsWithin(reach, [from], options.size).filter((cell) => cell !== avoided && !friends[cell]),
      (cell) => straightLine(cell, quarry),
    );
  const to = kind === 'fire' ? ship.at : towardsEnemy(speed, ship.at, quarry);
  if (to === undefined) return false;
  if (kind === 'move') return { ...pass, sorties: [{ ship: ship.id, to, targets: [] }] };
  const target = towardsEnemy(range, to, to);
  if (target === undefined) return false;
  const targets = Array<Cell>(Math.min(2, salvo)).fill(target);
  return { ...pass, sorties: [{ ship: ship.id, ...(kind === 'both' && { to }), targets }] };
}
