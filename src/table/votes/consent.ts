// When a proposal needs the players' consent, and what is done once it has it.
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { phrase } from '../../language/phrase.js';
import type { Motion, Proposal } from '../../store/shapes.js';
import type { Person, Sitting } from '../match.js';
import { playerNamed, playerOf } from '../players.js';
import { announce, shownAs } from '../posts/notices.js';
import { endEarly } from '../results/finish.js';
import { substitute, unlessSeatable } from '../turns/substitutes.js';
import { undoTo } from '../turns/undo.js';
import { addConsent, describeProposal, dropMotion, motionOf, raiseMotion, votersOn } from './votes.js';

/** A power was used at once, or the players have been asked. */
export type Verdict = 'carried' | 'asked';

export function propose(sitting: Sitting, proposal: Proposal, person: Person): Outcome<Verdict> {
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

export function consent(sitting: Sitting, motion: Motion, personId: string): Outcome<Verdict> {
  const hasAgreed = motion.agreed.includes(personId);
  const backed = hasAgreed ? motion : addConsent(sitting, motion, personId);
  if (votersOn(sitting, backed).length > 0)
    return hasAgreed ? refuse('table-already-agreed') : accept('asked');
  carry(sitting, backed);
  return accept('carried');
}

/** Silence is consent to anything but a draw. */
export function closeVote(sitting: Sitting, kind: Proposal['kind']): void {
  const motion = motionOf(sitting, kind);
  if (motion && kind !== 'draw') carry(sitting, motion);
  else dropMotion(sitting, kind);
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
