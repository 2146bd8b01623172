// The answer to typed orders: their echo, or the text handed back with a question.
import type { Outcome } from '../../engine/outcome.js';
import { line } from '../../language/passage.js';
import type { Phrase, Say } from '../../language/phrase.js';
import { stampOf, type Match } from '../../table/match.js';
import type { Handling } from '../../table/orders/messages.js';
import { action, noGame, type Action } from '../layout/action.js';
import { button, buttonRows, itemButton, menuRows, most, type Row } from '../layout/controls.js';
import { quotation } from '../layout/text.js';
import type { View } from '../layout/view.js';
import { namesOf, titleOf } from './names.js';
import { typedOrdersView } from './player-orders.js';

/** `typed` is handed back with a refusal. */
export function handlingView(outcome: Outcome<Handling>, typed: string, say: Say): View {
  if (!outcome.ok) return handedBack(outcome.reason, typed, say);
  const handling = outcome.value;
  if (handling.kind === 'saved') return typedOrdersView(handling.playerOrders, say);

  const { draft } = handling;
  if (handling.kind === 'which-game') {
    return {
      text: [line(say('bot-which-game-for-text')), quotation(draft.text)],
      controls: gameRows(handling.matches, action('draft', noGame, { draft: draft.id }), say),
    };
  }
  const stamp = stampOf(handling.match);
  return {
    text: [line(say('bot-late', { turn: titleOf(handling.match, say) })), quotation(draft.text)],
    controls: buttonRows([
      button(say('bot-use-now'), action('use', stamp, { draft: draft.id }), 'main'),
      button(say('bot-my-orders'), action('desk', stamp)),
    ]),
  };
}

export function handedBack(reason: Phrase, typed: string, say: Say): View {
  const text = typed.trim() === '' ? [] : [line(say('bot-your-text')), quotation(typed)];
  return { text: [line(say(reason)), ...text] };
}

/** A choice of games, which adds the game's number to an action's arguments. */
export function gameRows(matches: readonly Match[], does: Action, say: Say): Row[] {
  const labelOf = (match: Match): string => `${titleOf(match, say)} · ${namesOf(match.players)}`;
  const items = matches.map((match) => ({ value: String(match.row.id), label: labelOf(match) }));
  return items.length <= most.buttonsInRow
    ? items.flatMap((item) => buttonRows([itemButton(does, item, 'main')]))
    : menuRows(say('bot-choose-game'), does, items).slice(0, most.rows);
}
