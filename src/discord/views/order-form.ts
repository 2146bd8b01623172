import type { Say } from '../../language/phrase.js';
import { limits } from '../../table/limits.js';
import { stampOf, type Receipt } from '../../table/orders/player-orders.js';
import { writeSaved } from '../../table/orders/saved-order.js';
import { action } from '../layout/action.js';
import { form, type Form } from '../layout/controls.js';
import { titleOf } from './names.js';

interface Contents {
  /** The text of a `whole` form replaces all that is saved. Any other is read as a message. */
  readonly manner: 'whole' | 'more' | 'mended';
  readonly value: string;
}

export function orderForm(desk: Receipt, say: Say): Form {
  const { sitting, seats } = desk;
  const { manner, value } = contentsOf(desk, say);
  const [first] = seats;
  return form(titleOf(sitting, say), action('form', stampOf(sitting), manner), [
    {
      label: say(`bot-field-orders-${manner}`),
      value,
      example: first ? sitting.presenter.hint(sitting.position, first.name, say) : '',
      longest: limits.orderLength,
    },
  ]);
}

/** The saved orders, and below them what was last refused. Orders too long for it are added to, never cut. */
function contentsOf({ sitting, seats }: Receipt, say: Say): Contents {
  const refused = seats.find((seat) => seat.refused)?.refused;
  if (refused?.whole) return { manner: 'whole', value: refused.text };
  // Below a list of orders, the refused one would read as the rest of that list.
  if (refused && sitting.rules.plan) return { manner: 'mended', value: refused.text };

  const saved = seats
    .map((seat) => ({ seat, text: writeSaved(sitting, seat, say.language) }))
    .filter(({ text }) => text !== '')
    .map(({ seat, text }) => (seats.length > 1 ? `${seat.name}: ${text}` : text));
  const value = [...saved, ...(refused ? [refused.text] : [])].join('\n');
  return value.length <= limits.orderLength
    ? { manner: 'whole', value }
    : { manner: 'more', value: refused?.text ?? '' };
}
