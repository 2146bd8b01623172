import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { hasMove } from '../../table/holders.js';
import { limits } from '../../table/limits.js';
import { stampOf, type Receipt } from '../../table/orders.js';
import { savedOrder } from '../../table/saved-order.js';
import type { Sitting } from '../../table/sitting.js';
import { action } from '../layout/action.js';
import { form, type Form } from '../layout/controls.js';
import { titleOf } from './names.js';

/** It holds the saved orders and replaces them. Orders too long for it are added to instead, never cut. */
export function orderForm({ sitting, seats }: Receipt, say: Say): Form {
  const saved = seats
    .map((seat) => ({ seat, text: writeSaved(sitting, seat, say) }))
    .filter(({ text }) => text !== '')
    .map(({ seat, text }) => (seats.length > 1 ? `${seat.name}: ${text}` : text))
    .join('\n');
  const manner = saved.length <= limits.orderLength ? 'whole' : 'more';
  const [first] = seats;
  return form(titleOf(sitting, say), action('form', stampOf(sitting), manner), [
    {
      label: say(`bot-field-orders-${manner}`),
      value: manner === 'whole' ? saved : '',
      example: first ? sitting.presenter.hint(sitting.position, first.name, say) : '',
      longest: limits.orderLength,
    },
  ]);
}

function writeSaved(sitting: Sitting, seat: SeatRow, say: Say): string {
  const order = hasMove(sitting, seat) ? savedOrder(sitting, seat) : undefined;
  const present = order === undefined ? [] : [sitting.rules.write(order, say.language)];
  const standing = seat.standing === null ? [] : [say('bot-standing-typed', { order: seat.standing })];
  return [...present, ...seat.ahead, ...standing].join(', ');
}
