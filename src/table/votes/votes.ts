// Raising a vote, answering it, counting it and carrying it out.
import { union } from 'es-toolkit';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { mention, phrase } from '../../language/phrase.js';
import type { Proposal, Vote } from '../../store/shapes.js';
import { spans } from '../limits.js';
import { operation, type Match, type Person, type WritableMatch } from '../match.js';
import { idsOf, isPlaceTaken, isReferee, playerOf, silentPeople, type Human } from '../players.js';
import { announce } from '../posts/notices.js';
import { countRequest, forgetRequests } from '../requests.js';
import { endEarly } from '../results/finish.js';
import { extendClock } from '../turns/clock.js';
import { suspend } from '../turns/pauses.js';
import { turnToUndo, undoesResignation, undoTo } from '../turns/steps.js';
import { checkSeatable, substitute } from '../turns/substitutes.js';
import { describeProposal, dropVote, hasSay, lapseVotes, openVoteOn, votersOn } from './open-votes.js';

/** What has become of a proposal. While it is `asked`, someone's consent is still wanted. */
export type Verdict = 'carried' | 'asked' | 'declined';

interface Ballot {
  readonly on: Proposal['kind'];
  readonly raisedAt: number;
  readonly agrees: boolean;
}

/** These need a yes from everyone. Silence may stand for a yes to the others. */
const neverBySilence: readonly Proposal['kind'][] = ['draw', 'extend', 'pause'];

/** Asks the others, unless there are none, the person is a referee, or the proposal is theirs by right. */
export function propose(
  match: WritableMatch,
  proposal: Proposal,
  person: Person,
  isRight = false,
): Outcome<Verdict> {
  const { row, table, timers, now } = match;
  const vote = { proposal, raisedAt: now, agreed: [person.id] };
  const pings = idsOf(votersOn(match, vote));
  const isFree = isReferee(match, person) || pings.length === 0;
  if (!isFree && !mayAnswer(match, person.id, proposal)) return refuse('table-you-have-left');
  if (isFree || isRight) {
    carry(match, proposal, vote.agreed);
    return accept('carried');
  }
  if (openVoteOn(match, proposal.kind)) return refuse('table-vote-open');
  const counted = countRequest(table, person.id, `${proposal.kind}:${row.id}`);
  if (!counted.ok) return counted;

  row.votes = [...row.votes, vote];
  timers.set(proposal.kind, now + spans.consent);
  const text = phrase(neverBySilence.includes(proposal.kind) ? 'table-draw-offered' : 'table-motion', {
    by: mention.person(person.id),
    what: describeProposal(match, proposal),
    voters: pings.map(mention.person),
    until: mention.moment(now + spans.consent),
  });
  announce(match, text, { pings, invites: { to: 'vote', on: proposal.kind, raisedAt: now } });
  return accept('asked');
}

function mayAnswer(match: Match, personId: string, proposal: Proposal): boolean {
  const player = playerOf(match, personId);
  return player !== undefined && hasSay(match, player, proposal);
}

export const castVote = operation([], (match, person, { on, raisedAt, agrees }: Ballot): Outcome<Verdict> => {
  const vote = openVoteOn(match, on);
  if (vote?.raisedAt !== raisedAt) return refuse('table-vote-closed');
  if (!mayAnswer(match, person.id, vote.proposal)) return refuse('table-not-playing');
  if (agrees) return consent(match, vote, person.id);
  dropVote(match, on);
  const facts = { by: mention.person(person.id), what: describeProposal(match, vote.proposal) };
  announce(match, phrase(vote.agreed[0] === person.id ? 'table-withdrawn' : 'table-declined', facts));
  return accept('declined');
});

export function consent(match: WritableMatch, vote: Vote, personId: string): Outcome<Verdict> {
  const backed = { ...vote, agreed: union(vote.agreed, [personId]) };
  if (vote.agreed.includes(personId) && votersOn(match, vote).length > 0)
    return refuse('table-already-agreed');
  match.row.votes = match.row.votes.map((open) => (open === vote ? backed : open));
  if (count(match, backed)) return accept('carried');
  return accept(openVoteOn(match, vote.proposal.kind) ? 'asked' : 'declined');
}

