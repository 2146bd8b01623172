// Seats changing hands: resignations, absentees, and those who take their places.
import { refuse, type Outcome, type Refusal } from '../../engine/outcome.js';
import { phrase } from '../../language/phrase.js';
import type { Player } from '../../store/games.js';
import { passHosting } from '../host.js';
import { limits } from '../limits.js';
import { unlessFreeToPlay, unseat } from '../lobby/entrants.js';
import { atGame, done, unlessUnderWay, type Person, type Sitting, type Table } from '../match.js';
import {
  dropOrders,
  heldBy,
  isAway,
  leaveToComputer,
  peopleInPlay,
  personInPlay,
  playerOf,
  seatsOf,
  type Human,
} from '../players.js';
import { announce, shownAs } from '../posts/notices.js';
import { finishIfDecided } from '../results/finish.js';
import { suspend, welcomeBack } from './pauses.js';
import { oweCall, wake } from './prompts.js';
import { takeStep } from './steps.js';

export function resign(table: Table, gameId: number, person: Person): Outcome<void> {
  return atGame(table, gameId, (sitting) => {
    const refusal = unlessUnderWay(sitting);
    if (refusal) return refusal;
    const player = personInPlay(sitting, person.id);
    if (!player) return refuse('table-not-playing');

    const { rules, game } = sitting;
    for (const seat of seatsOf(sitting, player)) {
      dropOrders(seat);
      const step = rules.withdraw(sitting.position, seat.name);
      if (rules.part(step.position, seat.name) === 'out')
        takeStep(sitting, { kind: 'resignation', resigner: seat.name, ...step });
    }
    if (finishIfDecided(sitting)) return done;

    if (seatsOf(sitting, player).length > 0) {
      player.resigned = true;
      announce(sitting, phrase('table-resigned-to-computer', { player: player.name }));
      wake(sitting);
    } else if (game.status === 'running') {
      oweCall(sitting);
    } else {
      announce(sitting, phrase('table-resigned', { player: player.name }));
    }
    passHosting(sitting, person.id);
    return done;
  });
}

/** The computer plays on for an absent player until they come back or someone takes their place. */
export function handToComputer(sitting: Sitting, player: Human, why: string): void {
  player.absences = limits.absences;
  for (const seat of seatsOf(sitting, player)) leaveToComputer(seat);
  announce(sitting, phrase(why, { player: player.name, person: shownAs.person(player.personId) }), {
    pings: [player.personId],
    invites: { to: 'take-seat', player: player.number },
  });
  passHosting(sitting, player.personId);
  wake(sitting);
}

export function leftServer(table: Table, gameId: number, personId: string): void {
  atGame(table, gameId, (sitting) => {
    if (sitting.game.status === 'lobby') unseat(sitting, personId);
    if (unlessUnderWay(sitting)) return done;
    const player = personInPlay(sitting, personId);
    if (player && !isAway(player)) handToComputer(sitting, player, 'table-left-server');
    else passHosting(sitting, personId);
    if (player && sitting.game.status === 'running' && peopleInPlay(sitting).every(isAway))
      suspend(sitting, 'absence', phrase('table-paused-absence'));
    return done;
  });
}

/** An absent player comes back, or someone who is not in the game takes their place. */
export function takeSeat(table: Table, gameId: number, person: Person, playerNumber: number): Outcome<void> {
  return atGame(table, gameId, (sitting) => {
    const player = sitting.players.find(({ number }) => number === playerNumber);
    if (unlessUnderWay(sitting) || !player || !isAway(player)) return refuse('table-seat-taken');
    const returns = player.personId === person.id && !player.resigned;
    const refusal = returns ? undefined : unlessSeatable(sitting, player, person.id);
    if (refusal) return refusal;

    if (!returns) substitute(sitting, player.name, person.id);
    welcomeBack(sitting, player, person.id);
    announce(
      sitting,
      phrase('table-seat-filled', { player: player.name, person: shownAs.person(person.id) }),
    );
    return done;
  });
}

export function unlessSeatable(
  sitting: Sitting,
  player: Player,
  personId: string | null,
): Refusal | undefined {
  if (seatsOf(sitting, { ...player, resigned: false }).length === 0)
    return refuse('table-player-out', { player: player.name });
  if (personId === null)
    return player.personId === null ? refuse('table-already-computer', { player: player.name }) : undefined;
  if (sitting.venue.personId !== null) return refuse('table-private-game');
  return playerOf(sitting, personId)
    ? refuse('table-already-in', { person: shownAs.person(personId) })
    : unlessFreeToPlay(sitting, personId);
}

/** The seats keep their names. What their last holder had ordered is dropped unseen. */
export function substitute(sitting: Sitting, name: string, personId: string | null): void {
  const player = sitting.players.find((candidate) => candidate.name === name);
  if (!player) return;
  const leaver = player.personId;
  Object.assign(player, {
    personId,
    absences: 0,
    extended: false,
    resigned: false,
  } satisfies Partial<Player>);
  for (const seat of heldBy(sitting, player)) {
    dropOrders(seat);
    seat.autopilot = null;
  }
  sitting.game.rated = false;
  if (leaver !== null) passHosting(sitting, leaver);
  wake(sitting);
}
