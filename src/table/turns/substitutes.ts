// Seats changing hands: resignations, absentees, and those who take their places.
import { refuse, type Refusal } from '../../engine/outcome.js';
import { playResignation } from '../../engine/step.js';
import { mention, phrase } from '../../language/phrase.js';
import type { Player } from '../../store/games.js';
import { limits } from '../limits.js';
import { checkFreeToPlay, unseat } from '../lobby/entrants.js';
import {
  checkUnderWay,
  done,
  operation,
  updateMatch,
  type Match,
  type Table,
  type WritableMatch,
} from '../match.js';
import {
  dropOrders,
  heldBy,
  isAway,
  leaveToComputer,
  passHosting,
  peopleInPlay,
  personInPlay,
  playerOf,
  seatsOf,
  type Human,
} from '../players.js';
import { announce } from '../posts/notices.js';
import { finishIfDecided } from '../results/finish.js';
import { suspend, welcomeBack } from './pauses.js';
import { owePrompt, wake } from './prompts.js';
import { takeStep } from './steps.js';

export const resign = operation([checkUnderWay], (match, person) => {
  const player = personInPlay(match, person.id);
  if (!player) return refuse('table-not-playing');

  const { rules, row } = match;
  for (const seat of seatsOf(match, player)) {
    dropOrders(seat);
    const step = playResignation(rules, match.position, seat.name);
    if (step) takeStep(match, { kind: 'resignation', resigner: seat.name, ...step });
  }
  const playsOn = seatsOf(match, player).length > 0;
  player.resigned = true;
  if (finishIfDecided(match)) return done;

  if (playsOn) {
    announce(match, phrase('table-resigned-to-computer', { player: player.name }));
    wake(match);
  } else if (row.status === 'running') {
    owePrompt(match);
  } else {
    announce(match, phrase('table-resigned', { player: player.name }));
  }
  passHosting(match, person.id);
  return done;
});

/** The computer plays on for an absent player until they come back or someone takes their place. */
export function handToComputer(
  match: WritableMatch,
  player: Human<WritableMatch>,
  why: 'table-away' | 'table-left-server',
): void {
  player.absences = limits.absences;
  for (const seat of seatsOf(match, player)) leaveToComputer(seat);
  announce(match, phrase(why, { player: player.name, person: mention.person(player.personId) }), {
    pings: [player.personId],
    invites: { to: 'take-seat', player: player.number },
  });
  passHosting(match, player.personId);
  wake(match);
}

export function leftServer(table: Table, gameId: number, personId: string): void {
  updateMatch(table, gameId, (match) => {
    if (match.row.status === 'lobby') unseat(match, personId);
    if (checkUnderWay(match)) return done;
    const player = personInPlay(match, personId);
    if (player && !isAway(player)) handToComputer(match, player, 'table-left-server');
    else passHosting(match, personId);
    if (player && match.row.status === 'running' && peopleInPlay(match).every(isAway))
      suspend(match, 'absence', phrase('table-paused-absence'));
    return done;
  });
}

/** An absent player comes back, or someone who is not in the game takes their place. */
export const takeSeat = operation([], (match, person, playerNumber: number) => {
  const player = match.players.find(({ number }) => number === playerNumber);
  if (checkUnderWay(match) || !player || !isAway(player)) return refuse('table-seat-taken');
  const returns = player.personId === person.id && !player.resigned;
  const refusal = returns ? undefined : checkSeatable(match, player, person.id);
  if (refusal) return refusal;

  if (!returns) substitute(match, player.name, person.id);
  welcomeBack(match, player, person.id);
  announce(match, phrase('table-seat-filled', { player: player.name, person: mention.person(person.id) }));
  return done;
});

export function checkSeatable(match: Match, player: Player, personId: string | null): Refusal | undefined {
  if (seatsOf(match, { ...player, resigned: false }).length === 0)
    return refuse('table-player-out', { player: player.name });
  if (personId === null)
    return player.personId === null ? refuse('table-already-computer', { player: player.name }) : undefined;
  if (match.destination.personId !== null) return refuse('table-private-game');
  return playerOf(match, personId)
    ? refuse('table-already-in', { person: mention.person(personId) })
    : checkFreeToPlay(match, personId);
}

/** The seats keep their names. What their last holder had ordered is dropped unseen. */
export function substitute(match: WritableMatch, name: string, personId: string | null): void {
  const player = match.players.find((candidate) => candidate.name === name);
  if (!player) return;
  const leaver = player.personId;
  player.personId = personId;
  player.absences = 0;
  player.extended = false;
  player.resigned = personId === null && seatsOf(match, { ...player, resigned: false }).length > 0;
  for (const seat of heldBy(match, player)) {
    dropOrders(seat);
    seat.autopilot = null;
  }
  if (leaver !== null) passHosting(match, leaver);
  wake(match);
}
