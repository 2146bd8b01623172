// A player's private view of their own orders: the echo, with the means to change them.
import { stillScene } from '../../engine/post.js';
import { topMenu, type Menu } from '../../engine/presenter.js';
import { gap, heading, line, type Block } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { hasMove, seatsOf, waitingSeats } from '../../table/holders.js';
import { nameOf, shownAs } from '../../table/notices.js';
import { stampOf, type Receipt } from '../../table/orders.js';
import { menuOf } from '../../table/presses.js';
import { savedOrder } from '../../table/saved-order.js';
import type { Sitting } from '../../table/sitting.js';
import { action } from '../layout/action.js';
import { button, buttonRows, itemButton, menuRows, most, shorten, type Row } from '../layout/controls.js';
import { aside, type Text } from '../layout/text.js';
import { png, type Attachment, type View } from '../layout/view.js';

/** Which of the player's seats the menu is for, and which of its menus is open. */
export interface Focus {
  readonly seat?: number;
  readonly topic?: string;
}

export function deskView(receipt: Receipt, say: Say, focus: Focus = {}): View {
  const { sitting, player } = receipt;
  const seats = seatsOf(sitting, player);
  const moving = seats.filter((seat) => hasMove(sitting, seat));
  const seat = moving.find(({ number }) => number === focus.seat) ?? firstToOrder(sitting, moving);
  const menu = seat && menuOf(sitting, seat, focus.topic ?? topMenu, say);
  return {
    text: [
      heading(titleOf(sitting, say)),
      ...receipt.problems.map((problem) => problemLine(problem, say)),
      ...receipt.remarks.map((remark) => line(say(remark))),
      gap,
      ...seats.flatMap((one) => seatText(sitting, one, seats.length > 1, say)),
      gap,
      line(say(`bot-desk-${stateOf(sitting, moving)}`)),
      ...clockText(sitting, say),
      ...(seat && !seat.order ? [aside(sitting.presenter.hint(sitting.position, seat.name, say))] : []),
      ...(menu
        ? [aside(seats.length > 1 ? say('bot-whose', { who: seat.name, what: menu.prompt }) : menu.prompt)]
        : []),
    ],
    controls: [
      ...(seat && moving.length > 1 ? seatRows(sitting, moving, seat, say) : []),
      ...(menu ? choiceRows(sitting, seat, focus.topic ?? topMenu, menu) : []),
      ...deskButtons(sitting, seats, moving, say),
    ].slice(-most.rows),
    attachments: seat ? previewOf(sitting, seat, say) : [],
  };
}

export function titleOf(sitting: Sitting, say: Say): string {
  return `${say(nameOf(sitting))} · ${sitting.presenter.turnName(sitting.game.turn, say)}`;
}

function firstToOrder({ rules, position }: Sitting, moving: readonly SeatRow[]): SeatRow | undefined {
  return moving.find((seat) => !seat.order && rules.part(position, seat.name) === 'chooses') ?? moving[0];
}

function problemLine({ line: number, text, reason, seat }: Receipt['problems'][number], say: Say): Block {
  const place = [
    ...(seat === undefined ? [] : [seat]),
    ...(number === undefined ? [] : [say('bot-problem-line', { line: number })]),
    ...(text ? [say('bot-problem-text', { text })] : []),
  ].join(', ');
  return line(place === '' ? say('bot-problem', { reason }) : say('bot-problem-at', { place, reason }));
}

function seatText(sitting: Sitting, seat: SeatRow, isNamed: boolean, say: Say): Text {
  const order = savedOrder(sitting, seat);
  const echo = order === undefined ? [] : sitting.presenter.echo(sitting.position, seat.name, order, say);
  const notes = [
    ...(seat.lapsed ? [say('bot-problem', { reason: seat.lapsed })] : []),
    ...(seat.ahead.length > 0 ? [say('bot-ahead', { orders: seat.ahead.join(', ') })] : []),
    ...(seat.standing === null ? [] : [say('bot-standing', { order: seat.standing })]),
    ...(seat.autopilot === null ? [] : [say(`bot-autopilot-${seat.autopilot}`)]),
  ];
  const text = [...echo, ...notes.map((note) => line(note))];
  if (!isNamed) return text;
  const [first = line('—'), ...rest] = text;
  return first.kind === 'line' && first.lead === undefined
    ? [line(first.text, seat.name), ...rest]
    : [heading(seat.name), ...text];
}

