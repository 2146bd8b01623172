import { seededDice } from '../../engine/dice.js';
import { refuse, type Outcome } from '../../engine/outcome.js';
import type { Level } from '../../engine/rules.js';
import { phrase } from '../../language/phrase.js';
import { unlessHost } from '../host.js';
import { spans } from '../limits.js';
import { atGame, done, type Person, type Sitting, type Table } from '../match.js';
import { playerNamed, playerOf } from '../players.js';
import { announce, shownAs } from '../posts/notices.js';
import { addComputerPlayer, addPlayer, freeName, unlessFreeToPlay, unseat } from './entrants.js';
import { startPlay } from './start.js';

/** Does one thing in a lobby, which then has another week to start. */
export function inLobby(
  table: Table,
  gameId: number,
  act: (sitting: Sitting) => Outcome<void>,
): Outcome<void> {
  return atGame(table, gameId, (sitting) => {
    const { status } = sitting.game;
    if (status !== 'lobby')
      return refuse(status === 'expired' ? 'table-lobby-gone' : 'table-already-started');
    sitting.timers.set('expiry', sitting.now + spans.lobby);
    return act(sitting);
  });
}

export function join(table: Table, gameId: number, person: Person): Outcome<void> {
  return inLobby(table, gameId, (sitting) => {
    const player = playerOf(sitting, person.id);
    if (player && !player.reserved) return refuse('table-already-joined');
    const refusal = unlessFreeToPlay(sitting, person.id);
    if (refusal) return refusal;
    if (!player) return addPlayer(sitting, { name: person.name, personId: person.id });
    player.reserved = false;
    player.name = freeName(sitting, person.name, player);
    player.namesake = person.id;
    return done;
  });
}

export function leave(table: Table, gameId: number, person: Person): Outcome<void> {
  return inLobby(table, gameId, (sitting) => {
    if (!playerOf(sitting, person.id) && sitting.game.hostId !== person.id)
      return refuse('table-not-playing');
    unseat(sitting, person.id);
    return done;
  });
}

export function addComputer(table: Table, gameId: number, person: Person, level: Level): Outcome<void> {
  return inLobby(
    table,
    gameId,
    (sitting) => unlessHost(sitting, person) ?? addComputerPlayer(sitting, level),
  );
}

export function reserve(table: Table, gameId: number, person: Person, guest: Person): Outcome<void> {
  return inLobby(table, gameId, (sitting) => {
    const refusal = unlessHost(sitting, person);
    if (refusal) return refusal;
    if (sitting.venue.personId !== null) return refuse('table-private-game');
    if (playerOf(sitting, guest.id)) return refuse('table-already-in', { person: shownAs.person(guest.id) });
    announce(sitting, phrase('table-reserved', { people: shownAs.person(guest.id) }), { pings: [guest.id] });
    return addPlayer(sitting, { name: guest.name, personId: guest.id, reserved: true });
  });
}

export function remove(table: Table, gameId: number, person: Person, name: string): Outcome<void> {
  return inLobby(table, gameId, (sitting) => {
    const player = unlessHost(sitting, person) ?? playerNamed(sitting, name);
    if (!player.ok) return player;
    sitting.players = sitting.players.filter((other) => other !== player.value);
    const { personId } = player.value;
    const removed = personId === null ? player.value.name : shownAs.person(personId);
    announce(sitting, phrase('table-removed', { by: shownAs.person(person.id), player: removed }));
    return done;
  });
}

export function start(table: Table, gameId: number, person: Person): Outcome<void> {
  return inLobby(table, gameId, (sitting) => unlessHost(sitting, person) ?? startFromLobby(sitting));
}

export function startFromLobby(sitting: Sitting): Outcome<void> {
  const { game, lobby, players } = sitting;
  const capacity = lobby.check(game.terms);
  if (!capacity.ok) return capacity;
  const expected = players.filter((player) => player.reserved).map((player) => player.name);
  if (expected.length > 0) return refuse('table-still-reserved', { players: expected });
  const { least } = capacity.value;
  if (players.length < least) return refuse('table-too-few', { least, joined: players.length });

  // These lots are apart from those that the rules draw, which a record can check.
  const arranged = lobby.arrange(game.terms, players, seededDice(game.seed, -1, 0));
  if (!arranged.ok) return arranged;
  const [options, ...toCome] = arranged.value.games;
  if (toCome.length > 0) game.championship = { played: [], toCome };
  const seating = arranged.value.seats.flatMap(({ seat, entrant }) =>
    players.filter(({ name }) => name === entrant).map(({ number }) => ({ name: seat, player: number })),
  );
  return startPlay(sitting, seating, options);
}
