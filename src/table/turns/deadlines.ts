import { phrase } from '../../language/phrase.js';
import { preferencesOf } from '../../store/people.js';
import { spans } from '../limits.js';
import type { Sitting } from '../match.js';
import { saveOrder } from '../orders/saved-order.js';
import {
  holdersOf,
  idsOf,
  isAway,
  peopleInPlay,
  waitingPeople,
  waitingSeats,
  type Human,
} from '../players.js';
import { addNews, announce, shownAs } from '../posts/notices.js';
import { advance } from './advance.js';
import { suspend } from './pauses.js';
import { oweCall, stopClock } from './prompts.js';
import { deadlineAfter } from './schedule.js';
import { handToComputer } from './substitutes.js';

export function remind(sitting: Sitting): void {
  const { table, timers } = sitting;
  const pings = idsOf(waitingPeople(sitting)).filter((id) => preferencesOf(table.store, id).reminders);
  const deadline = timers.get('deadline');
  if (pings.length === 0 || (deadline !== undefined && deadline <= sitting.now)) return;
  const people = pings.map(shownAs.person);
  const text =
    deadline === undefined
      ? phrase('table-reminder-open', { people })
      : phrase('table-reminder', { people, deadline: shownAs.moment(deadline) });
  announce(sitting, text, { pings });
}

/** `listening` says whether the bot could take orders when the deadline fell. */
export function passDeadline(sitting: Sitting, listening: boolean): void {
  const silent = silentPeople(sitting);
  if (waitingSeats(sitting).length === 0) {
    advance(sitting);
  } else if (sitting.venue.trouble) {
    // The clock starts afresh with the first call that gets through.
    stopClock(sitting);
    oweCall(sitting);
  } else if (!listening) {
    giveGrace(sitting);
  } else if (silent.some((player) => !player.extended)) {
    giveExtension(sitting, silent);
  } else if (hasEmptied(sitting, silent)) {
    for (const player of silent) player.absences ||= 1;
    suspend(sitting, 'absence', phrase('table-paused-absence'));
  } else {
    for (const player of silent) player.absences += 1;
    const leaving = silent.filter(isAway);
    for (const player of leaving) handToComputer(sitting, player, 'table-away');
    closeOrders(sitting);
  }
}

/** Saved orders count as they stand. A seat with none gets the default, or else the computer's choice. */
export function closeOrders(sitting: Sitting): void {
  const { rules, position } = sitting;
  const unordered = waitingSeats(sitting).filter((seat) => !seat.order);
  if (unordered.length > 0)
    addNews(sitting, phrase('table-defaulted', { seats: unordered.map((seat) => seat.name) }));

  for (const seat of waitingSeats(sitting)) {
    const fallback = rules.fallback(position, seat.name);
    if (seat.order) seat.order = { ...seat.order, ready: true };
    else if (fallback === undefined) seat.autopilot = 'this-turn';
    else saveOrder(sitting, seat, fallback, { ready: true });
  }
  advance(sitting);
}

/** Those who are awaited and have sent nothing this turn, for any of their seats. */
export function silentPeople(sitting: Sitting): Human[] {
  const sent = holdersOf(
    sitting,
    sitting.seats.filter((seat) => seat.order?.givenAt !== undefined),
  );
  return waitingPeople(sitting).filter((player) => !sent.includes(player));
}

/**
 * The last who were present have fallen silent. It holds once for each absence, so that a player whose own
 * part is over can resume the game and see it played out.
 */
function hasEmptied(sitting: Sitting, silent: readonly Human[]): boolean {
  const present = peopleInPlay(sitting).filter((player) => player.absences === 0);
  return present.length > 0 && present.every((player) => silent.includes(player));
}

function giveExtension(sitting: Sitting, silent: readonly Human[]): void {
  for (const player of silent) player.extended = true;
  sitting.game.overdue = true;
  // To name only the silent would show that the others have saved something.
  putOff(sitting, 'table-extension', idsOf(waitingPeople(sitting)), Infinity);
}

function giveGrace(sitting: Sitting): void {
  putOff(sitting, 'table-grace', idsOf(waitingPeople(sitting)), spans.longestGrace);
}

function putOff(sitting: Sitting, why: string, pings: readonly string[], atMost: number): void {
  const { game, timers, now } = sitting;
  const deadline = Math.min(deadlineAfter(game.schedule, now) ?? now + spans.defaultTurn, now + atMost);
  timers.set('deadline', deadline);
  timers.delete('reminder');
  announce(sitting, phrase(why, { people: pings.map(shownAs.person), deadline: shownAs.moment(deadline) }), {
    pings,
  });
}
