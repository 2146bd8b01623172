// A player's private view of their own orders: what the bot understood, and the means to change them.
import { isDeepStrictEqual } from 'node:util';
import { compact } from 'es-toolkit';
import { topMenu, type Menu } from '../../engine/presenter.js';
import { gap, heading, line, markUp, type Block } from '../../language/passage.js';
import { mention, type Say } from '../../language/phrase.js';
import { limits } from '../../table/limits.js';
import { stampOf, type Match } from '../../table/match.js';
import type { Feedback, PlayerOrders } from '../../table/orders/player-orders.js';
import {
  formContents,
  privateStatus,
  type Focus,
  type OpenMenu,
  type PrivateStatus,
  type SeatStatus,
} from '../../table/orders/private-status.js';
import { action } from '../layout/action.js';
import {
  button,
  buttonRows,
  form,
  itemButton,
  menuRows,
  most,
  type Button,
  type Form,
  type Item,
  type Row,
} from '../layout/controls.js';
import { digest } from '../layout/marker.js';
import { aside, type Text } from '../layout/text.js';
import { picture, type Attachment, type View } from '../layout/view.js';
import { titleOf, upText } from './names.js';
import { wholeOrderRows } from './whole-orders.js';

export interface OrdersView extends View {
  readonly pictured: string | undefined;
}

interface OrdersScreen extends PrivateStatus {
  readonly match: Match;
  /** A digest of what the preview shows, so that a press can tell whether its message has the present one. */
  readonly pictured: string;
}

const longestButton = 30;
/** About one line of a phone, which is all that a closed menu shows. */
const longestPrompt = 48;

export function ordersView(playerOrders: PlayerOrders, say: Say, focus: Focus = {}): OrdersView {
  const { match, heldBack } = playerOrders;
  const status = privateStatus(playerOrders, say, focus);
  const { seats, menu } = status;
  const pictured = menu && digest(JSON.stringify([menu.seat.number, menu.seat.order?.text, say.language]), 8);
  const screen = { ...status, match, pictured: pictured ?? '' };
  return {
    text: [
      heading(
        [titleOf(match, say), ...(seats.length === 1 ? seats.map(({ label }) => label) : [])].join(' · '),
      ),
      ...echoText(playerOrders, seats, say),
    ],
    foot: [
      line(heldBack ? say(heldBack) : stateText(status, say)),
      ...upText(match, say),
      ...guidance(screen, say),
      ...clockText(screen, say),
    ],
    controls: orderControls(screen, say),
    // On a phone a picture would push the reason for holding back off the screen, and leave Ready in view.
    picture: menu && !heldBack ? previewOf(match, menu.seat, say) : undefined,
    pictured,
  };
}

export function orderForm(playerOrders: PlayerOrders, say: Say): Form {
  const { match, seats } = playerOrders;
  const { manner, text } = formContents(playerOrders, say.language);
  const [first] = seats;
  return form(titleOf(match, say), action('form', stampOf(match), { manner }), [
    {
      label: say(`bot-field-orders-${manner}`),
      value: text,
      example: first ? match.presenter.hint(match.position, first.name, say) : '',
      longest: limits.orderLength,
    },
  ]);
}

function stateText({ state, seats }: PrivateStatus, say: Say): string {
  if (state !== 'partly') return say(`bot-my-orders-${state}`);
  return say('bot-my-orders-partly', {
    seats: seats.filter((seat) => seat.needsPlayer).map(({ label }) => label),
  });
}

/** What to do next, for a player who has something left to do, or what happens to one who has no choice. */
function guidance(screen: OrdersScreen, say: Say): Text {
  const { match, seats, menu } = screen;
  if (!menu) return [];
  const { needsPlayer, forced } = menu.seat;
  if (!needsPlayer && menu.topic === topMenu) return forced.length > 0 ? [aside(markUp(forced, 'text'))] : [];
  const { seat, topic, prompt } = menu;
  const asked = line(seats.length > 1 ? say('bot-whose', { who: seat.label, what: prompt }) : prompt);
  const isFresh = !seat.order && topic === topMenu;
  return [
    ...(showsPrompt(screen, menu) ? [] : [asked]),
    ...(isFresh ? [aside(match.presenter.hint(match.position, seat.name, say))] : []),
  ];
}

function clockText({ match, deadline }: OrdersScreen, say: Say): Text {
  if (match.row.status === 'paused') return [line(say('bot-prompt-paused'))];
  return deadline === undefined
    ? []
    : [aside(say('bot-my-orders-closes', { deadline: mention.moment(deadline) }))];
}

