// The menus and buttons under a player's own orders.
import type { Menu } from '../../engine/presenter.js';
import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { Match } from '../../table/match.js';
import { lastChange, withBoth } from '../../table/orders/changes.js';
import { stampOf } from '../../table/orders/player-orders.js';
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

/** The menu that is open, for one of the player's seats. */
export interface OpenMenu extends Menu {
  readonly seat: SeatRow;
  readonly topic: string;
  /** Stands for the preview, so that a press can tell whether its message shows the present one. */
  readonly pictured: string;
}

export interface OrdersScreen {
  readonly match: Match;
  readonly seats: readonly SeatRow[];
  /** The seats with a move to make in this turn. */
  readonly moving: readonly SeatRow[];
  readonly menu: OpenMenu | undefined;
  /** The echo tells of dropped orders, and there is still time to have them back. */
  readonly offersUndo: boolean;
}

const longestButton = 30;
/** About one line of a phone, which is all that a closed menu shows. */
const longestPrompt = 48;

export function orderControls(screen: OrdersScreen, say: Say): Row[] {
  const { moving, menu } = screen;
  const menus = [
    ...(menu && moving.length > 1 ? seatRows(screen, menu.seat, say) : []),
    ...(menu ? choiceRows(screen, menu, say) : []),
  ];
  const [undo, others] = [
    undoButtons(screen, say),
    [...orderButtons(screen, say), ...autopilotButtons(screen, say)],
  ];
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

function seatRows({ match, moving }: OrdersScreen, chosen: SeatRow, say: Say): Row[] {
  const items = moving.map((seat) => ({
    value: String(seat.number),
    label: seat.name,
    chosen: seat === chosen,
  }));
  return menuRows(say('bot-choose-seat'), action('desk', stampOf(match)), items);
}

function choiceRows(screen: OrdersScreen, menu: OpenMenu, say: Say): Row[] {
  const { match } = screen;
  const choose = action('choose', stampOf(match), {
    pictured: menu.pictured,
    seat: menu.seat.number,
    topic: menu.topic,
  });
  return fitsButtons(match, menu)
    ? buttonRows(itemsOf(menu).map((item) => itemButton(choose, item, 'main')))
    : menuRows(showsPrompt(screen, menu) ? menu.prompt : say('bot-choose-order'), choose, itemsOf(menu));
}

/** Ready waits for an order, so that no slip of the thumb can throw a turn away. */
function orderButtons({ match, seats, moving, menu }: OrdersScreen, say: Say): Button[] {
  const stamp = stampOf(match);
  const edit = action('edit', stamp);
  if (seats.every(({ order, ahead, standing }) => !order && ahead.length === 0 && standing === null))
    return [button(say(seats.some(({ refused }) => refused) ? 'bot-edit' : 'bot-write'), edit)];
  const ready = button(say('bot-ready'), action('ready', stamp, { pictured: menu?.pictured ?? '' }), 'yes');
  return [
    ...(moving.some(({ order }) => order?.ready === false) ? [ready] : []),
    button(say('bot-edit'), edit),
    button(say('bot-clear'), action('clear', stamp)),
  ];
}

function undoButtons({ match, seats, offersUndo }: OrdersScreen, say: Say): Button[] {
  const change = lastChange(seats);
  if (!change || !offersUndo) return [];
  const stamp = stampOf(match);
  const fitsBoth = seats.some((seat) => withBoth(match, seat));
  return [
    ...(fitsBoth
      ? [button(say('bot-keep-both'), action('keep-both', stamp, { changedAt: change.at }), 'main')]
      : []),
    button(say('bot-undo'), action('restore', stamp, { changedAt: change.at })),
  ];
}

function autopilotButtons({ match, seats }: OrdersScreen, say: Say): Button[] {
  if (!match.rules.plans) return [];
  const stamp = stampOf(match);
  return seats.some(({ autopilot }) => autopilot === 'always')
    ? [button(say('bot-take-back'), action('autopilot', stamp, { span: 'off' }), 'yes')]
    : [button(say('bot-hand-over'), action('autopilot', stamp, { span: 'always' }))];
}
