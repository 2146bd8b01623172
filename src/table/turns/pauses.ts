import { refuse, type Outcome } from '../../engine/outcome.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import type { Player } from '../../store/games.js';
import type { Pause } from '../../store/shapes.js';
import { hasPowers, unlessHost } from '../host.js';
import { spans } from '../limits.js';
import { atGame, done, unlessUnderWay, type Person, type Sitting, type Table } from '../match.js';
import { playerOf } from '../players.js';
import { reopenVenue, type Place } from '../posts/destinations.js';
import { addNews, announce, shownAs, tell } from '../posts/notices.js';
import { makeCall, oweCall, stopClock } from './prompts.js';

export function pause(table: Table, gameId: number, person: Person): Outcome<void> {
  return atGame(table, gameId, (sitting) => {
    const refusal = unlessUnderWay(sitting) ?? unlessHost(sitting, person);
    if (refusal) return refusal;
    if (sitting.game.status === 'paused') return refuse('table-already-paused');
    const until = shownAs.moment(sitting.now + spans.hostsPause);
    suspend(sitting, 'host', phrase('table-paused', { by: shownAs.person(person.id), until }));
    return done;
  });
}

/** A game that the rules could not resolve stops by itself, and holds up no other. */
export function pauseForFault(table: Table, gameId: number): void {
  atGame(table, gameId, (sitting) => {
    sitting.timers.clear();
    sitting.game.motions = [];
    if (unlessUnderWay(sitting)) return done;
    const text = phrase('table-paused-fault');
    suspend(sitting, 'fault', text);
    if (sitting.game.hostId !== null && sitting.venue.personId === null)
      tell(sitting, sitting.game.hostId, text);
    return done;
  });
}

export function suspend(sitting: Sitting, cause: Pause['cause'], text: Phrase): void {
  const { game } = sitting;
  game.status = 'paused';
  game.pause = { since: sitting.now, cause };
  stopClock(sitting);
  if (game.step > game.reported || game.news.length > 0) makeCall(sitting);
  const pings = cause === 'fault' && game.hostId !== null ? [game.hostId] : [];
  announce(sitting, text, { pings, invites: { to: 'resume' } });
}

/** Ends a pause, or takes up a game whose thread could not be posted in. `place` is where it was asked. */
export function resume(table: Table, gameId: number, person: Person, place: Place): Outcome<void> {
  return atGame(table, gameId, (sitting) => {
    const { game, venue, now } = sitting;
    const refusal = venue.trouble ? undefined : unlessUnderWay(sitting);
    if (refusal) return refusal;
    if (!game.pause && !venue.trouble) return refuse('table-not-paused');

    const player = playerOf(sitting, person.id);
    if (!hasPowers(sitting, person)) {
      if (!player) return refuse('table-not-playing');
      const from = game.pause?.cause === 'host' ? game.pause.since + spans.hostsPause : now;
      if (now < from) return refuse('table-pause-holds', { from: shownAs.moment(from) });
    }
    if (player) player.absences = 0;
    if (venue.trouble === 'gone') reopenVenue(sitting, place);
    if (!unlessUnderWay(sitting)) goOn(sitting, person.id);
    return done;
  });
}

/** A game that was paused for want of players goes on as soon as one is seen. */
export function welcomeBack(sitting: Sitting, player: Player, personId: string): void {
  player.absences = 0;
  if (sitting.game.pause?.cause === 'absence') goOn(sitting, personId);
}

function goOn(sitting: Sitting, personId: string): void {
  sitting.game.status = 'running';
  sitting.game.pause = null;
  stopClock(sitting);
  addNews(sitting, phrase('table-resumed', { by: shownAs.person(personId) }));
  oweCall(sitting);
}
