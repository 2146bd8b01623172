// What people do in a lobby: come and go, agree on the rules, and start the game.
import { union, without } from 'es-toolkit';
import { seededDice } from '../../engine/dice.js';
import type { Terms } from '../../engine/lobby.js';
import { accept, refuse, type Outcome, type Refusal } from '../../engine/outcome.js';
import type { Level } from '../../engine/rules.js';
import { mention, phrase } from '../../language/phrase.js';
import type { Schedule } from '../../store/shapes.js';
import { spans } from '../limits.js';
import {
  done,
  operation,
  type Check,
  type Match,
  type Operation,
  type Person,
  type PlayerIn,
  type WritableMatch,
} from '../match.js';
import { nameInGame } from '../names.js';
import { checkHost, hasPowers, playerNamed, playerOf } from '../players.js';
import { announce } from '../posts/notices.js';
import { countRequest, forgetRequests } from '../requests.js';
import { addComputerPlayer, addPlayer, checkFreeToPlay, freeName, unseat } from './entrants.js';
import { watchReadiness } from './readiness.js';
import { startPlay } from './start.js';
import { withTerm } from './terms.js';

/** Whatever is done in a lobby gives it another week to start. */
function inLobby<Args extends unknown[]>(
  checks: readonly Check[],
  act: (match: WritableMatch, person: Person, ...args: Args) => Outcome<void>,
): Operation<Args, void> {
  return operation([checkInLobby, ...checks], (match, person, ...args: Args) => {
    renewLobby(match);
    const tellHost = watchReadiness(match);
    const outcome = act(match, person, ...args);
    tellHost(person);
    return outcome;
  });
}

function checkInLobby({ row: { status } }: Match): Refusal | undefined {
  if (status === 'lobby') return undefined;
  return refuse(status === 'expired' ? 'table-lobby-gone' : 'table-already-started');
}

export function renewLobby({ timers, now }: WritableMatch): void {
  timers.set('expiry', now + spans.lobby);
}

export const join = inLobby([], (match, person) => {
  const player = playerOf(match, person.id);
  if (player && !player.reserved) return refuse('table-already-joined');
  if (!player && match.row.barred.includes(person.id) && !hasPowers(match, person))
    return refuse('table-barred');
  const refusal = checkFreeToPlay(match, person.id);
  if (refusal) return refusal;
  return player
    ? takeKeptSeat(match, player, person)
    : addPlayer(match, { name: person.name, personId: person.id });
});

function takeKeptSeat(match: WritableMatch, player: PlayerIn<WritableMatch>, person: Person): Outcome<void> {
  forgetRequests(match.table, `seat:${person.id}`);
  player.reserved = false;
  player.name = freeName(match, person.name, player);
  player.namesake = person.id;
  return done;
}

export const leave = inLobby([], (match, person) => {
  if (!playerOf(match, person.id) && match.row.hostId !== person.id) return refuse('table-not-playing');
  unseat(match, person.id);
  return done;
});

export const addComputer = inLobby([checkHost], (match, _, level: Level) => addComputerPlayer(match, level));

export const reserve = inLobby([checkHost], (match, person, guest: Person) => {
  if (match.destination.personId !== null) return refuse('table-private-game');
  if (playerOf(match, guest.id)) return refuse('table-already-in', { person: nameInGame(match, guest.id) });
  const counted = countRequest(match.table, person.id, `seat:${guest.id}`);
  if (!counted.ok) return counted;
  match.row.barred = without(match.row.barred, guest.id);
  announce(match, phrase('table-reserved', { people: mention.person(guest.id) }), { pings: [guest.id] });
  return addPlayer(match, { name: guest.name, personId: guest.id, reserved: true });
});

export const remove = inLobby([checkHost], (match, person, name: string) => {
  const player = playerNamed(match, name);
  if (!player.ok) return player;
  match.players = match.players.filter((other) => other !== player.value);
  const { personId } = player.value;
  // The lobby's own post shows that a computer player, or the host, has gone.
  if (personId === null || personId === person.id) return done;
  match.row.barred = union(match.row.barred, [personId]);
  announce(
    match,
    phrase('table-removed', { by: mention.person(person.id), player: mention.person(personId) }),
  );
  return done;
});

export const start = inLobby([checkHost], (match) => startFromLobby(match));

export function startFromLobby(match: WritableMatch): Outcome<void> {
  const { row, lobby, players } = match;
  const capacity = lobby.check(row.terms);
  if (!capacity.ok) return capacity;
  const expected = players.filter((player) => player.reserved).map((player) => player.name);
  if (expected.length > 0) return refuse('table-still-reserved', { players: expected });
  const { least } = capacity.value;
  if (players.length < least) return refuse('table-too-few', { least, joined: players.length });

  // Seats are drawn with the dice of turn -1, so as to use none of the rolls that a record is checked against.
  const arranged = lobby.arrange(row.terms, players, seededDice(row.seed, -1, 0));
  if (!arranged.ok) return arranged;
  const [options, ...toCome] = arranged.value.games;
  if (toCome.length > 0) row.championship = { played: [], toCome };
  const seating = arranged.value.seats.flatMap(({ seat, entrant }) =>
    players.filter(({ name }) => name === entrant).map(({ number }) => ({ name: seat, player: number })),
  );
  return startPlay(match, seating, options);
}

/** Refuses someone whom `changeRules` would refuse, before they are shown the rules to change. */
export function checkMayChangeRules(match: Match, person: Person): Refusal | undefined {
  return match.row.status === 'lobby' ? checkHost(match, person) : refuse('table-already-started');
}

/** The lobby's terms, with one setting changed to values from among those on offer. */
export function withOffered({ lobby, row }: Match, name: string, values: readonly string[]): Outcome<Terms> {
  const setting = lobby.settings.find((one) => one.name === name);
  const chosen = values.flatMap(
    (text) => setting?.offers.find(({ value }) => String(value) === text)?.value ?? [],
  );
  if (chosen.length === 0) return refuse('table-choice-gone');
  return accept(withTerm(row.terms, name, setting?.list ? chosen : chosen[0]));
}

export type RuleChange = (match: Match) => Outcome<Terms>;

export const changeRules = inLobby([checkHost], (match, _, change: RuleChange, schedule?: Schedule) => {
  const { row, lobby, players } = match;
  const terms = change(match);
  if (!terms.ok) return terms;
  const capacity = lobby.check(terms.value);
  if (!capacity.ok) return capacity;
  const { most } = capacity.value;
  if (players.length > most) return refuse('table-too-many', { most, joined: players.length });

  row.terms = terms.value;
  row.schedule = schedule ?? row.schedule;
  for (const player of players) {
    const kept = Object.entries(player.picks).filter(([name, value]) => isOffered(match, name, value));
    player.picks = Object.fromEntries(kept);
  }
  return done;
});

/** A player chooses something of their own, such as a colour. */
export const pick = inLobby([], (match, person, name: string, value: string) => {
  const player = playerOf(match, person.id);
  if (!player) return refuse('table-not-playing');
  if (!isOffered(match, name, value)) return refuse('table-choice-gone');
  const rival = match.players.find((other) => other !== player && other.picks[name] === value);
  if (rival) return refuse('table-pick-taken', { player: rival.name });
  player.picks = { ...player.picks, [name]: value };
  return done;
});

function isOffered({ lobby, row }: Match, name: string, value: string): boolean {
  const offers = lobby.picks?.(row.terms).find((setting) => setting.name === name)?.offers ?? [];
  return offers.some((offer) => String(offer.value) === value);
}
