import { refuse } from '../../engine/outcome.js';
import { mention, phrase, type Phrase } from '../../language/phrase.js';
import type { Player } from '../../store/games.js';
import type { Pause } from '../../store/shapes.js';
import { spans } from '../limits.js';
import { checkUnderWay, done, operation, updateMatch, type Table, type WritableMatch } from '../match.js';
import { checkHost, hasPowers, playerOf } from '../players.js';
import { reopenDestination, type Place } from '../posts/destinations.js';
import { addNews, announce, tell } from '../posts/notices.js';
import { owePrompt, postPrompt, stopClock } from './prompts.js';

export const pause = operation([checkUnderWay, checkHost], (match, person) => {
  if (match.row.status === 'paused') return refuse('table-already-paused');
  const until = mention.moment(match.now + spans.hostsPause);
  suspend(match, 'host', phrase('table-paused', { by: mention.person(person.id), until }));
  return done;
});

/** A game that the rules could not resolve stops by itself, and holds up no other. */
export function pauseForFault(table: Table, gameId: number): void {
  updateMatch(table, gameId, (match) => {
    match.timers.clear();
    match.row.votes = [];
    if (checkUnderWay(match)) return done;
    const text = phrase('table-paused-fault');
    suspend(match, 'fault', text);
    if (match.row.hostId !== null && match.destination.personId === null) tell(match, match.row.hostId, text);
    return done;
  });
}

export function suspend(match: WritableMatch, cause: Pause['cause'], text: Phrase): void {
  const { row } = match;
  row.status = 'paused';
  row.pause = { since: match.now, cause };
  stopClock(match);
  if (row.step > row.reported || row.news.length > 0) postPrompt(match);
  const pings = cause === 'fault' && row.hostId !== null ? [row.hostId] : [];
  announce(match, text, { pings, invites: { to: 'resume' } });
}

/** Ends a pause, or takes up a game whose thread could not be posted in. `place` is where it was asked. */
export const resume = operation([], (match, person, place: Place) => {
  const { row, destination, now } = match;
  const refusal = destination.trouble ? undefined : checkUnderWay(match);
  if (refusal) return refusal;
  if (!row.pause && !destination.trouble) return refuse('table-not-paused');

  const player = playerOf(match, person.id);
  if (!hasPowers(match, person)) {
    if (!player) return refuse('table-not-playing');
    const from = row.pause?.cause === 'host' ? row.pause.since + spans.hostsPause : now;
    if (now < from) return refuse('table-pause-holds', { from: mention.moment(from) });
  }
  if (player) player.absences = 0;
  if (destination.trouble === 'gone') reopenDestination(match, place);
  if (!checkUnderWay(match)) goOn(match, person.id);
  return done;
});

/** A game that was paused for want of players goes on as soon as one is seen. */
export function welcomeBack(match: WritableMatch, player: Player, personId: string): void {
  player.absences = 0;
  if (match.row.pause?.cause === 'absence') goOn(match, personId);
}

function goOn(match: WritableMatch, personId: string): void {
  match.row.status = 'running';
  match.row.pause = null;
  stopClock(match);
  addNews(match, phrase('table-resumed', { by: mention.person(personId) }));
  owePrompt(match);
}
