// What the bot understood of a player's orders, and what it did not.
import { isDeepStrictEqual } from 'node:util';
import { gap, heading, line, type Block } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { Match } from '../../table/match.js';
import { droppedFrom } from '../../table/orders/changes.js';
import type { PlayerOrders } from '../../table/orders/player-orders.js';
import { savedOrder } from '../../table/orders/saved-order.js';
import { seatsOf } from '../../table/players.js';
import { aside, type Text } from '../layout/text.js';

export function echoText(playerOrders: PlayerOrders, say: Say): Text {
  const { match, player, problems, remarks, isChange } = playerOrders;
  return [
    ...problems.map((problem) => problemLine(problem, say)),
    ...(problems.some(({ text }) => text)
      ? [aside(say(isChange ? 'bot-problems-unused' : 'bot-problems-no-change'))]
      : []),
    ...remarks.map((remark) => line(say(remark))),
    gap,
    ...seatsText(match, seatsOf(match, player), say),
  ];
}

/** What the player's last change dropped, a line for each seat. */
export function droppedText(match: Match, seats: readonly SeatRow[], say: Say): Block[] {
  const { rules, presenter } = match;
  return seats.flatMap((seat) => {
    const dropped = droppedFrom(match, seat);
    if (!dropped) return [];
    const { order, list, standing } = dropped;
    const parts = [
      ...(order === undefined ? [] : [presenter.outline?.(order, say) ?? rules.write(order, say.language)]),
      ...(list.length > 0 ? [planText(match, list, say)] : []),
      ...(standing === null ? [] : [rules.plans?.write([], standing, say.language) ?? standing]),
    ];
    const lead = seats.length > 1 ? say('bot-dropped-for', { seat: seat.name }) : say('bot-dropped');
    return line(parts.join(', '), lead);
  });
}

function problemLine(
  { line: number, text, reason, seat }: PlayerOrders['problems'][number],
  say: Say,
): Block {
  const quoted = text ? say('bot-problem-text', { text }) : '';
  const place = [
    ...(seat === undefined ? [] : [seat]),
    ...(number === undefined ? [] : [say('bot-problem-line', { line: number })]),
    ...(say(reason).includes(quoted) ? [] : [quoted]),
  ].join(', ');
  return line(place === '' ? say('bot-problem', { reason }) : say('bot-problem-at', { place, reason }));
}

/** Seats are named only when there is an order to show, or a difference between them. */
function seatsText(match: Match, seats: readonly SeatRow[], say: Say): Block[] {
  const texts = seats.map((seat) => ({ seat, text: seatText(match, seat, say) }));
  const first = texts[0]?.text ?? [];
  const areAlike = texts.every(({ seat, text }) => !seat.order && isDeepStrictEqual(text, first));
  return seats.length === 1 || areAlike ? first : texts.flatMap(({ seat, text }) => underName(seat, text));
}

/** A run of one order is counted, as in "roll ×5". */
function planText({ rules }: Match, texts: readonly string[], say: Say): string {
  const orders = texts.map((text) => rules.plans?.write([text], null, say.language) ?? text);
  const runs: { order: string; count: number }[] = [];
  for (const order of orders) {
    const last = runs.at(-1);
    if (last?.order === order) last.count += 1;
    else runs.push({ order, count: 1 });
  }
  return runs.map(({ order, count }) => (count > 1 ? `${order} ×${count}` : order)).join(', ');
}

function seatText(match: Match, seat: SeatRow, say: Say): Block[] {
  const order = savedOrder(match, seat);
  const notes = [
    ...(seat.lapsed ? [say('bot-problem', { reason: seat.lapsed })] : []),
    ...(seat.ahead.length > 0 ? [say('bot-ahead', { orders: planText(match, seat.ahead, say) })] : []),
    ...(seat.standing === null
      ? []
      : [say('bot-standing', { order: planText(match, [seat.standing], say) })]),
    ...autopilotText(seat, say),
  ];
  return [
    ...(order === undefined ? [] : match.presenter.echo(match.position, seat.name, order, say)),
    ...notes.map((note) => line(note)),
  ];
}

/** The computer chooses only where the player has not. */
function autopilotText({ autopilot, order, ahead, standing }: SeatRow, say: Say): string[] {
  if (autopilot === 'this-turn') return order ? [] : [say('bot-autopilot-this-turn')];
  const hasOrders = order !== null || ahead.length > 0 || standing !== null;
  return autopilot === null ? [] : [say(hasOrders ? 'bot-autopilot-after' : 'bot-autopilot-always')];
}

function underName({ name }: SeatRow, text: readonly Block[]): Block[] {
  const [first = line('—'), ...rest] = text;
  return first.kind === 'line' && first.lead === undefined
    ? [line(first.text, name), ...rest]
    : [heading(name), ...text];
}
