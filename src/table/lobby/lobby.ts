import { seededDice } from '../../engine/dice.js';
import { refuse, type Outcome } from '../../engine/outcome.js';
import type { Level } from '../../engine/rules.js';
import { mention, phrase } from '../../language/phrase.js';
import { checkHost } from '../host.js';
import { spans } from '../limits.js';
import { done, updateMatch, type Person, type Table, type WritableMatch } from '../match.js';
import { playerNamed, playerOf } from '../players.js';
import { announce } from '../posts/notices.js';
import { addComputerPlayer, addPlayer, checkFreeToPlay, freeName, unseat } from './entrants.js';
import { startPlay } from './start.js';

/** Does one thing in a lobby, which then has another week to start. */
export function inLobby(
  table: Table,
  gameId: number,
  act: (match: WritableMatch) => Outcome<void>,
): Outcome<void> {
  return updateMatch(table, gameId, (match) => {
    const { status } = match.row;
    if (status !== 'lobby')
      return refuse(status === 'expired' ? 'table-lobby-gone' : 'table-already-started');
    match.timers.set('expiry', match.now + spans.lobby);
    return act(match);
  });
}

export function join(table: Table, gameId: number, person: Person): Outcome<void> {
  return inLobby(table, gameId, (match) => {
    const player = playerOf(match, person.id);
    if (player && !player.reserved) return refuse('table-already-joined');
    const refusal = checkFreeToPlay(match, person.id);
    if (refusal) return refusal;
    if (!player) return addPlayer(match, { name: person.name, personId: person.id });
    player.reserved = false;
    player.name = freeName(match, person.name, player);
    player.namesake = person.id;
    return done;
  });
}

export function leave(table: Table, gameId: number, person: Person): Outcome<void> {
  return inLobby(table, gameId, (match) => {
    if (!playerOf(match, person.id) && match.row.hostId !== person.id) return refuse('table-not-playing');
    unseat(match, person.id);
    return done;
  });
}

export function addComputer(table: Table, gameId: number, person: Person, level: Level): Outcome<void> {
  return inLobby(table, gameId, (match) => checkHost(match, person) ?? addComputerPlayer(match, level));
}

export function reserve(table: Table, gameId: number, person: Person, guest: Person): Outcome<void> {
  return inLobby(table, gameId, (match) => {
    const refusal = checkHost(match, person);
    if (refusal) return refusal;
    if (match.destination.personId !== null) return refuse('table-private-game');
    if (playerOf(match, guest.id)) return refuse('table-already-in', { person: mention.person(guest.id) });
    announce(match, phrase('table-reserved', { people: mention.person(guest.id) }), { pings: [guest.id] });
    return addPlayer(match, { name: guest.name, personId: guest.id, reserved: true });
  });
}

export function remove(table: Table, gameId: number, person: Person, name: string): Outcome<void> {
  return inLobby(table, gameId, (match) => {
    const player = checkHost(match, person) ?? playerNamed(match, name);
    if (!player.ok) return player;
    match.players = match.players.filter((other) => other !== player.value);
    const { personId } = player.value;
    const removed = personId === null ? player.value.name : mention.person(personId);
    announce(match, phrase('table-removed', { by: mention.person(person.id), player: removed }));
    return done;
  });
}

export function start(table: Table, gameId: number, person: Person): Outcome<void> {
  return inLobby(table, gameId, (match) => checkHost(match, person) ?? startFromLobby(match));
}

export function startFromLobby(match: WritableMatch): Outcome<void> {
  const { row, lobby, players } = match;
  const capacity = lobby.check(row.terms);
  if (!capacity.ok) return capacity;
  const expected = players.filter((player) => player.reserved).map((player) => player.name);
  if (expected.length > 0) return refuse('table-still-reserved', { players: expected });
  const { least } = capacity.value;
  if (players.length < least) return refuse('table-too-few', { least, joined: players.length });

  // These lots are apart from those that the rules draw, which a record can check.
  const arranged = lobby.arrange(row.terms, players, seededDice(row.seed, -1, 0));
  if (!arranged.ok) return arranged;
  const [options, ...toCome] = arranged.value.games;
  if (toCome.length > 0) row.championship = { played: [], toCome };
  const seating = arranged.value.seats.flatMap(({ seat, entrant }) =>
    players.filter(({ name }) => name === entrant).map(({ number }) => ({ name: seat, player: number })),
  );
  return startPlay(match, seating, options);
}
