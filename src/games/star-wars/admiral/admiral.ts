import type { Random } from '../../../engine/random.js';
import type { Level, Seat } from '../../../engine/rules.js';
import { cellsWithin, distance } from '../cells.js';
import { checkOrder } from '../checking.js';
import { fleetOf, pass, setUpTurn, type Order, type Position } from '../model.js';
import { shipClasses } from '../ships.js';

export function admiral(position: Position, seat: Seat, _level: Level, random: Random): Order {
  const { classes, size } = position.options;
  const ifLegal = (order: Order, wider: Order): Order => (checkOrder(position, seat, wider).ok ? wider : order);
  if (position.turn === setUpTurn) {
    return shipClasses.reduce((order, kind) => ifLegal(order, { ...order, builds: [...order.builds, { class: kind }] }), pass);
  }
  const enemies = position.fleets.filter((fleet) => fleet.seat !== seat).flatMap((fleet) => fleet.ships);
  return fleetOf(position, seat).ships.reduce((order, ship) => {
    const { speed, range, salvo } = classes[ship.class];
    const to = random.pick(cellsWithin(speed, [ship.at], size));
    const targets = enemies.map((enemy) => enemy.at).filter((cell) => distance(cell, to) <= range);
    return ifLegal(order, { ...order, sorties: [...order.sorties, { ship: ship.id, to, targets: targets.slice(0, salvo) }] });
  }, pass);
}
