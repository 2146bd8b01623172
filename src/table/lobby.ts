import { seededDice } from '../engine/dice.js';
import { folded } from '../engine/document.js';
import { refuse, type Outcome, type Refusal } from '../engine/outcome.js';
import type { Level } from '../engine/rules.js';
import { phrase, type Phrase } from '../language/phrase.js';
import type { Player } from '../store/games.js';
import { gamesOfPerson, isOpen } from '../store/listings.js';
import { playerOf } from './holders.js';
import { passHosting, unlessHost } from './hosting.js';
import { limits, spans } from './limits.js';
import { announce, shownAs } from './notices.js';
import { atGame, done, type Person, type Sitting, type Table } from './sitting.js';
import { startPlay } from './start.js';
import { playerNamed } from './substitutes.js';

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
    const refusal = unlessFreeToPlay(table, person.id, gameId);
    if (refusal) return refusal;
    if (!player) return addPlayer(sitting, { name: person.name, personId: person.id });
    player.reserved = false;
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
    announce(sitting, phrase('table-removed', { by: shownAs.person(person.id), player: player.value.name }));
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

export function closeLobby(sitting: Sitting, why: Phrase): void {
  sitting.game.status = 'expired';
  sitting.timers.clear();
  announce(sitting, why);
}

/** Takes a person out of a lobby, which closes if nobody is left to host it. */
export function unseat(sitting: Sitting, personId: string): void {
  sitting.players = sitting.players.filter((player) => player.personId !== personId);
  passHosting(sitting, personId);
  if (sitting.game.hostId === personId) closeLobby(sitting, phrase('table-lobby-empty'));
}

export function unlessFreeToPlay(table: Table, personId: string, apartFrom?: number): Refusal | undefined {
  const open = gamesOfPerson(table.store, personId).filter((game) => isOpen(game) && game.id !== apartFrom);
  const most = limits.openGamesPerPerson;
  return open.length >= most ? refuse('table-too-many-games', { most }) : undefined;
}

export function addComputerPlayer(sitting: Sitting, level: Level): Outcome<void> {
  const say = sitting.table.catalogues[sitting.game.language];
  return addPlayer(sitting, { name: say(`table-computer-${level}`), personId: null, level });
}

export function addPlayer(
  sitting: Sitting,
  entrant: Pick<Player, 'name' | 'personId'> & Partial<Player>,
): Outcome<void> {
  const { game, lobby, players } = sitting;
  const capacity = lobby.check(game.terms);
  if (!capacity.ok) return capacity;
  if (players.length >= capacity.value.most) return refuse('table-full', { most: capacity.value.most });

  players.push({
    ...{ level: 'hard', picks: {}, reserved: false, absences: 0, extended: false, resigned: false },
    ...entrant,
    gameId: game.id,
    number: Math.max(0, ...players.map((player) => player.number)) + 1,
    name: freeName(sitting, entrant.name),
  });
  return done;
}

/** A name fit for a record and a board: on one line, with nothing invisible, and nobody else's. */
function freeName({ players, table, game }: Sitting, wanted: string): string {
  const plain = wanted
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}]/gu, '');
  const short = Array.from(plain).slice(0, limits.nameLength).join('').trim();
  const name = short === '' ? table.catalogues[game.language]('table-nameless') : short;
  for (let count = 1; ; count += 1) {
    const candidate = count === 1 ? name : `${name} ${count}`;
    if (!players.some((player) => folded(player.name) === folded(candidate))) return candidate;
  }
}
