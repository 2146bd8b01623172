import { uniqBy } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { topMenu, type Choice, type Menu } from '../../../../engine/presenter.js';
import { cellsWithin, columnOf, distance, rowOf, type Cell } from '../../rules/cells.js';
import { checkBuild, checkSortie } from '../../rules/checking.js';
import { priceOf } from '../../rules/ledger.js';
import { isIdle, orderOf, ordersFor, shipsByCell, type Build, type ShipOrders } from '../../rules/model.js';
import { shownId, type Ship } from '../../rules/ships.js';
import { describeShip } from '../echo.js';
import { writeForShip } from '../write.js';
import { back, cellChoices, type MenuContext } from './choices.js';

const mostRepairChoices = 20;
const arrows = ['↙↓↘', '← →', '↖↑↗'];

type Changes = Partial<ShipOrders>;

/** What one ship's menus are made from. */
interface ShipContext extends MenuContext {
  readonly ship: Ship;
  readonly orders: ShipOrders;
  /** The builds that are placed beside this ship, which its move may leave behind. */
  readonly builds: readonly Build[];
  /** What its orders may cost, with those of the other ships as they are. */
  readonly allowance: number;
  /** The facts that every prompt has. */
  readonly facts: { readonly ship: string; readonly orders: string; readonly left: number };
}

/** The menu `ship`, `move`, `fire` or `repair` of one ship. */
export function shipMenu(menu: MenuContext, ship: Ship, topic: string): Menu | undefined {
  const { position, seat, order, left, say } = menu;
  const orders = ordersFor(ship.id, order);
  const facts = { ship: shownId(ship.id, say.language), orders: describeShip(ship, orders, say), left };
  const ownBuilds = order.builds.filter(({ station }) => station === ship.id);
  const builds = uniqBy(ownBuilds, ({ on }) => on);
  const allowance = left + priceOf(position, seat, orderOf([orders]));
  const context = { ...menu, ship, orders, builds, allowance, facts };
  if (topic === 'move') return moveMenu(context);
  if (topic === 'fire') return fireMenu(context);
  if (topic === 'repair') return repairMenu(context);
  return topic === 'ship' ? overview(context) : undefined;
}

function overview(context: ShipContext): Menu {
  const { ship, orders, facts, say } = context;
  const opener = (key: string, label: string, isUseful: boolean): Choice[] =>
    isUseful ? [{ key, label, opens: `${key}:${ship.id}` }] : [];
  const none = { to: undefined, targets: [], repair: 0 };
  return {
    prompt: say('wars-order-menu-ship', facts),
    choices: [
      ...opener('move', say('wars-order-menu-move'), orders.to !== undefined || ends(context).length > 0),
      ...opener('fire', say('wars-order-menu-fire'), orders.targets.length > 0 || aims(context).length > 0),
      ...opener('repair', say('wars-order-menu-repair'), repairChoices(context).length > 0),
      ...(isIdle(orders) ? [] : offer(context, 'cancel', say('wars-order-menu-cancel', facts), none)),
      { key: 'back', label: say('wars-order-menu-other-ships'), opens: topMenu },
    ],
  };
}

function moveMenu(context: ShipContext): Menu {
  const { ship, orders, column, facts, say } = context;
  const topic = `move:${ship.id}`;
  const moveTo = (to: Cell): Choice => {
    const arrow =
      arrows[Math.sign(rowOf(to) - rowOf(ship.at)) + 1]?.[Math.sign(columnOf(to) - columnOf(ship.at)) + 1];
    return change(context, to, `${labelOf(context, to)} · ${arrow ?? ''}${distance(ship.at, to)}`, { to });
  };
  const stay = say('wars-order-menu-stay', { at: ship.at });
  return {
    prompt: say(orders.targets.length > 0 ? 'wars-order-menu-where-firing' : 'wars-order-menu-where', facts),
    choices: [
      ...cellChoices(context, ends(context), topic, moveTo),
      ...(orders.to === undefined ? [] : offer(context, 'stay', stay, { to: undefined })),
      back(context, column === undefined ? `ship:${ship.id}` : topic),
    ],
  };
}

