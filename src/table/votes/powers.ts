// The host's powers over a game under way, and the players' say in them.
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { phrase } from '../../language/phrase.js';
import type { Proposal } from '../../store/shapes.js';
import { unlessHost } from '../host.js';
import { spans } from '../limits.js';
import { closeLobby } from '../lobby/entrants.js';
import { atGame, done, unlessUnderWay, type Person, type Sitting, type Table } from '../match.js';
import { personInPlay, playerNamed } from '../players.js';
import { announce, shownAs } from '../posts/notices.js';
import { deadlineAfter } from '../turns/schedule.js';
import { unlessSeatable } from '../turns/substitutes.js';
import { turnToUndo } from '../turns/undo.js';
import { consent, propose, type Verdict } from './consent.js';
import { describeProposal, dropMotion, motionOf } from './votes.js';

export function extend(table: Table, gameId: number, person: Person, by?: number): Outcome<void> {
  return atGame(table, gameId, (sitting) => {
    const { game, timers, now } = sitting;
    const refusal = unlessUnderWay(sitting) ?? unlessHost(sitting, person);
    if (refusal) return refusal;
    const was = timers.get('deadline');
    if (was === undefined) return refuse('table-no-deadline');

    const from = Math.max(was, now);
    const deadline = by === undefined ? (deadlineAfter(game.schedule, from) ?? from) : from + by;
    if (deadline - now > 2 * spans.longestTurn) return refuse('table-extended-too-far');
    const reminder = timers.get('reminder');
    timers.set('deadline', deadline);
    if (reminder !== undefined) timers.set('reminder', reminder + deadline - was);
    announce(
      sitting,
      phrase('table-extended', { by: shownAs.person(person.id), deadline: shownAs.moment(deadline) }),
    );
    return done;
  });
}

export function force(table: Table, gameId: number, person: Person, sentAt: number): Outcome<Verdict> {
  return usePower(table, gameId, person, 'force', ({ game }) => {
    if (game.status === 'paused') return refuse('table-is-paused');
    // The turn that the host had in mind has resolved by itself.
    if (game.calledAt === null || sentAt < game.calledAt) return refuse('table-just-resolved');
    return accept({ kind: 'force' });
  });
}

export function undo(table: Table, gameId: number, person: Person): Outcome<Verdict> {
  return usePower(table, gameId, person, 'undo', (sitting) => {
    const turn = turnToUndo(sitting);
    return turn === undefined ? refuse('table-nothing-to-undo') : accept({ kind: 'undo', turn });
  });
}

export function abort(table: Table, gameId: number, person: Person): Outcome<Verdict> {
  return atGame(table, gameId, (sitting) => {
    const refusal = unlessHost(sitting, person);
    if (refusal) return refusal;
    if (sitting.game.status !== 'lobby')
      return unlessUnderWay(sitting) ?? propose(sitting, { kind: 'abort' }, person);
    closeLobby(sitting, phrase('table-lobby-closed', { by: shownAs.person(person.id) }));
    return accept('carried');
  });
}

/** With no substitute, the computer takes over. */
export function replace(
  table: Table,
  gameId: number,
  person: Person,
  name: string,
  by: string | null,
): Outcome<Verdict> {
  return usePower(table, gameId, person, 'replace', (sitting) => {
    const player = playerNamed(sitting, name);
    if (!player.ok) return player;
    const proposal = { kind: 'replace', player: player.value.name, substitute: by } as const;
    return unlessSeatable(sitting, player.value, by) ?? accept(proposal);
  });
}

/** Offers a draw, or accepts the one on offer. The computer's players go along with the people's. */
export function offerDraw(table: Table, gameId: number, person: Person): Outcome<Verdict> {
  return atGame(table, gameId, (sitting) => {
    const refusal = unlessUnderWay(sitting);
    if (refusal) return refusal;
    if (!personInPlay(sitting, person.id)) return refuse('table-not-playing');
    const offer = motionOf(sitting, 'draw');
    return offer ? consent(sitting, offer, person.id) : propose(sitting, { kind: 'draw' }, person);
  });
}

export function vote(
  table: Table,
  gameId: number,
  person: Person,
  { on, raisedAt, agrees }: { on: Proposal['kind']; raisedAt: number; agrees: boolean },
): Outcome<Verdict | 'declined'> {
  return atGame<Verdict | 'declined'>(table, gameId, (sitting) => {
    const motion = motionOf(sitting, on);
    if (motion?.raisedAt !== raisedAt) return refuse('table-vote-closed');
    if (!personInPlay(sitting, person.id)) return refuse('table-not-playing');
    if (agrees) return consent(sitting, motion, person.id);
    dropMotion(sitting, on);
    const what = describeProposal(sitting, motion.proposal);
    announce(sitting, phrase('table-declined', { by: shownAs.person(person.id), what }));
    return accept('declined');
  });
}

function usePower(
  table: Table,
  gameId: number,
  person: Person,
  kind: 'force' | 'undo' | 'replace',
  proposalIn: (sitting: Sitting) => Outcome<Proposal>,
): Outcome<Verdict> {
  return atGame(table, gameId, (sitting) => {
    const mayStepIn = kind !== 'undo' && isStuck(sitting) && personInPlay(sitting, person.id) !== undefined;
    const proposal =
      unlessUnderWay(sitting) ?? (mayStepIn ? undefined : unlessHost(sitting, person)) ?? proposalIn(sitting);
    return proposal.ok ? propose(sitting, proposal.value, person) : proposal;
  });
}

/** With no deadline, an absent host would otherwise hold up the game for good. */
function isStuck({ game, now }: Sitting): boolean {
  return game.schedule.kind === 'none' && game.calledAt !== null && now - game.calledAt >= spans.hostsPause;
}
