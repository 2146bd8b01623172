import type { Problem, Seat } from '../../../../engine/rules.js';
import { phrase, type MessageKey, type Phrase } from '../../../../language/phrase.js';
import type { Order, Position } from '../../rules/model.js';
import type { Ship } from '../../rules/ships.js';
import { settle, type Settled } from '../clashes.js';
import { hasIntent, type Instruction, type ParsedClause } from '../instruction.js';
import type { Gunnery } from './intent.js';
import { workOut, type WorkedOut } from './work-out.js';

/** A round leaves out all the faulty lines that it finds, so only a contrived message needs more. */
const mostRounds = 6;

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
  for (let round = 0; round < mostRounds; round++) {
    const hasIntents = left.some(hasIntent);
    const worked = hasIntents ? workOut(position, seat, saved, left) : left.map(asItIs);
    const settled = settle(
      position,
      seat,
      saved,
      worked.map(({ clause }) => clause),
    );

    const loosened = left.map((clause) => loosenedFor(settled.clashes, clause));
    if (loosened.some((clause, index) => clause !== left[index])) {
      left = loosened;
    } else if (hasIntents && settled.clashes.length > 0) {
      // The plain lines' faults come first, since they may be all that hinders an intent.
      const kept = new Set(settled.kept);
      clashes.push(...settled.clashes);
      left = worked.filter(({ clause }) => kept.has(clause)).map(({ source }) => source);
    } else if (worked.some(({ isRefused }) => isRefused)) {
      clashes.push(...worked.flatMap(refusalsOf));
      left = worked.filter(({ isRefused }) => !isRefused).map(({ source }) => source);
    } else {
      const unmet = worked.flatMap(({ unmet }) => unmet);
      return { ...settled, clashes: [...clashes, ...settled.clashes], unmet };
    }
  }
  return { kept: [], clashes: [...clashes, { reason: phrase('wars-order-too-many-clashes') }] };
}

function asItIs(clause: ParsedClause): WorkedOut {
  return { source: clause, clause, unmet: [], isRefused: false };
}

function refusalsOf({ source: { line, text }, unmet, isRefused }: WorkedOut): Problem[] {
  return isRefused ? unmet.map((reason) => ({ line, text, reason })) : [];
}

const beyondOneShip: readonly MessageKey[] = ['wars-out-of-reach', 'wars-salvo-too-big'];

/** "All fire H8" is for the ships that can, once it turns out that one cannot. */
function loosenedFor(clashes: readonly Problem[], clause: ParsedClause): ParsedClause {
  const isBeyondOne = clashes.some(
    ({ text, reason }) => text === clause.text && beyondOneShip.includes(reason.key),
  );
  if (!isBeyondOne) return clause;
  const instructions = clause.instructions.map((one): Instruction => {
    if (one.kind !== 'fire' || !one.isForGroup) return one;
    const { ships, adds, targetsOf } = one;
    const gunneryOf = (ship: Ship): Gunnery => ({ kind: 'exact', targets: targetsOf(ship) });
    return { kind: 'fire', ships, adds, isLoose: true, targetsOf: () => [], gunneryOf };
  });
  return instructions.some((one, index) => one !== clause.instructions[index])
    ? { ...clause, instructions }
    : clause;
}
