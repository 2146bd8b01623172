// What happens when a game's time runs out: reminders, deadlines, and the end of a vote or a lobby.
import { mention, phrase } from '../../language/phrase.js';
import { dueTimers, type Timer } from '../../store/games.js';
import { preferencesOf } from '../../store/people.js';
import type { TimerKind } from '../../store/shapes.js';
import { spans } from '../limits.js';
import { closeLobby } from '../lobby/entrants.js';
import { done, updateMatch, type Match, type Table, type WritableMatch } from '../match.js';
import { saveOrder } from '../orders/saved-order.js';
import { heldBy, idsOf, isAway, peopleInPlay, waitingPeople, waitingSeats, type Human } from '../players.js';
import { addNews, announce } from '../posts/notices.js';
import { closeVote } from '../votes/votes.js';
import { advance, ThoughtNeeded, type Question, type Thought } from './advance.js';
import { suspend } from './pauses.js';
import { owePrompt, stopClock } from './prompts.js';
import { deadlineAfter } from './schedule.js';
import { handToComputer } from './substitutes.js';

/** What the timer does depends on who has sent nothing. */
export function judgesSilence({ kind }: Timer): boolean {
  return kind !== 'advance' && kind !== 'closing' && kind !== 'reminder';
}

/** The most overdue first. */
export function timersDue(table: Table): Timer[] {
  return dueTimers(table.store, table.now());
}

/**
 * Does what a timer is for, unless it has been moved meanwhile. `listeningSince` is when the bot last came back to
 * Discord. If the computer must think first, nothing is done and its question is returned.
 */
export function serveTimer(
  table: Table,
  { gameId, kind }: Timer,
  listeningSince: number,
  thought?: Thought,
): Question | undefined {
  try {
    updateMatch(table, gameId, (match) => {
      const dueAt = match.timers.get(kind);
      if (dueAt === undefined || dueAt > match.now) return done;
      match.timers.delete(kind);
      serve(match, kind, dueAt >= listeningSince, thought);
      return done;
    });
    return undefined;
  } catch (error) {
    if (error instanceof ThoughtNeeded) return error.question;
    throw error;
  }
}

function serve(match: WritableMatch, kind: TimerKind, wasListening: boolean, thought?: Thought): void {
  if (kind === 'advance') advance(match, thought);
  else if (kind === 'closing') closeOrders(match, thought);
  else if (kind === 'deadline') passDeadline(match, wasListening, thought);
  else if (kind === 'reminder') remind(match);
  // A vote or a lobby is given more time if nobody could have pressed its buttons.
  else if (!wasListening || isOutOfReach(match, kind)) match.timers.set(kind, match.now + spans.longestGrace);
  else if (kind === 'expiry') closeLobby(match, phrase('table-lobby-expired'));
  else closeVote(match, kind);
}

/** A vote waits while its thread cannot be posted in, but a game whose server is gone must be able to end. */
function isOutOfReach({ destination }: Match, kind: Timer['kind']): boolean {
  return destination.trouble !== null && kind !== 'abort' && kind !== 'expiry';
}

function remind(match: WritableMatch): void {
  const { table, timers } = match;
  const pings = idsOf(waitingPeople(match)).filter((id) => preferencesOf(table.store, id).reminders);
  const deadline = timers.get('deadline');
  if (pings.length === 0 || (deadline !== undefined && deadline <= match.now)) return;
  const people = pings.map(mention.person);
  const text =
    deadline === undefined
      ? phrase('table-reminder-open', { people })
      : phrase('table-reminder', { people, deadline: mention.moment(deadline) });
  announce(match, text, { pings });
}

/** `listening` says whether the bot could take orders when the deadline fell. */
function passDeadline(match: WritableMatch, listening: boolean, thought?: Thought): void {
  const silent = silentPeople(match);
  if (waitingSeats(match).length === 0) {
    advance(match, thought);
  } else if (match.destination.trouble) {
    // The clock starts afresh with the first prompt that gets through.
    stopClock(match);
    owePrompt(match);
  } else if (!listening) {
    putOff(match, 'table-grace', spans.longestGrace);
  } else if (silent.some((player) => !player.extended)) {
    for (const player of silent) player.extended = true;
    match.row.overdue = true;
    putOff(match, 'table-extension');
  } else if (hasEveryoneGone(match, silent)) {
    for (const player of silent) player.absences ||= 1;
    suspend(match, 'absence', phrase('table-paused-absence'));
  } else {
    for (const player of silent) player.absences += 1;
    const leaving = silent.filter(isAway);
    for (const player of leaving) handToComputer(match, player, 'table-away');
    closeOrders(match, thought);
  }
}

/** Saved orders count as they stand. A seat with none gets the default, or else the computer's choice. */
function closeOrders(match: WritableMatch, thought?: Thought): void {
  const { rules, position } = match;
  const unordered = waitingSeats(match).filter((seat) => !seat.order);
  if (unordered.length > 0)
    addNews(match, phrase('table-defaulted', { seats: unordered.map((seat) => seat.name) }));

  for (const seat of waitingSeats(match)) {
    const fallback = rules.fallback(position, seat.name);
    if (seat.order) seat.order = { ...seat.order, ready: true };
    else if (fallback === undefined) seat.autopilot = 'this-turn';
    else saveOrder(match, seat, fallback, { ready: true });
  }
  advance(match, thought);
}

/** Those who are awaited and have sent nothing this turn, for any of their seats. */
export function silentPeople<Of extends Match>(match: Of): Human<Of>[] {
  const hasSent = (player: Human): boolean =>
    heldBy(match, player).some(({ order }) => order?.givenAt !== undefined);
  return waitingPeople(match).filter((player) => !hasSent(player));
}

/**
 * Everyone who met the last deadline has missed this one. After the pause they count as absent, so a player whose
 * own part is over can resume the game and see it played out with no second pause.
 */
function hasEveryoneGone(match: Match, silent: readonly Human[]): boolean {
  const present = peopleInPlay(match).filter((player) => player.absences === 0);
  return present.length > 0 && present.every((player) => silent.includes(player));
}

function putOff(match: WritableMatch, why: 'table-extension' | 'table-grace', atMost = Infinity): void {
  const { row, timers, now } = match;
  const deadline = Math.min(deadlineAfter(row.schedule, now) ?? now + spans.defaultTurn, now + atMost);
  timers.set('deadline', deadline);
  timers.delete('reminder');
  // To name only the silent would show that the others have saved something.
  const pings = idsOf(waitingPeople(match));
  const text = phrase(why, { people: pings.map(mention.person), deadline: mention.moment(deadline) });
  announce(match, text, { pings });
}
