// A motion is a proposal that waits for the players' consent. A game has at most one of each kind.
import { mention, phrase, type Phrase } from '../../language/phrase.js';
import type { Proposal, Vote } from '../../store/shapes.js';
import { spans } from '../limits.js';
import type { Match, WritableMatch } from '../match.js';
import { idsOf, isAway, peopleInPlay } from '../players.js';
import { announce } from '../posts/notices.js';

export function openVoteOn({ row }: Match, kind: Proposal['kind']): Vote | undefined {
  return row.votes.find((vote) => vote.proposal.kind === kind);
}

/** Those whose consent is still wanted. */
export function votersOn(match: Match, { agreed }: Pick<Vote, 'agreed'>): string[] {
  const present = peopleInPlay(match).filter((player) => !isAway(player));
  return idsOf(present).filter((id) => !agreed.includes(id));
}

export function raiseVote(match: WritableMatch, proposal: Proposal, mover: string): void {
  const { row, now } = match;
  const vote = { proposal, raisedAt: now, agreed: [mover] };
  row.votes = [...row.votes, vote];
  match.timers.set(proposal.kind, now + spans.consent);

  const pings = votersOn(match, vote);
  const text = phrase(proposal.kind === 'draw' ? 'table-draw-offered' : 'table-motion', {
    by: mention.person(mover),
    what: describeProposal(match, proposal),
    voters: pings.map(mention.person),
    until: mention.moment(now + spans.consent),
  });
  announce(match, text, { pings, invites: { to: 'vote', on: proposal.kind, raisedAt: now } });
}

/** The players have only now been asked, which may be long after the motion was raised. */
export function leaveTimeToVote({ timers, now }: WritableMatch, kind: Proposal['kind']): void {
  const closesAt = timers.get(kind);
  if (closesAt !== undefined) timers.set(kind, Math.max(closesAt, now + spans.longestGrace));
}

export function addConsent({ row }: WritableMatch, vote: Vote, personId: string): Vote {
  const backed = { ...vote, agreed: [...vote.agreed, personId] };
  row.votes = row.votes.map((open) => (open === vote ? backed : open));
  return backed;
}

export function dropVote(match: WritableMatch, kind: Proposal['kind']): void {
  if (!openVoteOn(match, kind)) return;
  match.row.votes = match.row.votes.filter((vote) => vote.proposal.kind !== kind);
  match.timers.delete(kind);
}

export function describeProposal({ table, row, presenter }: Match, proposal: Proposal): Phrase {
  if (proposal.kind === 'undo')
    return phrase('table-to-undo', {
      turn: presenter.turnName(proposal.turn, table.catalogues[row.language]),
    });
  if (proposal.kind !== 'replace') return phrase(`table-to-${proposal.kind}`);
  const { player, substitute } = proposal;
  return substitute === null
    ? phrase('table-to-replace-by-computer', { player })
    : phrase('table-to-replace', { player, substitute: mention.person(substitute) });
}
