// The menus and buttons under a player's own orders.
import { compact } from 'es-toolkit';
import type { Menu } from '../../engine/presenter.js';
import type { Say } from '../../language/phrase.js';
import type { Match } from '../../table/match.js';
import { stampOf } from '../../table/orders/player-orders.js';
import type { OpenMenu, PrivateStatus } from '../../table/orders/private-status.js';
import { action } from '../layout/action.js';
import {
  button,
  buttonRows,
  itemButton,
  menuRows,
  most,
  type Button,
  type Item,
  type Row,
} from '../layout/controls.js';

export interface OrdersScreen extends PrivateStatus {
  readonly match: Match;
  /** A digest of what the preview shows, so that a press can tell whether its message has the present one. */
  readonly pictured: string;
}

const longestButton = 30;
/** About one line of a phone, which is all that a closed menu shows. */
const longestPrompt = 48;

export function orderControls(screen: OrdersScreen, say: Say): Row[] {
  const { menu } = screen;
  const menus = menu ? [...seatRows(screen, menu, say), ...choiceRows(screen, menu, say)] : [];
  const [undo, others] = [undoButtons(screen, say), orderButtons(screen, say)];
  const apart = [...buttonRows(undo), ...menus, ...buttonRows(others)];
  return apart.length <= most.rows
    ? apart
    : [...menus, ...buttonRows([...undo, ...others])].slice(0, most.rows);
}

/** The closed menu asks its own question, so the text need not. */
export function showsPrompt({ match, seats }: OrdersScreen, menu: Menu): boolean {
  const isOneMenu = !fitsButtons(match, menu) && menu.choices.length <= most.items;
  return isOneMenu && seats.length === 1 && menu.prompt.length <= longestPrompt;
}

/** A button is one tap and a menu is two, so a few choices are buttons. */
function fitsButtons({ presenter }: Match, { choices }: Menu): boolean {
  return presenter.onePress
    ? choices.length <= 3 * most.buttonsInRow
    : choices.length <= most.buttonsInRow && choices.every(({ label }) => label.length <= longestButton);
}

export function itemsOf({ choices }: Menu): Item[] {
  return choices.map(({ key, label }) => ({ value: key, label }));
}

function seatRows({ match, seats }: OrdersScreen, menu: OpenMenu, say: Say): Row[] {
  const items = seats
    .filter(({ hasMove }) => hasMove)
    .map(({ number, name }) => ({ value: String(number), label: name, chosen: number === menu.seat.number }));
  return items.length > 1 ? menuRows(say('bot-choose-seat'), action('desk', stampOf(match)), items) : [];
}

function choiceRows(screen: OrdersScreen, menu: OpenMenu, say: Say): Row[] {
  const { match, pictured } = screen;
  const choose = action('choose', stampOf(match), { pictured, seat: menu.seat.number, topic: menu.topic });
  return fitsButtons(match, menu)
    ? buttonRows(itemsOf(menu).map((item) => itemButton(choose, item, 'main')))
    : menuRows(showsPrompt(screen, menu) ? menu.prompt : say('bot-choose-order'), choose, itemsOf(menu));
}

function orderButtons({ match, offers, pictured }: OrdersScreen, say: Say): Button[] {
  const stamp = stampOf(match);
  return compact([
    offers.ready && button(say('bot-ready'), action('ready', stamp, { pictured }), 'yes'),
    button(say(offers.form === 'edit' ? 'bot-edit' : 'bot-write'), action('edit', stamp)),
    offers.clear && button(say('bot-clear'), action('clear', stamp)),
    offers.autopilot === 'take-back' &&
      button(say('bot-take-back'), action('autopilot', stamp, { span: 'off' }), 'yes'),
    offers.autopilot === 'hand-over' &&
      button(say('bot-hand-over'), action('autopilot', stamp, { span: 'always' })),
  ]);
}

function undoButtons({ match, offers }: OrdersScreen, say: Say): Button[] {
  if (!offers.undo) return [];
  const { changedAt, canKeepBoth } = offers.undo;
  const stamp = stampOf(match);
  return compact([
    canKeepBoth && button(say('bot-keep-both'), action('keep-both', stamp, { changedAt }), 'main'),
    button(say('bot-undo'), action('restore', stamp, { changedAt })),
  ]);
}
