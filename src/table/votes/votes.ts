// A motion is a proposal that waits for the players' consent. A game has at most one of each kind.
import { phrase, type Phrase } from '../../language/phrase.js';
import type { Motion, Proposal } from '../../store/shapes.js';
import { spans } from '../limits.js';
import type { Sitting } from '../match.js';
import { idsOf, isAway, peopleInPlay } from '../players.js';
import { announce, shownAs } from '../posts/notices.js';

export function motionOf({ game }: Sitting, kind: Proposal['kind']): Motion | undefined {
  return game.motions.find((motion) => motion.proposal.kind === kind);
}

/** Those whose consent is still wanted. */
export function votersOn(sitting: Sitting, { agreed }: Pick<Motion, 'agreed'>): string[] {
  const present = peopleInPlay(sitting).filter((player) => !isAway(player));
  return idsOf(present).filter((id) => !agreed.includes(id));
}

export function raiseMotion(sitting: Sitting, proposal: Proposal, mover: string): void {
  const { game, now } = sitting;
  const motion = { proposal, raisedAt: now, agreed: [mover] };
  game.motions = [...game.motions, motion];
  sitting.timers.set(proposal.kind, now + spans.consent);

  const pings = votersOn(sitting, motion);
  const text = phrase(proposal.kind === 'draw' ? 'table-draw-offered' : 'table-motion', {
    by: shownAs.person(mover),
    what: describeProposal(sitting, proposal),
    voters: pings.map(shownAs.person),
    until: shownAs.moment(now + spans.consent),
  });
  announce(sitting, text, { pings, invites: { to: 'vote', on: proposal.kind, raisedAt: now } });
}

/** The players have only now been asked, which may be long after the motion was raised. */
export function leaveTimeToVote({ timers, now }: Sitting, kind: Proposal['kind']): void {
  const closesAt = timers.get(kind);
  if (closesAt !== undefined) timers.set(kind, Math.max(closesAt, now + spans.longestGrace));
}

export function addConsent({ game }: Sitting, motion: Motion, personId: string): Motion {
  const backed = { ...motion, agreed: [...motion.agreed, personId] };
  game.motions = game.motions.map((open) => (open === motion ? backed : open));
  return backed;
}

export function dropMotion(sitting: Sitting, kind: Proposal['kind']): void {
  if (!motionOf(sitting, kind)) return;
  sitting.game.motions = sitting.game.motions.filter((motion) => motion.proposal.kind !== kind);
  sitting.timers.delete(kind);
}

export function describeProposal({ table, game, presenter }: Sitting, proposal: Proposal): Phrase {
  if (proposal.kind === 'undo')
    return phrase('table-to-undo', {
      turn: presenter.turnName(proposal.turn, table.catalogues[game.language]),
    });
  if (proposal.kind !== 'replace') return phrase(`table-to-${proposal.kind}`);
  const { player, substitute } = proposal;
  return substitute === null
    ? phrase('table-to-replace-by-computer', { player })
    : phrase('table-to-replace', { player, substitute: shownAs.person(substitute) });
}
