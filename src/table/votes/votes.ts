// A vote is a proposal that waits for the players' consent. A game has at most one of each kind.
// The host's powers are here too, as those that could favour a playing host go to a vote.
import { accept, refuse, type Outcome, type Refusal } from '../../engine/outcome.js';
import { mention, phrase, type Phrase } from '../../language/phrase.js';
import { isOpen } from '../../store/listings.js';
import type { Proposal, Vote } from '../../store/shapes.js';
import { spans } from '../limits.js';
import { closeLobby } from '../lobby/entrants.js';
import { checkUnderWay, done, operation, type Match, type Person, type WritableMatch } from '../match.js';
import { checkHost, idsOf, isAway, peopleInPlay, personInPlay, playerNamed, playerOf } from '../players.js';
import { announce } from '../posts/notices.js';
import { endEarly } from '../results/finish.js';
import { deadlineAfter } from '../turns/schedule.js';
import { turnToUndo, undoTo } from '../turns/steps.js';
import { checkSeatable, substitute } from '../turns/substitutes.js';

/** What has become of a proposal. While it is `asked`, someone's consent is still wanted. */
type Verdict = 'carried' | 'asked' | 'declined';

interface Ballot {
  readonly on: Proposal['kind'];
  readonly raisedAt: number;
  readonly agrees: boolean;
}

function propose(match: WritableMatch, proposal: Proposal, person: Person): Outcome<Verdict> {
  const vote = { proposal, agreed: [person.id] };
  if (!needsConsent(match, proposal, person) || votersOn(match, vote).length === 0) {
    carry(match, vote);
    return accept('carried');
  }
  if (openVoteOn(match, proposal.kind)) return refuse('table-vote-open');
  raiseVote(match, proposal, person.id);
  return accept('asked');
}

/** Offers a draw, or accepts the one on offer. The computer's players go along with the people's. */
export const offerDraw = operation([checkUnderWay], (match, person) => {
  if (!personInPlay(match, person.id)) return refuse('table-not-playing');
  const offer = openVoteOn(match, 'draw');
  return offer ? consent(match, offer, person.id) : propose(match, { kind: 'draw' }, person);
});

export const castVote = operation([], (match, person, { on, raisedAt, agrees }: Ballot): Outcome<Verdict> => {
  const vote = openVoteOn(match, on);
  if (vote?.raisedAt !== raisedAt) return refuse('table-vote-closed');
  if (!personInPlay(match, person.id)) return refuse('table-not-playing');
  if (agrees) return consent(match, vote, person.id);
  dropVote(match, on);
  const what = describeProposal(match, vote.proposal);
  announce(match, phrase('table-declined', { by: mention.person(person.id), what }));
  return accept('declined');
});

function needsConsent(match: Match, proposal: Proposal, person: Person): boolean {
  if (!playerOf(match, person.id)) return false;
  if (proposal.kind === 'force') return !match.row.overdue;
  if (proposal.kind !== 'replace') return true;
  const player = match.players.find(({ name }) => name === proposal.player);
  return player?.absences === 0 && !player.resigned && player.personId !== person.id;
}

