import type { Choice, Menu } from '../../../../engine/presenter.js';
import { areaWithin, neighbours, type Cell } from '../../rules/cells.js';
import { speedOn } from '../../rules/ledger.js';
import { allows } from '../../rules/leeway.js';
import { back, firstSuggestion, fullSquare, padRows, toFleet } from './choices.js';
import { factsOf, textOf, type ShipContext } from './ship-context.js';

/** Up to this speed a ship is in the middle of its pad, even at the edge of the board. */
const fastestCentred = 2;

export function canMove(context: ShipContext): boolean {
  const { position, ship, allowance } = context;
  if (speedOn(allowance, ship, position.options) === 0) return false;
  return neighbours(ship.at, position.options.size).some((to) => allows(context, { to, targets: [] }));
}

/** Where a ship is to end the turn. `previous` is the topic of the screen before, if there is one. */
export function moveMenu(context: ShipContext, previous: string | undefined): Menu {
  const { position, fleet, order, ship, orders, isSaved, say } = context;
  const { size, classes, friendlyFire } = position.options;
  const { speed } = classes[ship.class];
  const underFire = new Set(friendlyFire ? order.sorties.flatMap(({ targets }) => targets) : []);
  const end = orders.to ?? ship.at;

  function endOn(cell: Cell): Omit<Choice, 'key' | 'label'> | undefined {
    const to = cell === ship.at ? undefined : cell;
    // A salvo that the new route cannot deliver is dropped, and is chosen again on the next screen.
    const changes = [{ to }, { to, targets: [] }].find((one) => allows(context, one));
    if (!changes) return undefined;
    const text = cell === end && isSaved ? undefined : textOf(context, changes);
    const tone = underFire.has(cell) ? 'danger' : undefined;
    return { text, opens: `moved:${ship.id}`, tone: cell === end ? 'main' : tone };
  }

  const onBoard = speed > fastestCentred ? areaWithin(speed, [ship.at], size) : undefined;
  const stays = endOn(ship.at);
  const stay = { key: 'stay', label: say('wars-order-menu-stay', { at: ship.at }) };
  const fire = { key: 'more', label: say('wars-order-menu-fire'), opens: `ship:${ship.id}` };
  const place = { number: fleet.ships.indexOf(ship) + 1, count: fleet.ships.length, at: ship.at };
  return {
    topic: `move:${ship.id}`,
    prompt: say('wars-order-menu-where', { ...factsOf(context), ...place }),
    choices: [],
    pad: {
      rows: padRows(context, onBoard ?? fullSquare(ship.at, speed), endOn),
      shortcuts: stays ? [{ ...stay, ...stays }] : [],
    },
    actions: [
      [
        ...(previous === undefined ? [] : [back(context, previous)]),
        fire,
        ...firstSuggestion(context),
        toFleet(context),
      ],
    ],
    focus: `move ${ship.id}`,
  };
}