/** With nothing ordered yet, the board stands in for the preview. */
function previewOf(match: Match, { name, order }: SeatStatus, say: Say): Attachment | undefined {
  const { presenter, position } = match;
  const job = { game: match.name, position, seat: name, text: order?.text, language: say.language };
  return presenter.preview ? picture('preview.png', (jobs) => jobs.preview(job)) : undefined;
}

function echoText({ problems, remarks, isChange }: Feedback, seats: readonly SeatStatus[], say: Say): Text {
  return [
    ...problems.map((problem) => problemLine(problem, say)),
    ...(problems.some(({ text }) => text)
      ? [aside(say(isChange ? 'bot-problems-unused' : 'bot-problems-no-change'))]
      : []),
    ...remarks.map((remark) => line(say(remark))),
    gap,
    ...seatsText(seats, say),
    gap,
    ...droppedText(seats, say),
  ];
}

function droppedText(seats: readonly SeatStatus[], say: Say): Block[] {
  return seats.flatMap(({ label, dropped }) => {
    if (dropped === undefined) return [];
    return line(dropped, seats.length > 1 ? say('bot-dropped-for', { seat: label }) : say('bot-dropped'));
  });
}

function problemLine({ line: number, text, reason, seat }: Feedback['problems'][number], say: Say): Block {
  const quoted = text ? say('bot-problem-text', { text }) : '';
  const place = [
    ...(seat === undefined ? [] : [seat]),
    ...(number === undefined ? [] : [say('bot-problem-line', { line: number })]),
    ...(say(reason).includes(quoted) ? [] : [quoted]),
  ].join(', ');
  return line(place === '' ? say('bot-problem', { reason }) : say('bot-problem-at', { place, reason }));
}

/** Seats are named only when there is an order to show, or a difference between them. */
function seatsText(seats: readonly SeatStatus[], say: Say): Block[] {
  const texts = seats.map((seat) => ({ seat, text: seatText(seat, say) }));
  const first = texts[0]?.text ?? [];
  const areAlike = texts.every(({ seat, text }) => !seat.order && isDeepStrictEqual(text, first));
  return seats.length === 1 || areAlike ? first : texts.flatMap(({ seat, text }) => underName(seat, text));
}

function seatText({ order, lapsed, ahead, standing, asks, autopilot }: SeatStatus, say: Say): Block[] {
  const notes = [
    lapsed && say('bot-problem', { reason: lapsed }),
    ahead && say('bot-ahead', { orders: ahead }),
    standing && say('bot-standing', { order: standing }),
    asks && say('bot-safe-asks', { what: asks }),
    autopilot && say(`bot-autopilot-${autopilot}`),
  ];
  return [...(order?.echo ?? []), ...compact(notes).map((note) => line(note))];
}

function underName({ label }: SeatStatus, text: readonly Block[]): Block[] {
  const [first = line('—'), ...rest] = text;
  return first.kind === 'line' && first.lead === undefined
    ? [line(first.text, label), ...rest]
    : [heading(label), ...text];
}

function orderControls(screen: OrdersScreen, say: Say): Row[] {
  const { menu } = screen;
  const menus = menu ? [...seatRows(screen, menu, say), ...choiceRows(screen, menu, say)] : [];
  const [undo, others] = [undoButtons(screen, say), orderButtons(screen, say)];
  const apart = [...buttonRows(undo), ...menus, ...buttonRows(others)];
  return apart.length <= most.rows
    ? apart
    : [...menus, ...buttonRows([...undo, ...others])].slice(0, most.rows);
}

/** The closed menu asks its own question, so the text need not. */
function showsPrompt({ match, seats }: OrdersScreen, menu: Menu): boolean {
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
    .map(({ number, label }) => ({ value: String(number), label, chosen: number === menu.seat.number }));
  return items.length > 1 ? menuRows(say('bot-choose-seat'), action('desk', stampOf(match)), items) : [];
}

function choiceRows(screen: OrdersScreen, menu: OpenMenu, say: Say): Row[] {
  const { match, pictured } = screen;
  const choose = action('choose', stampOf(match), { pictured, seat: menu.seat.number, topic: menu.topic });
  if (match.presenter.onePress && fitsButtons(match, menu)) return wholeOrderRows(menu.choices, choose, say);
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
    offers.safe && button(say(`bot-safe-${offers.safe}`), action('safe', stamp, { wanted: offers.safe })),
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
