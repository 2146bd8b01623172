// The host's powers over a game under way, and the players' say in them.
import { accept, refuse, type Outcome } from '../engine/outcome.js';
import { phrase } from '../language/phrase.js';
import type { Motion, Proposal } from '../store/shapes.js';
import { closeLobby } from './entrants.js';
import { endEarly } from './finish.js';
import { personInPlay, playerOf } from './holders.js';
import { unlessHost } from './hosting.js';
import { spans } from './limits.js';
import { addConsent, describeProposal, dropMotion, motionOf, raiseMotion, votersOn } from './motions.js';
import { announce, shownAs } from './notices.js';
import { deadlineAfter } from './schedule.js';
import { atGame, done, unlessUnderWay, type Person, type Sitting, type Table } from './sitting.js';
import { playerNamed, substitute, unlessSeatable } from './substitutes.js';
import { turnToUndo, undoTo } from './undo.js';

/** A power was used at once, or the players have been asked. */
export type Verdict = 'carried' | 'asked';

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

/** Silence is consent to anything but a draw. */
export function closeVote(sitting: Sitting, kind: Proposal['kind']): void {
  const motion = motionOf(sitting, kind);
  if (motion && kind !== 'draw') carry(sitting, motion);
  else dropMotion(sitting, kind);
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

function propose(sitting: Sitting, proposal: Proposal, person: Person): Outcome<Verdict> {
  const motion = { proposal, agreed: [person.id] };
  if (!needsConsent(sitting, proposal, person) || votersOn(sitting, motion).length === 0) {
    carry(sitting, motion);
    return accept('carried');
  }
  if (motionOf(sitting, proposal.kind)) return refuse('table-vote-open');
  raiseMotion(sitting, proposal, person.id);
  return accept('asked');
}

function needsConsent(sitting: Sitting, proposal: Proposal, person: Person): boolean {
  if (!playerOf(sitting, person.id)) return false;
  if (proposal.kind === 'force') return !sitting.game.overdue;
  if (proposal.kind !== 'replace') return true;
  const player = sitting.players.find(({ name }) => name === proposal.player);
  return player?.absences === 0 && !player.resigned && player.personId !== person.id;
}

function consent(sitting: Sitting, motion: Motion, personId: string): Outcome<Verdict> {
  const hasAgreed = motion.agreed.includes(personId);
  const backed = hasAgreed ? motion : addConsent(sitting, motion, personId);
  if (votersOn(sitting, backed).length > 0)
    return hasAgreed ? refuse('table-already-agreed') : accept('asked');
  carry(sitting, backed);
  return accept('carried');
}

function carry(sitting: Sitting, { proposal, agreed }: Pick<Motion, 'proposal' | 'agreed'>): void {
  dropMotion(sitting, proposal.kind);
  const what = describeProposal(sitting, proposal);
  if (!isStillPossible(sitting, proposal)) {
    announce(sitting, phrase('table-motion-lapsed', { what }));
    return;
  }
  const pings = proposal.kind === 'replace' && proposal.substitute !== null ? [proposal.substitute] : [];
  announce(sitting, phrase('table-carried', { by: agreed.map(shownAs.person), what }), { pings });
  if (proposal.kind === 'undo') undoTo(sitting, proposal.turn);
  else if (proposal.kind === 'replace') substitute(sitting, proposal.player, proposal.substitute);
  else if (proposal.kind === 'force') sitting.timers.set('closing', sitting.now);
  else endEarly(sitting, proposal.kind);
}

function isStillPossible(sitting: Sitting, proposal: Proposal): boolean {
  if (proposal.kind === 'force') return sitting.game.status === 'running';
  if (proposal.kind !== 'replace') return true;
  const player = playerNamed(sitting, proposal.player);
  return player.ok && !unlessSeatable(sitting, player.value, proposal.substitute);
}