function consent(match: WritableMatch, vote: Vote, personId: string): Outcome<Verdict> {
  const hasAgreed = vote.agreed.includes(personId);
  const backed = hasAgreed ? vote : { ...vote, agreed: [...vote.agreed, personId] };
  match.row.votes = match.row.votes.map((open) => (open === vote ? backed : open));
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
  // The turn that was to be forced is no longer the one in play.
  if (proposal.kind === 'undo') dropVote(match, 'force');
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

function openVoteOn({ row }: Match, kind: Proposal['kind']): Vote | undefined {
  return row.votes.find((vote) => vote.proposal.kind === kind);
}

/** Those whose consent is still wanted. */
export function votersOn(match: Match, { agreed }: Pick<Vote, 'agreed'>): string[] {
  const present = peopleInPlay(match).filter((player) => !isAway(player));
  return idsOf(present).filter((id) => !agreed.includes(id));
}

function raiseVote(match: WritableMatch, proposal: Proposal, proposer: string): void {
  const { row, now } = match;
  const vote = { proposal, raisedAt: now, agreed: [proposer] };
  row.votes = [...row.votes, vote];
  match.timers.set(proposal.kind, now + spans.consent);

  const pings = votersOn(match, vote);
  const text = phrase(proposal.kind === 'draw' ? 'table-draw-offered' : 'table-motion', {
    by: mention.person(proposer),
    what: describeProposal(match, proposal),
    voters: pings.map(mention.person),
    until: mention.moment(now + spans.consent),
  });
  announce(match, text, { pings, invites: { to: 'vote', on: proposal.kind, raisedAt: now } });
}

/** The players have only now been asked, which may be long after the vote was raised. */
export function leaveTimeToVote({ timers, now }: WritableMatch, kind: Proposal['kind']): void {
  const closesAt = timers.get(kind);
  if (closesAt !== undefined) timers.set(kind, Math.max(closesAt, now + spans.longestGrace));
}

export function dropVote(match: WritableMatch, kind: Proposal['kind']): void {
  if (!openVoteOn(match, kind)) return;
  match.row.votes = match.row.votes.filter((vote) => vote.proposal.kind !== kind);
  match.timers.delete(kind);
}

export function describeProposal({ table, row, presenter }: Match, proposal: Proposal): Phrase {
  const say = table.catalogues[row.language];
  if (proposal.kind === 'undo')
    return phrase('table-to-undo', { turn: presenter.turnName(proposal.turn, say) });
  if (proposal.kind !== 'replace') return phrase(`table-to-${proposal.kind}`);
  const { player, substitute } = proposal;
  return substitute === null
    ? phrase('table-to-replace-by-computer', { player })
    : phrase('table-to-replace', { player, substitute: mention.person(substitute) });
}

export const extend = operation([checkUnderWay, checkHost], (match, person, by?: number) => {
  const { row, timers, now } = match;
  const was = timers.get('deadline');
  if (was === undefined) return refuse('table-no-deadline');

  const from = Math.max(was, now);
  const deadline = by === undefined ? (deadlineAfter(row.schedule, from) ?? from) : from + by;
  if (deadline - now > 2 * spans.longestTurn) return refuse('table-extended-too-far');
  const reminder = timers.get('reminder');
  timers.set('deadline', deadline);
  if (reminder !== undefined) timers.set('reminder', reminder + deadline - was);
  const facts = { by: mention.person(person.id), deadline: mention.moment(deadline) };
  announce(match, phrase('table-extended', facts));
  return done;
});

export const force = operation([checkUnderWay, checkHostUnlessStuck], (match, person, sentAt: number) => {
  const { row } = match;
  if (row.status === 'paused') return refuse('table-is-paused');
  // The turn that the host had in mind has resolved by itself.
  if (row.promptedAt === null || sentAt < row.promptedAt) return refuse('table-just-resolved');
  return propose(match, { kind: 'force' }, person);
});

export const undo = operation([checkUnderWay, checkHost], (match, person) => {
  const turn = turnToUndo(match);
  if (turn === undefined) return refuse('table-nothing-to-undo');
  return propose(match, { kind: 'undo', turn }, person);
});

/** Refuses someone whom `abort` would refuse, before they are asked whether they mean it. */
export function checkMayAbort(match: Match, person: Person): Refusal | undefined {
  return isOpen(match.row) ? checkHost(match, person) : refuse('table-over');
}

export const abort = operation([checkHost], (match, person): Outcome<Verdict> => {
  if (match.row.status !== 'lobby') return checkUnderWay(match) ?? propose(match, { kind: 'abort' }, person);
  closeLobby(match, phrase('table-lobby-closed', { by: mention.person(person.id) }));
  return accept('carried');
});

/** With no substitute, the computer takes over. */
export const replace = operation(
  [checkUnderWay, checkHostUnlessStuck],
  (match, person, name: string, by: string | null) => {
    const player = playerNamed(match, name);
    if (!player.ok) return player;
    const proposal = { kind: 'replace', player: player.value.name, substitute: by } as const;
    return checkSeatable(match, player.value, by) ?? propose(match, proposal, person);
  },
);

/** With no deadline, an absent host would hold up the game for good, so after a while any player may step in. */
function checkHostUnlessStuck(match: Match, person: Person): Refusal | undefined {
  const { schedule, promptedAt } = match.row;
  const isStuck =
    schedule.kind === 'none' && promptedAt !== null && match.now - promptedAt >= spans.hostsPause;
  return isStuck && personInPlay(match, person.id) ? undefined : checkHost(match, person);
}
