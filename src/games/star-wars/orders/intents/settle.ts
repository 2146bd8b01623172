import type { Problem, Seat } from '../../../../engine/rules.js';
import { phrase, type Phrase } from '../../../../language/phrase.js';
import type { Order, Position } from '../../rules/model.js';
import { maxClashes, settle, type Settled } from '../clashes.js';
import { hasIntent, type ParsedClause } from '../instruction.js';
import { workOut } from './work-out.js';

/**
 * As `settle`, for clauses that may hold intents. A line that is left out may change where ships end, or what is
 * in the purse, so the intents are then worked out again.
 */
export function settleIntents(
  position: Position,
  seat: Seat,
  saved: Order,
  clauses: readonly ParsedClause[],
): Settled & { readonly unmet?: readonly Phrase[] } {
  const clashes: Problem[] = [];
  let left = clauses;
  for (let round = 0; round < maxClashes; round++) {
    const worked = left.some(hasIntent) ? workOut(position, seat, saved, left) : undefined;
    const settled = settle(position, seat, saved, worked?.map(({ clause }) => clause) ?? left);
    if (!worked) return { ...settled, clashes: [...clashes, ...settled.clashes] };

    // A fault of the plain lines comes first, since it may be all that hinders an intent.
    const kept = new Set(settled.kept);
    const isSound = settled.clashes.length === 0;
    const refused = isSound ? worked.filter(({ isRefused }) => isRefused) : [];
    if (isSound && refused.length === 0)
      return { ...settled, clashes, unmet: worked.flatMap(({ unmet }) => unmet) };
    clashes.push(
      ...settled.clashes,
      ...refused.flatMap(({ source: { line, text }, unmet }) => unmet.map((reason) => ({ line, text, reason }))),
    );
    left = worked.flatMap(({ source, clause, isRefused }) => (kept.has(clause) && !(isSound && isRefused) ? source : []));
  }
  return { kept: [], clashes: [...clashes, { reason: phrase('wars-order-too-many-clashes') }] };
}