/** Ends each vote that is settled as the game now stands. True if one was carried. */
export function countVotes(match: WritableMatch, { isTimeUp = false } = {}): boolean {
  const carried = match.row.votes.filter(({ proposal }) => {
    // Carrying one vote may have ended the next.
    const vote = openVoteOn(match, proposal.kind);
    return vote && count(match, vote, isTimeUp);
  });
  return carried.length > 0;
}

/** Silence counts only once the vote's own time is over, and the turn's too. */
function count(match: WritableMatch, vote: Vote, isTimeUp = false): boolean {
  const { proposal } = vote;
  const agreed = vote.agreed.filter((personId) => mayAnswer(match, personId, proposal));
  const voters = votersOn(match, vote);
  if (agreed.length === 0 || !isPossible(match, proposal)) {
    lapseVotes(match, (open) => open === proposal);
    return false;
  }
  if (voters.length > 0 && match.timers.has(proposal.kind)) return false;
  if (!voters.every((voter) => isSilent(match, vote, voter))) {
    dropVote(match, proposal.kind);
    announce(match, phrase('table-vote-expired', { what: describeProposal(match, proposal) }));
    return false;
  }
  if (voters.length > 0 && !isTimeUp && !hasNoTimeLeft(match, proposal)) return false;
  forgetRequests(match.table, `${proposal.kind}:${match.row.id}`);
  carry(match, proposal, voters.length > 0 ? undefined : agreed);
  return true;
}

/** The turn has no time left to come, so silence would shorten none. */
function hasNoTimeLeft(match: Match, { kind }: Proposal): boolean {
  const { row, destination } = match;
  if (destination.trouble) return kind === 'abort';
  return row.pause ? row.pause.cause !== 'host' : row.schedule.kind === 'none' && row.overdue;
}

/**
 * The player has done nothing since the vote was raised, and is not on holiday. If it would take their seat, a turn
 * or the game from them, they must also owe an order: someone who has played has no reason to look.
 */
function isSilent(match: Match, { proposal, active = [] }: Vote, player: Human): boolean {
  if (neverBySilence.includes(proposal.kind) || active.includes(player.personId) || player.holiday)
    return false;
  const costsNothing =
    proposal.kind === 'force' || (proposal.kind === 'replace' && proposal.player !== player.name);
  return costsNothing || silentPeople(match).includes(player);
}

function isPossible(match: Match, proposal: Proposal): boolean {
  switch (proposal.kind) {
    case 'abort':
      return true;
    case 'draw':
      return !isPlaceTaken(match);
    case 'force':
    case 'pause':
      return match.row.status === 'running';
    case 'extend':
      return proposal.deadline > (match.timers.get('deadline') ?? Infinity);
    case 'undo':
      return proposal.turn === turnToUndo(match) && !undoesResignation(match, proposal.turn);
    case 'replace':
      return match.players.some(
        (player) => player.name === proposal.player && !checkSeatable(match, player, proposal.substitute),
      );
  }
}

/** With no list of those who agreed, it was carried by silence. */
function carry(match: WritableMatch, proposal: Proposal, agreed?: readonly string[]): void {
  dropVote(match, proposal.kind);
  const what = describeProposal(match, proposal);
  const text = agreed
    ? phrase('table-carried', { by: agreed.map(mention.person), what })
    : phrase('table-carried-by-silence', { what });
  if (proposal.kind === 'pause') {
    suspend(match, { cause: 'host' }, text);
    return;
  }
  const pings = proposal.kind === 'replace' && proposal.substitute !== null ? [proposal.substitute] : [];
  announce(match, text, { pings });

  if (proposal.kind === 'undo') {
    lapseVotes(match, ({ kind }) => kind !== 'draw');
    undoTo(match, proposal.turn);
  } else if (proposal.kind === 'replace') replacePlayer(match, proposal);
  else if (proposal.kind === 'extend') extendClock(match, proposal.deadline);
  else if (proposal.kind === 'force') match.timers.set('closing', match.now);
  else endEarly(match, proposal.kind);
}

function replacePlayer(match: WritableMatch, proposal: Extract<Proposal, { kind: 'replace' }>): void {
  const { substitute: id, substituteName: name } = proposal;
  const player = match.players.find((one) => one.name === proposal.player);
  if (!player) return;
  substitute(match, player, id === null ? null : { id, name });
  player.reserved = id !== null;
}
