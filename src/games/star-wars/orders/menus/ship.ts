import { range } from 'es-toolkit/math';
import { topMenu, type Choice, type Menu } from '../../../../engine/presenter.js';
import { cellsWithin, columnOf, distance, rowOf, type Cell } from '../../rules/cells.js';
import { checkBuild, checkSortie } from '../../rules/checking.js';
import { priceOf } from '../../rules/ledger.js';
import { shownId, type Ship } from '../../rules/ships.js';
import { describeShip } from '../describe.js';
import { asOrder, isIdle, ordersFor, type ShipOrders } from '../parts.js';
import { writeForShip } from '../write.js';
import { back, cellChoices, type Desk } from './choices.js';

const mostRepairChoices = 20;
const arrows = ['↙↓↘', '← →', '↖↑↗'];

/** One ship at the desk: what it is to do so far, and how that may be changed. */
interface Bridge extends Desk {
  readonly ship: Ship;
  readonly orders: ShipOrders;
  /** The facts that every prompt has. */
  readonly facts: { readonly ship: string; readonly orders: string; readonly left: number };
}

/** The menu `ship`, `move`, `fire` or `repair` of one ship. */
export function shipMenu(
  desk: Desk,
  ship: Ship,
  topic: string,
  column: string | undefined,
): Menu | undefined {
  const orders = ordersFor(ship.id, desk.order);
  const facts = {
    ship: shownId(ship.id, desk.say.language),
    orders: describeShip(ship, orders, desk.say),
    left: desk.left,
  };
  const bridge = { ...desk, ship, orders, facts };
  if (topic === 'move') return moveMenu(bridge, column);
  if (topic === 'fire') return fireMenu(bridge, column);
  if (topic === 'repair') return repairMenu(bridge);
  return topic === 'ship' ? overview(bridge) : undefined;
}

function overview(bridge: Bridge): Menu {
  const { ship, orders, facts, say } = bridge;
  const opener = (key: string, label: string, isUseful: boolean): Choice[] =>
    isUseful ? [{ key, label, opens: `${key}:${ship.id}` }] : [];
  const none = { to: undefined, targets: [], repair: 0 };
  return {
    prompt: say('wars-order-menu-ship', facts),
    choices: [
      ...opener('move', say('wars-order-menu-move'), orders.to !== undefined || ends(bridge).length > 0),
      ...opener('fire', say('wars-order-menu-fire'), orders.targets.length > 0 || aims(bridge).length > 0),
      ...opener('repair', say('wars-order-menu-repair'), repairChoices(bridge).length > 0),
      ...(isIdle(orders) ? [] : offer(bridge, 'cancel', say('wars-order-menu-cancel', facts), none)),
      { key: 'back', label: say('wars-order-menu-other-ships'), opens: topMenu },
    ],
  };
}

function moveMenu(bridge: Bridge, column: string | undefined): Menu {
  const { ship, orders, facts, say } = bridge;
  const topic = `move:${ship.id}`;
  const moveTo = (to: Cell): Choice => {
    const arrow =
      arrows[Math.sign(rowOf(to) - rowOf(ship.at)) + 1]?.[Math.sign(columnOf(to) - columnOf(ship.at)) + 1];
    return change(bridge, to, `${labelOf(bridge, to)} · ${arrow ?? ''}${distance(ship.at, to)}`, { to });
  };
  const stay = say('wars-order-menu-stay', { at: ship.at });
  return {
    prompt: say(orders.targets.length > 0 ? 'wars-order-menu-where-firing' : 'wars-order-menu-where', facts),
    choices: [
      ...cellChoices(bridge, ends(bridge), { topic, column }, moveTo),
      ...(orders.to === undefined ? [] : offer(bridge, 'stay', stay, { to: undefined })),
      back(bridge, column === undefined ? `ship:${ship.id}` : topic),
    ],
  };
}

