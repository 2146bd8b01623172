// The menus and buttons under a player's own orders.
import type { Menu } from '../../engine/presenter.js';
import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { Sitting } from '../../table/match.js';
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

export interface Desk {
  readonly sitting: Sitting;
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

export function deskControls(desk: Desk, say: Say): Row[] {
  const { moving, menu } = desk;
  const menus = [
    ...(menu && moving.length > 1 ? seatRows(desk, menu.seat, say) : []),
    ...(menu ? choiceRows(desk, menu, say) : []),
  ];
  const [undo, others] = [
    undoButtons(desk, say),
    [...orderButtons(desk, say), ...autopilotButtons(desk, say)],
  ];
  const apart = [...buttonRows(undo), ...menus, ...buttonRows(others)];
  return apart.length <= most.rows
    ? apart
    : [...menus, ...buttonRows([...undo, ...others])].slice(0, most.rows);
}

/** The closed menu asks its own question, so the text need not. */
export function showsPrompt({ sitting, seats }: Desk, menu: Menu): boolean {
  const isOneMenu = !fitsButtons(sitting, menu) && menu.choices.length <= most.items;
  return isOneMenu && seats.length === 1 && menu.prompt.length <= longestPrompt;
}

/** A button is one tap and a menu is two, so a few choices are buttons. */
function fitsButtons({ presenter }: Sitting, { choices }: Menu): boolean {
  return presenter.onePress
    ? choices.length <= 3 * most.buttonsInRow
    : choices.length <= most.buttonsInRow && choices.every(({ label }) => label.length <= longestButton);
}

export function itemsOf({ choices }: Menu): Item[] {
  return choices.map(({ key, label }) => ({ value: key, label }));
}

function seatRows({ sitting, moving }: Desk, chosen: SeatRow, say: Say): Row[] {
  const items = moving.map((seat) => ({
    value: String(seat.number),
    label: seat.name,
    chosen: seat === chosen,
  }));
  return menuRows(say('bot-choose-seat'), action('desk', stampOf(sitting)), items);
}

function choiceRows(desk: Desk, menu: OpenMenu, say: Say): Row[] {
  const { sitting } = desk;
  const choose = action('choose', stampOf(sitting), menu.pictured, menu.seat.number, menu.topic);
  return fitsButtons(sitting, menu)
    ? buttonRows(itemsOf(menu).map((item) => itemButton(choose, item, 'main')))
    : menuRows(showsPrompt(desk, menu) ? menu.prompt : say('bot-choose-order'), choose, itemsOf(menu));
}

/** Ready waits for an order, so that no slip of the thumb can throw a turn away. */
function orderButtons({ sitting, seats, moving, menu }: Desk, say: Say): Button[] {
  const stamp = stampOf(sitting);
  const edit = action('edit', stamp);
  if (seats.every(({ order, ahead, standing }) => !order && ahead.length === 0 && standing === null))
    return [button(say(seats.some(({ refused }) => refused) ? 'bot-edit' : 'bot-write'), edit)];
  const ready = button(say('bot-ready'), action('ready', stamp, menu?.pictured ?? ''), 'yes');
  return [
    ...(moving.some(({ order }) => order?.ready === false) ? [ready] : []),
    button(say('bot-edit'), edit),
    button(say('bot-clear'), action('clear', stamp)),
  ];
}

function undoButtons({ sitting, seats, offersUndo }: Desk, say: Say): Button[] {
  const change = lastChange(seats);
  if (!change || !offersUndo) return [];
  const stamp = stampOf(sitting);
  const fitsBoth = seats.some((seat) => withBoth(sitting, seat));
  return [
    ...(fitsBoth ? [button(say('bot-keep-both'), action('keep-both', stamp, change.at), 'main')] : []),
    button(say('bot-undo'), action('restore', stamp, change.at)),
  ];
}

function autopilotButtons({ sitting, seats }: Desk, say: Say): Button[] {
  if (!sitting.rules.plan) return [];
  const stamp = stampOf(sitting);
  return seats.some(({ autopilot }) => autopilot === 'always')
    ? [button(say('bot-take-back'), action('autopilot', stamp, 'off'), 'yes')]
    : [button(say('bot-hand-over'), action('autopilot', stamp, 'always'))];
}
