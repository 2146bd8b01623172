// A vote is a proposal that waits for the players' consent. A game has at most one of each kind.
import { mention, phrase, type Phrase } from '../../language/phrase.js';
import type { Proposal, Vote } from '../../store/shapes.js';
import { spans } from '../limits.js';
import type { Match, WritableMatch } from '../match.js';
import { seatsOf, stakeholders, type Human } from '../players.js';
import { announce } from '../posts/notices.js';

export function openVoteOn({ row }: Match, kind: Proposal['kind']): Vote | undefined {
  return row.votes.find((vote) => vote.proposal.kind === kind);
}

/** A draw is shared only by those who are still in. All else concerns everyone who has not given up their seats. */
export function hasSay(match: Match, player: Human, { kind }: Proposal): boolean {
  return kind === 'draw' ? seatsOf(match, player).length > 0 : !player.resigned;
}

/** Those whose consent is still wanted. An absentee may answer, but is not waited for. */
export function votersOn(match: Match, { proposal, agreed }: Pick<Vote, 'proposal' | 'agreed'>): Human[] {
  return stakeholders(match).filter(
    (player) => hasSay(match, player, proposal) && !agreed.includes(player.personId),
  );
}

/** The players have only now been asked, which may be long after the vote was raised. */
export function leaveTimeToVote({ timers, now }: WritableMatch, kind: Proposal['kind']): void {
  const closesAt = timers.get(kind);
  if (closesAt !== undefined) timers.set(kind, Math.max(closesAt, now + spans.longestGrace));
}

export function dropVote(match: WritableMatch, kind: Proposal['kind']): void {
  match.row.votes = match.row.votes.filter((vote) => vote.proposal.kind !== kind);
  match.timers.delete(kind);
}

/** A vote is about the game as it stood, so it ends when what it is about has changed. */
export function lapseVotes(match: WritableMatch, isAffected: (proposal: Proposal) => boolean): void {
  for (const proposal of match.row.votes.map((vote) => vote.proposal).filter(isAffected)) {
    dropVote(match, proposal.kind);
    announce(match, phrase('table-vote-lapsed', { what: describeProposal(match, proposal) }));
  }
}

export function describeProposal({ table, row, presenter }: Match, proposal: Proposal): Phrase {
  const say = table.catalogues[row.language];
  if (proposal.kind === 'undo')
    return phrase('table-to-undo', { turn: presenter.turnName(proposal.turn, say) });
  if (proposal.kind === 'extend')
    return phrase('table-to-extend', { deadline: mention.moment(proposal.deadline) });
  if (proposal.kind !== 'replace') return phrase(`table-to-${proposal.kind}`);
  const { player, substitute } = proposal;
  return substitute === null
    ? phrase('table-to-replace-by-computer', { player })
    : phrase('table-to-replace', { player, substitute: mention.person(substitute) });
}
