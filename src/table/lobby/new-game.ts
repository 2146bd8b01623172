// The ways to open a game.
import { partition, pick, uniqBy } from 'es-toolkit';
import type { Terms } from '../../engine/lobby.js';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import type { Manner } from '../../engine/rules.js';
import { mention, phrase, type Language } from '../../language/phrase.js';
import { addGame, type GameRow } from '../../store/games.js';
import { countOpenGames, openGameAt } from '../../store/listings.js';
import { destinationOfPerson, type Destination } from '../../store/outbox.js';
import type { Schedule } from '../../store/shapes.js';
import { limits } from '../limits.js';
import {
  allOrNothing,
  done,
  gameNamed,
  readMatch,
  updateMatch,
  type Match,
  type Person,
  type Table,
  type WritableMatch,
} from '../match.js';
import { idsOf, isHuman } from '../players.js';
import { destinationAt, type Place } from '../posts/destinations.js';
import { addNews, announce, post } from '../posts/notices.js';
import { countRequest } from '../requests.js';
import { defaultSchedule } from '../turns/schedule.js';
import { addComputerPlayer, addPlayer, checkFreeToPlay } from './entrants.js';
import { renewLobby, startFromLobby } from './lobby.js';

export interface NewGame {
  readonly kind: string;
  readonly language: Language;
  readonly terms: Terms;
  readonly schedule: Schedule;
  /** False for a host who only referees. */
  readonly hostPlays: boolean;
}

/** Gives the new game's id. */
export function openGame(table: Table, host: Person, place: Place, wanted: NewGame): Outcome<number> {
  const { hostPlays, ...columns } = wanted;
  return allOrNothing(table, () =>
    open(table, host, destinationAt(table, place, host.id), columns, (match) => {
      post(match, { kind: 'lobby' });
      const checked = match.lobby.check(wanted.terms);
      if (!checked.ok) return checked;
      return hostPlays ? addPlayer(match, { name: host.name, personId: host.id }) : done;
    }),
  );
}

/** A game against a sparring partner, which starts at once and teaches the orders as it goes. */
export function openPractice(
  table: Table,
  learner: Person,
  place: Place,
  kind: string,
  language: Language,
): Outcome<number> {
  const { practice } = gameNamed(table, kind).lobby;
  if (!practice) return refuse('table-no-such-game');
  const columns = { kind, language, terms: practice.terms, schedule: defaultSchedule, practice: true };
  return allOrNothing(table, () => {
    const here = destinationAt(table, place, learner.id);
    // A newcomer may well ask for help in the thread of a game under way, and is then taught in private.
    const isTaken = openGameAt(table.store, here.id) !== undefined;
    const destination = isTaken ? destinationOfPerson(table.store, learner.id) : here;
    return open(table, learner, destination, columns, (match) => {
      const started = startAgainstComputer(match, learner, 'sparring');
      addNews(match, practice.partner);
      return started;
    });
  });
}

/** The game that follows a practice game, in the same place. It starts at once, against the easy computer. */
export function openSequel(table: Table, gameId: number, learner: Person): Outcome<number> {
  return allOrNothing(table, () => {
    const last = readMatch(table, gameId);
    const terms = last?.lobby.practice?.sequel.terms;
    if (last?.row.status !== 'finished' || !last.row.practice || !terms) return refuse('table-no-such-game');
    if (!hasPartIn(last, learner)) return refuse('table-not-playing');
    const { kind, language, schedule } = last.row;
    return open(table, learner, last.destination, { kind, language, terms, schedule }, (match) =>
      startAgainstComputer(match, learner, 'easy'),
    );
  });
}

function startAgainstComputer(match: WritableMatch, person: Person, level: Manner): Outcome<void> {
  addPlayer(match, { name: person.name, personId: person.id });
  addComputerPlayer(match, level);
  return startFromLobby(match);
}

/** A lobby in the same thread, on the same terms, with a place kept for each of the other people who played. */
export function openRematch(table: Table, gameId: number, host: Person): Outcome<number> {
  return allOrNothing(table, () => {
    const last = readMatch(table, gameId);
    if (last?.row.status !== 'finished') return refuse('table-no-such-game');
    if (!hasPartIn(last, host)) return refuse('table-not-playing');
    const { kind, language, terms, schedule } = last.row;

    return open(table, host, last.destination, { kind, language, terms, schedule }, (match) => {
      for (const entrant of entrantsOf(last, host.id)) {
        const { personId } = entrant;
        const own =
          personId === host.id ? { name: host.name, namesake: host.id } : { reserved: personId !== null };
        addPlayer(match, { ...entrant, ...own });
      }
      const pings = idsOf(match.players.filter(isHuman).filter((player) => player.reserved));
      const refusal = pings
        .map((id) => countRequest(table, host.id, `seat:${id}`))
        .find((counted) => !counted.ok);
      if (pings.length > 0)
        announce(match, phrase('table-reserved', { people: pings.map(mention.person) }), { pings });
      post(match, { kind: 'lobby' });
      return refusal ?? done;
    });
  });
}

function hasPartIn(match: Match, { id }: Person): boolean {
  return match.row.hostId === id || entrantsOf(match, id).some(({ personId }) => personId === id);
}

type Entrant = Parameters<typeof addPlayer>[1];

/** Those who began the game, and then their substitutes, who may find no room. The host is sure of a place. */
function entrantsOf({ players, row }: Match, hostId: string): Entrant[] {
  const holders = players.map(({ number, name, namesake, personId, starterId, resigned, level, picks }) => {
    const former = row.formerPlayers
      .filter(({ player }) => player === number)
      .map((one) => pick(one, ['name', 'personId']));
    const isVacant = personId === null && (resigned || starterId !== null);
    const all: Entrant[] = [...former, ...(isVacant ? [] : [{ name, namesake, personId }])];
    const [first, ...others] = partition(all, (one) => one.personId === hostId).flat();
    return { first: first ? [{ ...first, level, picks }] : [], others };
  });
  const all = [...holders.flatMap(({ first }) => first), ...holders.flatMap(({ others }) => others)];
  return uniqBy(all, (entrant) => entrant.personId ?? entrant);
}

function open(
  table: Table,
  host: Person,
  destination: Destination,
  columns: Pick<GameRow, 'kind' | 'language' | 'terms' | 'schedule'>,
  fill: (match: WritableMatch) => Outcome<void>,
): Outcome<number> {
  const { store } = table;
  if (openGameAt(store, destination.id) !== undefined) return refuse('table-venue-busy');
  const most = limits.openGamesPerServer;
  if (destination.guildId !== null && countOpenGames(store, destination.guildId) >= most)
    return refuse('table-server-full', { most });

  const gameId = addGame(store, {
    ...columns,
    destinationId: destination.id,
    hostId: host.id,
    status: 'lobby',
    createdAt: table.now(),
    seed: table.newSeed(),
  });
  const filled = updateMatch(table, gameId, (match) => {
    renewLobby(match);
    if (destination.guildId !== null && destination.threadId === null) post(match, { kind: 'opening' });
    return checkFreeToPlay(match, host.id) ?? fill(match);
  });
  return filled.ok ? accept(gameId) : filled;
}
