import type { Choice, Menu } from '../../../../engine/presenter.js';
import { boundsOf, countCells, isInZone, salvoName, type Area, type Cell } from '../../rules/cells.js';
import { allows, targetsOf } from '../../rules/leeway.js';
import { endCellOf } from '../../rules/model.js';
import { canAnyEndOn, enemyReach } from '../../rules/reach.js';
import { back, padRows } from './choices.js';
import { factsOf, offer, textOf, type ShipContext } from './ship-context.js';

/** The part of `cells` that is worth a missile: where an enemy can end, and where the ship is aiming already. */
function likelyArea({ position, seat, orders }: ShipContext, cells: readonly Cell[]): Area {
  const enemies = enemyReach(position, seat);
  const likely = cells.filter((cell) => canAnyEndOn(cell, enemies));
  return boundsOf(likely.length > 0 ? [...likely, ...orders.targets] : cells);
}

/**
 * A tap only ever adds a missile, so one too many loses nothing. Absent if the ship cannot fire.
 * The pad of `fire` has every cell in reach, and that of `aim` only the likely ones, so that it seldom has to be folded.
 */
export function fireMenu(context: ShipContext, kind: 'aim' | 'fire'): Menu | undefined {
  const { position, fleet, order, ship, orders, say } = context;
  const cells = targetsOf(context);
  if (cells.length === 0) return undefined;
  const { friendlyFire, classes } = position.options;
  const { salvo } = classes[ship.class];
  const { targets } = orders;
  const room = salvo - targets.length;
  const [topic, next] = [`${kind}:${ship.id}`, `next:${ship.id}`];
  const again = { opens: topic, samePad: true };
  const friends = new Set(friendlyFire ? fleet.ships.map((one) => endCellOf(one, order)) : []);

  function aimAt(cell: Cell): Omit<Choice, 'key' | 'label'> | undefined {
    const changes = { targets: [...targets, cell] };
    if (!allows(context, changes)) return undefined;
    const tone = targets.includes(cell) ? 'main' : undefined;
    return {
      text: textOf(context, changes),
      tone: friends.has(cell) ? 'danger' : tone,
      ...(changes.targets.length < salvo ? again : { opens: next }),
    };
  }

  const fill = (cell: Cell): Choice[] =>
    offer(
      context,
      { targets: [...targets, ...Array<Cell>(room).fill(cell)] },
      { key: `fill:${cell}`, label: say('wars-order-menu-fill', { cell, room }), opens: next },
    );
  const reset = { key: 'clear', label: say('wars-order-menu-reset'), ...again };
  const begun = [
    ...(room > 1 ? targets.slice(-1).flatMap(fill) : []),
    ...offer(context, { targets: [] }, { ...reset, tone: room > 0 ? undefined : 'main' }),
  ];
  const area = kind === 'aim' ? likelyArea(context, cells) : boundsOf(cells);
  const allCells = { key: 'all', label: say('wars-order-menu-all-cells'), opens: `fire:${ship.id}` };
  const wider = cells.every((cell) => isInZone(cell, area)) ? [] : [allCells];
  const facts = { ...factsOf(context), aimed: targets.length, salvo, cells: salvoName(countCells(targets)) };
  return {
    topic,
    prompt: say(room > 0 ? 'wars-order-menu-targets' : 'wars-order-menu-targets-full', facts),
    choices: [],
    pad: { rows: padRows(context, area, aimAt) },
    actions: [
      [
        back(context, `ship:${ship.id}`),
        ...(targets.length > 0 ? begun : wider),
        { key: 'next', label: say('wars-order-menu-next'), opens: next },
      ],
    ],
    focus: `${kind} ${ship.id}`,
  };
}
