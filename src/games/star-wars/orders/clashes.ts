import { compact, dropWhile, uniq } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import type { Outcome } from '../../../engine/outcome.js';
import type { Problem, Seat } from '../../../engine/rules.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import { checkBuild, checkRepair, checkSortie, checkSpending, mostShips } from '../rules/checking.js';
import { costOf, priceOf, sumOfSpending, totalOf } from '../rules/ledger.js';
import { fleetOf, orderOf, pass, type Order, type Position, type Repair } from '../rules/model.js';
import { idPhrase, shipId, type ShipId } from '../rules/ships.js';
import type { ParsedClause } from './instruction.js';
import { Draft, isOrder, targetsOf, unitsOf, type Given, type ShipDraft } from './merge.js';

/** Why an order is not legal, and the lines to leave out for it. With none, the whole message is at fault. */
interface Clash {
  readonly reason: Phrase;
  readonly clauses: readonly ParsedClause[];
}

interface Attempt {
  readonly position: Position;
  readonly seat: Seat;
  readonly draft: Draft;
}

export interface Settled {
  readonly order?: Order;
  readonly kept: readonly ParsedClause[];
  readonly clashes: readonly Problem[];
}

/** Each clash costs another look at the whole order, so a message with more than this many is refused. */
export const maxClashes = 20;

/**
 * Some faults show only once the lines are added up, and put with what was saved.
 * Nothing is trimmed in silence (W12): lines are left out, each with its reason, until what remains is legal.
 */
export function settle(
  position: Position,
  seat: Seat,
  saved: Order,
  clauses: readonly ParsedClause[],
): Settled {
  const clashes: Problem[] = [];
  if (clauses.length === 0) return { kept: [], clashes };
  const draft = new Draft(fleetOf(position, seat), saved, clauses);
  const findClash = clashFinder({ position, seat, draft });
  for (let round = 0; draft.clauses.length > 0; round++) {
    const clash = findClash();
    if (!clash) return { order: draft.order, kept: draft.clauses, clashes };
    if (clash.clauses.length === 0 || round === maxClashes) {
      const reason = round === maxClashes ? phrase('wars-order-too-many-clashes') : clash.reason;
      return { kept: [], clashes: [...clashes, { reason }] };
    }
    clashes.push(...clash.clauses.map(({ line, text }) => ({ line, text, reason: clash.reason })));
    draft.leaveOut(clash.clauses);
  }
  return { kept: [], clashes };
}

/** Finds the draft's first fault. What has not changed since the last call is not checked or priced again. */
function clashFinder(attempt: Attempt): () => Clash | undefined {
  const { position, seat, draft } = attempt;
  const shipClash = memoize(
    (ship: ShipDraft) =>
      twoEnds(ship) ?? correctionClash(ship) ?? salvoClash(attempt, ship) ?? repairClash(attempt, ship),
  );
  const costOfShip = memoize(({ orders }: ShipDraft) => costOf(position, seat, orderOf([orders])));
  const priceAlone = memoize((clause: ParsedClause) =>
    priceOf(position, seat, new Draft(fleetOf(position, seat), pass, [clause]).order),
  );

  /** Leaves out the last line that would close the gap alone, so that one dear build does not undo many moves. */
  function purseClash(): Clash | undefined {
    const costs = [...draft.ships.map(costOfShip), costOf(position, seat, orderOf([], draft.builds))];
    const spending = sumOfSpending(costs);
    const checked = checkSpending(position, seat, spending);
    if (checked.ok) return undefined;
    const short = totalOf(spending) - fleetOf(position, seat).budget;
    const costing = (least: number): ParsedClause | undefined =>
      draft.clauses.findLast((clause) => priceAlone(clause) >= least);
    const dear = short > 0 ? (costing(short) ?? costing(1)) : undefined;
    return { reason: checked.reason, clauses: dear ? [dear] : [] };
  }

  return () => {
    const faulty = draft.ships.find(shipClash);
    return faulty ? shipClash(faulty) : (passClash(draft) ?? buildClash(attempt) ?? purseClash());
  };
}

