import type { Part, Rules, Seat } from '../../engine/rules.js';
import { admiral } from './computer/admiral.js';
import { both, dropped } from './orders/changes.js';
import { readOrder, readWhole } from './orders/read.js';
import { doubt } from './orders/warnings.js';
import { writeOrder } from './orders/write.js';
import { readOptions, writeOptions } from './record/options.js';
import { begin, readPosition, writePosition } from './record/position.js';
import { endingOf, ranking } from './rules/ending.js';
import type { Event } from './rules/events.js';
import { fleetOf, pass, setUpTurn, type Options, type Order, type Position } from './rules/model.js';
import { resign, resolveTurn, withPlacements } from './rules/resolve.js';

export const rules: Rules<Options, Position, Order, Event> = {
  readOptions,
  writeOptions,
  readPosition,
  writePosition,

  begin,
  turn: (position) => position.turn,
  closeTurn: (position) => ({ ...position, turn: position.turn + 1 }),
  part,
  awaited: (position) =>
    position.fleets.map(({ seat }) => seat).filter((seat) => part(position, seat) === 'chooses'),

  read: readOrder,
  readWhole,
  write: writeOrder,
  orderParts: { dropped, both },
  doubt,
  fallback: (position) => (position.turn === setUpTurn ? undefined : pass),
  computer: admiral,

  resolve: resolveTurn,
  recorded: (orders, { events }) =>
    new Map(
      [...orders].map(([seat, order]) => [seat, writeOrder(withPlacements(order, seat, events), 'en')]),
    ),
  withdraw: resign,

  result(position) {
    const ending = endingOf(position);
    return ending && { winners: ending.winners };
  },
  ranking,
};

function part(position: Position, seat: Seat): Part {
  if (fleetOf(position, seat).out) return 'out';
  return endingOf(position) ? 'idle' : 'chooses';
}
