// When a proposal needs the players' consent, and what is done once it has it.
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { mention, phrase } from '../../language/phrase.js';
import type { Proposal, Vote } from '../../store/shapes.js';
import type { Match, Person, WritableMatch } from '../match.js';
import { playerNamed, playerOf } from '../players.js';
import { announce } from '../posts/notices.js';
import { endEarly } from '../results/finish.js';
import { checkSeatable, substitute } from '../turns/substitutes.js';
import { undoTo } from '../turns/undo.js';
import { addConsent, describeProposal, dropVote, openVoteOn, raiseVote, votersOn } from './votes.js';

/** A power was used at once, or the players have been asked. */
export type Verdict = 'carried' | 'asked';

export function propose(match: WritableMatch, proposal: Proposal, person: Person): Outcome<Verdict> {
  const vote = { proposal, agreed: [person.id] };
  if (!needsConsent(match, proposal, person) || votersOn(match, vote).length === 0) {
    carry(match, vote);
    return accept('carried');
  }
  if (openVoteOn(match, proposal.kind)) return refuse('table-vote-open');
  raiseVote(match, proposal, person.id);
  return accept('asked');
}

function needsConsent(match: Match, proposal: Proposal, person: Person): boolean {
  if (!playerOf(match, person.id)) return false;
  if (proposal.kind === 'force') return !match.row.overdue;
  if (proposal.kind !== 'replace') return true;
  const player = match.players.find(({ name }) => name === proposal.player);
  return player?.absences === 0 && !player.resigned && player.personId !== person.id;
}

export function consent(match: WritableMatch, vote: Vote, personId: string): Outcome<Verdict> {
  const hasAgreed = vote.agreed.includes(personId);
  const backed = hasAgreed ? vote : addConsent(match, vote, personId);
  if (votersOn(match, backed).length > 0) return hasAgreed ? refuse('table-already-agreed') : accept('asked');
  carry(match, backed);
  return accept('carried');
}

/** Silence is consent to anything but a draw. */
export function closeVote(match: WritableMatch, kind: Proposal['kind']): void {
  const vote = openVoteOn(match, kind);
  if (vote && kind !== 'draw') carry(match, vote);
  else dropVote(match, kind);
}

function carry(match: WritableMatch, { proposal, agreed }: Pick<Vote, 'proposal' | 'agreed'>): void {
  dropVote(match, proposal.kind);
  const what = describeProposal(match, proposal);
  if (!isStillPossible(match, proposal)) {
    announce(match, phrase('table-motion-lapsed', { what }));
    return;
  }
  const pings = proposal.kind === 'replace' && proposal.substitute !== null ? [proposal.substitute] : [];
  announce(match, phrase('table-carried', { by: agreed.map(mention.person), what }), { pings });
  if (proposal.kind === 'undo') undoTo(match, proposal.turn);
  else if (proposal.kind === 'replace') substitute(match, proposal.player, proposal.substitute);
  else if (proposal.kind === 'force') match.timers.set('closing', match.now);
  else endEarly(match, proposal.kind);
}

function isStillPossible(match: Match, proposal: Proposal): boolean {
  if (proposal.kind === 'force') return match.row.status === 'running';
  if (proposal.kind !== 'replace') return true;
  const player = playerNamed(match, proposal.player);
  return player.ok && !checkSeatable(match, player.value, proposal.substitute);
}