/** A press adds one missile. The menu stays open until the salvo is full. */
function fireMenu(bridge: Bridge, column: string | undefined): Menu {
  const { position, ship, orders, facts, say } = bridge;
  const { salvo } = position.options.classes[ship.class];
  const { targets } = orders;
  const topic = `fire:${ship.id}`;
  const room = salvo - targets.length;
  const aimAt = (cell: Cell): Choice => ({
    ...change(bridge, cell, labelOf(bridge, cell), { targets: [...targets, cell] }),
    ...(room > 1 && { opens: column === undefined ? topic : `${topic}:${column}` }),
  });
  const cells = aims(bridge);
  const listed = cellChoices(bridge, cells, { topic, column }, aimAt);
  const likely = cells.filter((cell) => enemiesOn(bridge, cell).length > 0 || targets.includes(cell));
  const shortcuts = listed.some((choice) => choice.text !== undefined) ? [] : likely.slice(0, 20).map(aimAt);
  const fill = (cell: Cell): Choice[] =>
    offer(bridge, `fill:${cell}`, say('wars-order-menu-fill', { cell, room }), {
      targets: [...targets, ...Array<Cell>(room).fill(cell)],
    });
  const clear = offer(bridge, 'clear', say('wars-order-menu-no-fire'), { targets: [] });
  return {
    prompt: say('wars-order-menu-targets', { ...facts, aimed: targets.length, salvo }),
    choices: [
      ...(room > 1 ? targets.slice(-1).flatMap(fill) : []),
      ...shortcuts,
      ...listed,
      ...(targets.length > 0 ? clear.map((choice) => ({ ...choice, opens: topic })) : []),
      back(bridge, column === undefined ? `ship:${ship.id}` : topic),
    ],
  };
}

function repairMenu(bridge: Bridge): Menu {
  const { ship, facts, say } = bridge;
  return {
    prompt: say('wars-order-menu-how-much', facts),
    choices: [...repairChoices(bridge), back(bridge, `ship:${ship.id}`)],
  };
}

function repairChoices(bridge: Bridge): Choice[] {
  const { position, ship, orders, say } = bridge;
  const room = position.options.classes[ship.class].shields - ship.shields;
  return range(0, room + 1)
    .filter((units) => units !== orders.repair && (units < mostRepairChoices || units === room))
    .flatMap((units) => {
      const facts = { units, after: ship.shields + units, cost: units * position.options.prices.shield };
      return offer(bridge, `units:${units}`, say('wars-order-menu-units', facts), { repair: units });
    });
}

function ends(bridge: Bridge): Cell[] {
  const { position, ship } = bridge;
  return cellsWithin(position.options.classes[ship.class].speed, [ship.at], position.options.size).filter(
    (to) => to !== ship.at && allows(bridge, { to }),
  );
}

function aims(bridge: Bridge): Cell[] {
  const { position, ship, orders } = bridge;
  const figures = position.options.classes[ship.class];
  return cellsWithin(figures.speed + figures.range, [ship.at], position.options.size).filter((cell) =>
    allows(bridge, { targets: [...orders.targets, cell] }),
  );
}

/** "F6 · enemy CR1 · ×2" */
function labelOf(bridge: Bridge, cell: Cell): string {
  const { orders, say } = bridge;
  const enemies = enemiesOn(bridge, cell).map(({ id }) => shownId(id, say.language));
  const aimed = orders.targets.filter((target) => target === cell).length;
  return [
    cell,
    ...(enemies.length > 0 ? [say('wars-order-menu-enemy', { ships: enemies.slice(0, 3).join(' ') })] : []),
    ...(aimed > 0 ? [say('wars-order-menu-aimed', { aimed })] : []),
  ].join(' · ');
}

function enemiesOn({ position, seat }: Bridge, cell: Cell): Ship[] {
  return position.fleets.flatMap((fleet) =>
    fleet.seat === seat ? [] : fleet.ships.filter(({ at }) => at === cell),
  );
}

/** The rest of the order is legal already, so only this ship, what it builds and the purse are checked. */
function allows({ position, seat, order, orders, left }: Bridge, changes: Partial<ShipOrders>): boolean {
  const changed = { ...orders, ...changes };
  const own = asOrder(changed);
  return (
    checkSortie(position, seat, changed).ok &&
    order.builds.every(
      (build) => build.station !== orders.ship || checkBuild(position, seat, build, own).ok,
    ) &&
    priceOf(position, seat, own) - priceOf(position, seat, asOrder(orders)) <= left
  );
}

function offer(bridge: Bridge, key: string, label: string, changes: Partial<ShipOrders>): Choice[] {
  return allows(bridge, changes) ? [change(bridge, key, label, changes)] : [];
}

function change(
  { ship, orders, say }: Bridge,
  key: string,
  label: string,
  changes: Partial<ShipOrders>,
): Choice {
  const text = writeForShip(ship.id, asOrder({ ...orders, ...changes }), say.language);
  return { key, label, text, opens: `ship:${ship.id}` };
}