function stateOf(sitting: Sitting, moving: readonly SeatRow[]): string {
  if (moving.length === 0) return 'idle';
  const isSettled = (seat: SeatRow): boolean =>
    seat.order?.ready ??
    (seat.autopilot !== null || sitting.rules.part(sitting.position, seat.name) === 'forced');
  if (moving.every(isSettled)) return waitingSeats(sitting).length === 0 ? 'resolving' : 'ready';
  return moving.some((seat) => seat.order) ? 'saved' : 'empty';
}

function clockText(sitting: Sitting, say: Say): Text {
  const deadline = sitting.timers.get('deadline');
  if (sitting.game.status === 'paused') return [line(say('bot-call-paused'))];
  if (deadline === undefined || waitingSeats(sitting).length === 0) return [];
  return [aside(say('bot-desk-closes', { deadline: shownAs.moment(deadline) }))];
}

function seatRows(sitting: Sitting, seats: readonly SeatRow[], chosen: SeatRow, say: Say): Row[] {
  const items = seats.map((seat) => ({
    value: String(seat.number),
    label: seat.name,
    chosen: seat === chosen,
  }));
  return menuRows(say('bot-choose-seat'), action('desk', stampOf(sitting)), items);
}

/** A button is one tap and a menu is two, so a few choices are buttons. */
function choiceRows(sitting: Sitting, seat: SeatRow, topic: string, { prompt, choices }: Menu): Row[] {
  const choose = action('choose', stampOf(sitting), seat.number, topic);
  const items = choices.map(({ key, label }) => ({ value: key, label }));
  const areFew = sitting.presenter.onePress
    ? items.length <= 3 * most.buttonsInRow
    : items.length <= most.buttonsInRow && items.every(({ label }) => shorten(label, 30) === label);
  return areFew
    ? buttonRows(items.map((item) => itemButton(choose, item, 'main')))
    : menuRows(prompt, choose, items);
}

function deskButtons(
  sitting: Sitting,
  seats: readonly SeatRow[],
  moving: readonly SeatRow[],
  say: Say,
): Row[] {
  const stamp = stampOf(sitting);
  const { presenter, rules } = sitting;
  const mayReady = moving.some(({ order }) => (order ? !order.ready : !presenter.onePress));
  const hasOrders = seats.some(({ order, ahead, standing }) => (order ?? standing ?? ahead[0]) !== undefined);
  const autopilot = seats.some((seat) => seat.autopilot === 'always')
    ? button(say('bot-take-back'), action('autopilot', stamp, 'off'), 'yes')
    : button(say('bot-hand-over'), action('autopilot', stamp, 'always'));
  return buttonRows([
    ...(mayReady ? [button(say('bot-ready'), action('ready', stamp), 'yes')] : []),
    button(say('bot-edit'), action('edit', stamp)),
    ...(hasOrders ? [button(say('bot-clear'), action('clear', stamp))] : []),
    ...(rules.plan ? [autopilot] : []),
  ]);
}

/** With nothing ordered yet, the board stands in for the preview. */
function previewOf(sitting: Sitting, seat: SeatRow, say: Say): Attachment[] {
  const { presenter, position } = sitting;
  if (!presenter.preview) return [];
  return [
    png('preview', () => {
      const order = savedOrder(sitting, seat);
      const preview = order === undefined ? undefined : presenter.preview?.(position, seat.name, order, say);
      return preview ?? presenter.board(stillScene(position), say);
    }),
  ];
}
