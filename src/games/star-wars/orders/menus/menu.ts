import type { Choice, Menu } from '../../../../engine/presenter.js';
import type { Seat } from '../../../../engine/rules.js';
import type { Say } from '../../../../language/phrase.js';
import { priceOf } from '../../rules/ledger.js';
import {
  findShip,
  fleetOf,
  ordersFor,
  pass,
  setUpTurn,
  type Order,
  type Position,
} from '../../rules/model.js';
import { shownId } from '../../rules/ships.js';
import { describeShip } from '../echo.js';
import { writeOrder } from '../write.js';
import { paged, type MenuContext } from './choices.js';
import { shipMenu } from './ship.js';
import { hasYard, placementMenu, yardMenu } from './yard.js';

const longestLabel = 60;

/** A topic is a kind of menu, then the ship, build or page that it is about, then a column: `fire:CR1:F`. */
export function menu(
  position: Position,
  seat: Seat,
  saved: Order | undefined,
  topic: string,
  say: Say,
): Menu {
  const fleet = fleetOf(position, seat);
  const order = saved ?? pass;
  const context = { position, seat, fleet, order, say, left: fleet.budget - priceOf(position, seat, order) };
  const { prompt, choices } = menuOn(context, topic) ?? fleetMenu(context, undefined);
  return { prompt, choices: choices.map(shortened) };
}

function menuOn(context: MenuContext, topic: string): Menu | undefined {
  const [kind = '', about, column] = topic.split(':');
  if (kind === 'fleet') return fleetMenu(context, about);
  if (kind === 'yard') return yardMenu(context, about);
  if (kind === 'new') return placementMenu(context, Number(about), column);
  const ship = findShip(context.fleet, about ?? '');
  return ship && shipMenu(context, ship, kind, column);
}

function fleetMenu(context: MenuContext, page: string | undefined): Menu {
  const { position, fleet, order, left, say } = context;
  if (position.turn === setUpTurn) return yardMenu(context, page);
  const ships = fleet.ships.map((ship) => ({
    key: ship.id,
    label: `${shownId(ship.id, say.language)} ${describeShip(ship, ordersFor(ship.id, order), say)}`,
    opens: `ship:${ship.id}`,
  }));
  const yard = {
    key: 'yard',
    label: say('wars-order-menu-build', { count: order.builds.length }),
    opens: 'yard',
  };
  return {
    prompt: say('wars-order-menu-top', { left }),
    choices: [
      ...paged(context, ships, 'fleet', page),
      ...(hasYard(context) ? [yard] : []),
      { key: 'pass', label: say('wars-order-menu-pass'), text: writeOrder(pass, say.language) },
    ],
  };
}

function shortened(choice: Choice): Choice {
  const { label } = choice;
  return label.length > longestLabel ? { ...choice, label: `${label.slice(0, longestLabel - 1)}…` } : choice;
}
