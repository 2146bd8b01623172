import type { Say } from '../../language/phrase.js';
import { limits } from '../../table/limits.js';
import { stampOf, type PlayerOrders } from '../../table/orders/player-orders.js';
import { writeSaved } from '../../table/orders/saved-order.js';
import { action } from '../layout/action.js';
import { form, type Form } from '../layout/controls.js';
import { titleOf } from './names.js';

interface Contents {
  /** The text of a `whole` form replaces all that is saved. Any other is read as a message. */
  readonly manner: 'whole' | 'more' | 'mended';
  readonly value: string;
}

export function orderForm(playerOrders: PlayerOrders, say: Say): Form {
  const { match, seats } = playerOrders;
  const { manner, value } = contentsOf(playerOrders, say);
  const [first] = seats;
  return form(titleOf(match, say), action('form', stampOf(match), { manner }), [
    {
      label: say(`bot-field-orders-${manner}`),
      value,
      example: first ? match.presenter.hint(match.position, first.name, say) : '',
      longest: limits.orderLength,
    },
  ]);
}

/** The saved orders, and below them what was last refused. Orders too long for it are added to, never cut. */
function contentsOf({ match, seats }: PlayerOrders, say: Say): Contents {
  const refused = seats.find((seat) => seat.refused)?.refused;
  if (refused?.whole) return { manner: 'whole', value: refused.text };
  // Below a list of orders, the refused one would read as the rest of that list.
  if (refused && match.rules.plans) return { manner: 'mended', value: refused.text };

  const saved = seats
    .map((seat) => ({ seat, text: writeSaved(match, seat, say.language) }))
    .filter(({ text }) => text !== '')
    .map(({ seat, text }) => (seats.length > 1 ? `${seat.name}: ${text}` : text));
  const value = [...saved, ...(refused ? [refused.text] : [])].join('\n');
  return value.length <= limits.orderLength
    ? { manner: 'whole', value }
    : { manner: 'more', value: refused?.text ?? '' };
}
