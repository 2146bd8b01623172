// What the bot understood of a player's orders, and what it did not.
import { gap, heading, line, type Block } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { seatsOf } from '../../table/holders.js';
import type { Receipt } from '../../table/orders.js';
import { savedOrder } from '../../table/saved-order.js';
import type { Sitting } from '../../table/sitting.js';
import { aside, type Text } from '../layout/text.js';

export function echoText(receipt: Receipt, say: Say): Text {
  const { sitting, player, problems, remarks } = receipt;
  const seats = seatsOf(sitting, player);
  const textOf = (seat: SeatRow): Block[] =>
    seats.length > 1 ? underName(seat, seatText(sitting, seat, say)) : seatText(sitting, seat, say);
  return [
    ...problems.map((problem) => problemLine(problem, say)),
    ...(problems.some(({ text }) => text) ? [aside(say('bot-problems-unused'))] : []),
    ...remarks.map((remark) => line(say(remark))),
    gap,
    ...seats.flatMap(textOf),
  ];
}

function problemLine({ line: number, text, reason, seat }: Receipt['problems'][number], say: Say): Block {
  const quoted = text ? say('bot-problem-text', { text }) : '';
  const place = [
    ...(seat === undefined ? [] : [seat]),
    ...(number === undefined ? [] : [say('bot-problem-line', { line: number })]),
    ...(say(reason).includes(quoted) ? [] : [quoted]),
  ].join(', ');
  return line(place === '' ? say('bot-problem', { reason }) : say('bot-problem-at', { place, reason }));
}

function seatText(sitting: Sitting, seat: SeatRow, say: Say): Block[] {
  const order = savedOrder(sitting, seat);
  const notes = [
    ...(seat.lapsed ? [say('bot-problem', { reason: seat.lapsed })] : []),
    ...(seat.ahead.length > 0 ? [say('bot-ahead', { orders: seat.ahead.join(', ') })] : []),
    ...(seat.standing === null ? [] : [say('bot-standing', { order: seat.standing })]),
    ...(seat.autopilot === null ? [] : [say(`bot-autopilot-${seat.autopilot}`)]),
  ];
  return [
    ...(order === undefined ? [] : sitting.presenter.echo(sitting.position, seat.name, order, say)),
    ...notes.map((note) => line(note)),
  ];
}

function underName({ name }: SeatRow, text: readonly Block[]): Block[] {
  const [first = line('—'), ...rest] = text;
  return first.kind === 'line' && first.lead === undefined
    ? [line(first.text, name), ...rest]
    : [heading(name), ...text];
}
