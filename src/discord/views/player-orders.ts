// A player's private view of their own orders: what the bot understood, and the means to change them. A phone shows
// the end of a message, so whatever must be read before the next tap goes in the foot, below the picture.
import { isDeepStrictEqual } from 'node:util';
import { compact } from 'es-toolkit';
import { topMenu } from '../../engine/presenter.js';
import type { Preview } from '../../jobs/jobs.js';
import { gap, heading, line, markUp, warns, type Block } from '../../language/passage.js';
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
import { form, type Form } from '../layout/controls.js';
import { digest } from '../layout/marker.js';
import { aside, toMarkdown, type Text } from '../layout/text.js';
import { picture, type View } from '../layout/view.js';
import { lessonStep } from './lesson.js';
import { titleOf, upText } from './names.js';
import { orderControls } from './order-controls.js';

export interface OrdersView extends View {
  /** A digest of what the picture shows, so that a press can tell whether its message has the present one. */
  readonly pictured: string | undefined;
}

/** In characters: an echo that leaves room on a phone for the picture above it. */
const briefEcho = 100;

export function ordersView(playerOrders: PlayerOrders, say: Say, focus: Focus = {}): OrdersView {
  return viewOf(playerOrders, say, focus, briefEcho);
}

/** After typing, the echo matters more than the picture. */
export function typedOrdersView(playerOrders: PlayerOrders, say: Say): OrdersView {
  return viewOf(playerOrders, say, {}, Infinity);
}

function viewOf(playerOrders: PlayerOrders, say: Say, focus: Focus, echoRoom: number): OrdersView {
  const { match, remarks, heldBack } = playerOrders;
  const status = privateStatus(playerOrders, say, focus);
  const { seats, menu } = status;
  const title = [titleOf(match, say), ...(seats.length === 1 ? seats.map(({ label }) => label) : [])];
  const echo = [...remarks.map((remark) => line(say(remark))), gap, ...seatsText(seats, say), gap];
  const alerts = alertsText(playerOrders, seats, say);
  const dropped = droppedText(seats, say);
  const state = line(heldBack ? say(heldBack) : stateText(status, say));

  const isOverview = !menu || menu.topic === topMenu;
  const isEchoShort = match.presenter.onePress && seats.length === 1;
  const isEchoBelow = isEchoShort || (isOverview && toMarkdown(echo).length <= echoRoom);
  const isDroppedBelow = toMarkdown(dropped).length <= echoRoom;
  const areAlertsBelow = isOverview || alerts.length <= (menu.pad ? 0 : 1);
  // One line says what comes next: "press Ready" after an echo, and otherwise the menu's question.
  const isConfirming = isOverview && isEchoBelow && status.state === 'saved' && seats.length === 1;
  const isAsking = status.state === 'empty' || (status.state === 'saved' && !isEchoBelow);
  const isStateBelow = heldBack !== undefined || (isOverview && !isAsking);

  const preview = menu && previewOf(match, menu, say);
  const pictured = preview && digest(JSON.stringify(preview), 8);
  const isDoubtful = status.isDoubtful || !areAlertsBelow;
  return {
    text: [
      heading(title.join(' · ')),
      ...(isEchoBelow ? [] : echo),
      ...(isStateBelow ? [] : [state]),
      ...(isOverview ? hintText(match, menu, say) : []),
      ...clockText(match, status, say),
      ...(isDroppedBelow ? [] : dropped),
      ...(areAlertsBelow ? [] : alerts),
    ],
    picture: preview && picture('preview.png', (jobs) => jobs.preview(preview)),
    foot: [
      ...(isEchoBelow ? echo : []),
      ...(isDroppedBelow ? dropped : []),
      ...(areAlertsBelow ? alerts : [pointerTo(alerts, say)]),
      ...(isStateBelow ? [state] : []),
      ...(match.row.status === 'paused' ? [line(say('bot-prompt-paused'))] : []),
      ...upText(match, say),
      ...(menu ? lessonStep(menu, say) : []),
      ...(menu && !isConfirming ? question(status, menu, say) : []),
    ],
    controls: orderControls({ ...status, match, pictured: pictured ?? '', isDoubtful }, say),
    pictured,
  };
}

function previewOf({ name, position }: Match, { seat, focus }: OpenMenu, { language }: Say): Preview {
  return { game: name, position, seat: seat.name, text: seat.order?.text, focus, language };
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
function question({ seats }: PrivateStatus, { seat, topic, prompt, isFolded }: OpenMenu, say: Say): Text {
  if (!seat.needsPlayer && topic === topMenu)
    return seat.forced.length > 0 ? [aside(markUp(seat.forced, 'text'))] : [];
  return [
    line(seats.length > 1 ? say('bot-whose', { who: seat.label, what: prompt }) : prompt),
    ...(isFolded ? [aside(say('bot-pad-folded'))] : []),
  ];
}

function hintText({ presenter, position }: Match, menu: OpenMenu | undefined, say: Say): Text {
  return menu?.seat.needsPlayer && !menu.seat.order && !menu.progress
    ? [aside(presenter.hint(position, menu.seat.name, say))]
    : [];
}

function clockText(match: Match, { deadline }: PrivateStatus, say: Say): Text {
  return deadline === undefined || match.row.status === 'paused'
    ? []
    : [aside(say('bot-my-orders-closes', { deadline: mention.moment(deadline) }))];
}

/** All that should make a player look again: what was refused, what has lapsed, and what the echo warns of. */
function alertsText({ problems, isChange }: Feedback, seats: readonly SeatStatus[], say: Say): Text {
  const ofSeat = ({ order, lapsed }: SeatStatus): Block[] => [
    ...(lapsed ? [line(say('bot-problem', { reason: lapsed }))] : []),
    ...(order?.echo.filter(warns) ?? []),
  ];
  return [
    ...problems.map((problem) => problemLine(problem, say)),
    ...(problems.some(({ text }) => text)
      ? [aside(say(isChange ? 'bot-problems-unused' : 'bot-problems-no-change'))]
      : []),
    ...seats.flatMap((seat) => {
      const text = ofSeat(seat);
      return seats.length > 1 && text.length > 0 ? underName(seat, text) : text;
    }),
  ];
}

/** Stands in for alerts that would push the picture off the screen. */
function pointerTo(alerts: Text, say: Say): Block {
  return line(say('bot-alerts-above', { count: alerts.filter(({ kind }) => kind === 'line').length }));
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

function seatText({ order, ahead, standing, isSafe, asks, autopilot }: SeatStatus, say: Say): Block[] {
  const notes = [
    ahead && say('bot-ahead', { orders: ahead }),
    standing && !isSafe && say('bot-standing', { order: standing }),
    isSafe && (asks ? say('bot-safe-asks', { what: asks }) : say('bot-safe-standing')),
    autopilot && say(`bot-autopilot-${autopilot}`),
  ];
  return [
    ...(order?.echo.filter((block) => !warns(block)) ?? []),
    ...compact(notes).map((note) => line(note)),
  ];
}

function underName({ label }: SeatStatus, text: readonly Block[]): Block[] {
  const [first = line('—'), ...rest] = text;
  return first.kind === 'line' && first.lead === undefined
    ? [line(first.text, label), ...rest]
    : [heading(label), ...text];
}
