// The days that each player has in a game for extensions, pauses and holidays.
import { phrase, type Phrase } from '../../language/phrase.js';
import { day, hour, spans } from '../limits.js';
import type { Match, Person } from '../match.js';
import { isAlone, isReferee, personInPlay } from '../players.js';
import { timeUsed } from './clock.js';
import { describeLength } from './schedule.js';

/** In whole minutes. There is no limit for a referee, or for someone who keeps nobody waiting. */
export function timeLeft(match: Match, person: Person): number {
  if (isReferee(match, person) || isAlone(match, person.id)) return Infinity;
  const player = personInPlay(match, person.id);
  if (!player) return 0;
  const { pause } = match.row;
  const { holiday, timeSpent } = player;
  const booked = holiday?.isAwaited ? holiday.until - holiday.since : 0;
  const paused = pause?.paidBy === person.id ? match.now - pause.since : 0;
  const left = Math.max(0, spans.allowance - timeSpent - booked - paused);
  return left - (left % spans.shortestTurn);
}

/** The turn starts afresh after a pause or a holiday. That may overdraw the time `left`, but by no more than a day. */
export function longestHold(match: Match, left: number, since = match.now): number {
  return Math.max(0, left - Math.max(0, timeUsed(match, since) - day));
}

/** Adds to a text how much time a person has left, if they are playing and have a limit. */
export function withTimeLeft(what: Phrase, match: Match, person: Person): Phrase {
  const left = personInPlay(match, person.id) ? timeLeft(match, person) : Infinity;
  if (left === Infinity) return what;
  const rounded = left < day ? left : Math.round(left / hour) * hour;
  return left === 0
    ? phrase('table-and-no-time-left', { what })
    : phrase('table-and-time-left', { what, left: describeLength(rounded) });
}