/** A press adds one missile. The menu stays open until the salvo is full. */
function fireMenu(context: ShipContext): Menu {
  const { position, ship, orders, column, facts, say } = context;
  const { salvo } = position.options.classes[ship.class];
  const { targets } = orders;
  const topic = `fire:${ship.id}`;
  const room = salvo - targets.length;
  const aimAt = (cell: Cell): Choice => ({
    ...change(context, cell, labelOf(context, cell), { targets: [...targets, cell] }),
    ...(room > 1 && { opens: column === undefined ? topic : `${topic}:${column}` }),
  });
  const cells = aims(context);
  const listed = cellChoices(context, cells, topic, aimAt);
  const likely = cells.filter((cell) => enemiesOn(context, cell).length > 0 || targets.includes(cell));
  const shortcuts = listed.some((choice) => choice.text !== undefined) ? [] : likely.slice(0, 20).map(aimAt);
  const fill = (cell: Cell): Choice[] =>
    offer(context, `fill:${cell}`, say('wars-order-menu-fill', { cell, room }), {
      targets: [...targets, ...Array<Cell>(room).fill(cell)],
    });
  const clear = offer(context, 'clear', say('wars-order-menu-no-fire'), { targets: [] });
  return {
    prompt: say('wars-order-menu-targets', { ...facts, aimed: targets.length, salvo }),
    choices: [
      ...(room > 1 ? targets.slice(-1).flatMap(fill) : []),
      ...shortcuts,
      ...listed,
      ...(targets.length > 0 ? clear.map((choice) => ({ ...choice, opens: topic })) : []),
      back(context, column === undefined ? `ship:${ship.id}` : topic),
    ],
  };
}

function repairMenu(context: ShipContext): Menu {
  const { ship, facts, say } = context;
  return {
    prompt: say('wars-order-menu-how-much', facts),
    choices: [...repairChoices(context), back(context, `ship:${ship.id}`)],
  };
}

function repairChoices(context: ShipContext): Choice[] {
  const { position, ship, orders, say } = context;
  const room = position.options.classes[ship.class].shields - ship.shields;
  return range(0, room + 1)
    .filter((units) => units !== orders.repair && (units < mostRepairChoices || units === room))
    .flatMap((units) => {
      const facts = { units, after: ship.shields + units, cost: units * position.options.prices.shield };
      return offer(context, `units:${units}`, say('wars-order-menu-units', facts), { repair: units });
    });
}

function ends(context: ShipContext): Cell[] {
  const { position, ship } = context;
  return cellsWithin(position.options.classes[ship.class].speed, [ship.at], position.options.size).filter(
    (to) => to !== ship.at && allows(context, { to }),
  );
}

function aims(context: ShipContext): Cell[] {
  const { position, ship, orders } = context;
  const figures = position.options.classes[ship.class];
  return cellsWithin(figures.speed + figures.range, [ship.at], position.options.size).filter((cell) =>
    allows(context, { targets: [...orders.targets, cell] }),
  );
}

/** "F6 · enemy CR1 · ×2" */
function labelOf(context: ShipContext, cell: Cell): string {
  const { orders, say } = context;
  const enemies = enemiesOn(context, cell).map(({ id }) => shownId(id, say.language));
  const aimed = orders.targets.filter((target) => target === cell).length;
  return [
    cell,
    ...(enemies.length > 0 ? [say('wars-order-menu-enemy', { ships: enemies.slice(0, 3).join(' ') })] : []),
    ...(aimed > 0 ? [say('wars-order-menu-aimed', { aimed })] : []),
  ].join(' · ');
}

function enemiesOn({ position, seat }: ShipContext, cell: Cell): Ship[] {
  return position.fleets.flatMap((fleet) => (fleet.seat === seat ? [] : (shipsByCell(fleet)[cell] ?? [])));
}

/** The rest of the order is legal already, so only this ship, what it builds and the purse are checked. */
function allows({ position, seat, orders, builds, allowance }: ShipContext, changes: Changes): boolean {
  const changed = { ...orders, ...changes };
  const own = orderOf([changed]);
  return (
    checkSortie(position, seat, changed).ok &&
    builds.every((build) => checkBuild(position, seat, build, own).ok) &&
    priceOf(position, seat, own) <= allowance
  );
}

function offer(context: ShipContext, key: string, label: string, changes: Changes): Choice[] {
  return allows(context, changes) ? [change(context, key, label, changes)] : [];
}

function change({ ship, orders, say }: ShipContext, key: string, label: string, changes: Changes): Choice {
  const text = writeForShip(ship.id, orderOf([{ ...orders, ...changes }]), say.language);
  return { key, label, text, opens: `ship:${ship.id}` };
}
