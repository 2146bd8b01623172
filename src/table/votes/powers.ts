import { accept, refuse, type Outcome, type Refusal } from '../../engine/outcome.js';
import { mention, phrase } from '../../language/phrase.js';
import { isOpen } from '../../store/listings.js';
import type { Proposal } from '../../store/shapes.js';
import { checkHost } from '../host.js';
import { spans } from '../limits.js';
import { closeLobby } from '../lobby/entrants.js';
import {
  checkUnderWay,
  done,
  updateMatch,
  type Match,
  type Person,
  type Table,
  type WritableMatch,
} from '../match.js';
import { personInPlay, playerNamed } from '../players.js';
import { announce } from '../posts/notices.js';
import { deadlineAfter } from '../turns/schedule.js';
import { checkSeatable } from '../turns/substitutes.js';
import { turnToUndo } from '../turns/undo.js';
import { propose, type Verdict } from './votes.js';
// The host's powers over a game under way. Those that could favour a playing host go to a vote.

export function extend(table: Table, gameId: number, person: Person, by?: number): Outcome<void> {
  return updateMatch(table, gameId, (match) => {
    const { row, timers, now } = match;
    const refusal = checkUnderWay(match) ?? checkHost(match, person);
    if (refusal) return refusal;
    const was = timers.get('deadline');
    if (was === undefined) return refuse('table-no-deadline');

    const from = Math.max(was, now);
    const deadline = by === undefined ? (deadlineAfter(row.schedule, from) ?? from) : from + by;
    if (deadline - now > 2 * spans.longestTurn) return refuse('table-extended-too-far');
    const reminder = timers.get('reminder');
    timers.set('deadline', deadline);
    if (reminder !== undefined) timers.set('reminder', reminder + deadline - was);
    announce(
      match,
      phrase('table-extended', { by: mention.person(person.id), deadline: mention.moment(deadline) }),
    );
    return done;
  });
}

export function force(table: Table, gameId: number, person: Person, sentAt: number): Outcome<Verdict> {
  return usePower(table, gameId, person, 'force', ({ row }) => {
    if (row.status === 'paused') return refuse('table-is-paused');
    // The turn that the host had in mind has resolved by itself.
    if (row.promptedAt === null || sentAt < row.promptedAt) return refuse('table-just-resolved');
    return accept({ kind: 'force' });
  });
}

export function undo(table: Table, gameId: number, person: Person): Outcome<Verdict> {
  return usePower(table, gameId, person, 'undo', (match) => {
    const turn = turnToUndo(match);
    return turn === undefined ? refuse('table-nothing-to-undo') : accept({ kind: 'undo', turn });
  });
}

/** Refuses someone whom `abort` would refuse, before they are asked whether they mean it. */
export function checkMayAbort(match: Match, person: Person): Refusal | undefined {
  return isOpen(match.row) ? checkHost(match, person) : refuse('table-over');
}

export function abort(table: Table, gameId: number, person: Person): Outcome<Verdict> {
  return updateMatch(table, gameId, (match) => {
    const refusal = checkHost(match, person);
    if (refusal) return refusal;
    if (match.row.status !== 'lobby')
      return checkUnderWay(match) ?? propose(match, { kind: 'abort' }, person);
    closeLobby(match, phrase('table-lobby-closed', { by: mention.person(person.id) }));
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
  return usePower(table, gameId, person, 'replace', (match) => {
    const player = playerNamed(match, name);
    if (!player.ok) return player;
    const proposal = { kind: 'replace', player: player.value.name, substitute: by } as const;
    return checkSeatable(match, player.value, by) ?? accept(proposal);
  });
}

function usePower(
  table: Table,
  gameId: number,
  person: Person,
  kind: 'force' | 'undo' | 'replace',
  proposalIn: (match: WritableMatch) => Outcome<Proposal>,
): Outcome<Verdict> {
  return updateMatch(table, gameId, (match) => {
    const mayStepIn = kind !== 'undo' && isStuck(match) && personInPlay(match, person.id) !== undefined;
    const proposal =
      checkUnderWay(match) ?? (mayStepIn ? undefined : checkHost(match, person)) ?? proposalIn(match);
    return proposal.ok ? propose(match, proposal.value, person) : proposal;
  });
}

/** With no deadline, an absent host would otherwise hold up the game for good. */
function isStuck({ row, now }: Match): boolean {
  return row.schedule.kind === 'none' && row.promptedAt !== null && now - row.promptedAt >= spans.hostsPause;
}
