// What the bot understood of a player's orders, and what it did not.
import { isDeepStrictEqual } from 'node:util';
import { compact } from 'es-toolkit';
import { gap, heading, line, type Block } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { Feedback } from '../../table/orders/player-orders.js';
import type { SeatStatus } from '../../table/orders/private-status.js';
import { aside, type Text } from '../layout/text.js';

export function echoText(
  { problems, remarks, isChange }: Feedback,
  seats: readonly SeatStatus[],
  say: Say,
): Text {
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
  return seats.flatMap(({ name, dropped }) => {
    if (dropped === undefined) return [];
    return line(dropped, seats.length > 1 ? say('bot-dropped-for', { seat: name }) : say('bot-dropped'));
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

function seatText({ order, lapsed, ahead, standing, autopilot }: SeatStatus, say: Say): Block[] {
  const notes = [
    lapsed && say('bot-problem', { reason: lapsed }),
    ahead && say('bot-ahead', { orders: ahead }),
    standing && say('bot-standing', { order: standing }),
    autopilot && say(`bot-autopilot-${autopilot}`),
  ];
  return [...(order?.echo ?? []), ...compact(notes).map((note) => line(note))];
}

function underName({ name }: SeatStatus, text: readonly Block[]): Block[] {
  const [first = line('—'), ...rest] = text;
  return first.kind === 'line' && first.lead === undefined
    ? [line(first.text, name), ...rest]
    : [heading(name), ...text];
}