/** Either cell may be the one meant, so neither is kept. */
function twoEnds({ ship, move, orders }: ShipDraft): Clash | undefined {
  const one = orders.to ?? ship.at;
  const other = move.find(({ instruction }) => instruction.endOf(ship) !== one)?.instruction.endOf(ship);
  if (other === undefined) return undefined;
  return blame(move, phrase('wars-order-two-ends', { ship: idPhrase(ship.id), one, other }));
}

/** After a salvo of several lines, a correction may be of the whole salvo or of any one line. */
function correctionClash({ ship, history }: ShipDraft): Clash | undefined {
  const salvos = clausesOf(history.filter(({ instruction: one }) => one.kind === 'fire' && !one.adds));
  if (salvos.findIndex(({ corrects }) => corrects) <= 1) return undefined;
  return {
    reason: phrase('wars-order-corrects-which', { ship: idPhrase(ship.id) }),
    clauses: salvos.filter(({ corrects }) => corrects),
  };
}

function salvoClash(
  { position, seat, draft }: Attempt,
  { ship, fire, orders }: ShipDraft,
): Clash | undefined {
  if (checkSortie(position, seat, orders).ok) return undefined;
  const clash = firstTooMany(fire, (some) =>
    checkSortie(position, seat, { ...orders, targets: targetsOf(ship, some) }),
  );
  if (!clash || clash.clauses.length > 0) return clash;
  const reason = phrase('wars-order-saved-salvo', { ship: idPhrase(ship.id), reason: clash.reason });
  return blame(moversOf(draft, ship.id), reason);
}

function repairClash({ position, seat }: Attempt, { ship, repair, orders }: ShipDraft): Clash | undefined {
  const check = (units: number): Outcome<Repair> => checkRepair(position, seat, { ship: ship.id, units });
  if (orders.repair === 0 || check(orders.repair).ok) return undefined;
  return firstTooMany(repair, (some) => check(unitsOf(ship, some)));
}

/** Blames the first of the parts that cannot be added to those before it. */
function firstTooMany<Part extends Given>(
  parts: readonly Part[],
  check: (some: readonly Part[]) => Outcome<unknown>,
): Clash | undefined {
  for (const [index, part] of parts.entries()) {
    const checked = check(parts.slice(0, index + 1));
    if (!checked.ok) return blame([part], checked.reason);
  }
  return undefined;
}

/** After other orders, "pass" may take them back or only mean that there are no more. */
function passClash({ given }: Draft): Clash | undefined {
  const passes = dropWhile(given, (one) => !one.clause || !isOrder(one)).filter(
    ({ instruction }) => instruction.kind === 'pass',
  );
  return passes.length > 0 ? blame(passes, phrase('wars-order-pass-after-orders')) : undefined;
}

function buildClash({ position, seat, draft }: Attempt): Clash | undefined {
  const { lots } = draft;
  if (lots.length === 0) return undefined;
  const fleet = fleetOf(position, seat);
  const moves = { ...pass, sorties: draft.ships.map(({ orders }) => orders) };
  const built = { ...fleet.built };
  let ships = fleet.ships.length;
  for (const lot of lots) {
    const { builds, id } = lot.instruction;
    for (const build of builds) {
      if (++ships > mostShips) return blame([lot], phrase('wars-too-many-ships', { ships, most: mostShips }));
      const next = shipId(build.class, ++built[build.class]);
      if (id !== undefined && id !== next)
        return blame(
          [lot],
          phrase('wars-order-numbered-in-order', { id: idPhrase(id), next: idPhrase(next) }),
        );
      const checked = checkBuild(position, seat, build, moves);
      if (checked.ok) continue;
      if (lot.clause) return blame([lot], checked.reason);
      return blame(
        moversOf(draft, build.station),
        phrase('wars-order-saved-build', { reason: checked.reason }),
      );
    }
  }
  return undefined;
}

/** What moves a ship or cancels its orders, and so may have spoilt what was saved for it. */
function moversOf(draft: Draft, id: ShipId | undefined): Given[] {
  const history = draft.ships.find(({ ship }) => ship.id === id)?.history ?? [];
  return history.filter(({ instruction: { kind } }) => kind === 'move' || kind === 'cancel');
}

function blame(parts: readonly Given[], reason: Phrase): Clash {
  return { reason, clauses: clausesOf(parts) };
}

function clausesOf(parts: readonly Given[]): ParsedClause[] {
  return compact(uniq(parts.map(({ clause }) => clause)));
}
