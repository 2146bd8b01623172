import { compact, difference, partition, uniq } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { sumBy } from 'es-toolkit/math';
import type { Cell } from '../rules/cells.js';
import { mostShips } from '../rules/checking.js';
import {
  findShip,
  orderOf,
  ordersFor,
  shipsIn,
  type Build,
  type Fleet,
  type Order,
  type ShipOrders,
} from '../rules/model.js';
import type { Ship, ShipClass } from '../rules/ships.js';
import type { Instruction, ParsedClause, ShipPart } from './instruction.js';

/** An instruction with the clause that gave it. What was saved before has no clause. */
export interface Given<Kind extends Instruction['kind'] = Instruction['kind']> {
  readonly instruction: Instruction & { readonly kind: Kind };
  readonly clause: ParsedClause | undefined;
  /** Its place among the draft's instructions. */
  readonly index: number;
}

/** All that is said to one ship, and what of it is in force. */
export type ShipDraft = { readonly [Part in ShipPart]: readonly Given<Part>[] } & {
  readonly ship: Ship;
  readonly history: readonly Given[];
  readonly orders: ShipOrders;
  /** Ships keep the order in which they were first named. */
  readonly rank: number;
};

/**
 * A saved order and a message put together, with each part still knowing which clause it came from.
 * Leaving out a clause works out afresh only the ships that it names, as a message may lose many in turn.
 */
export class Draft {
  given: readonly Given[];
  readonly #ships = new Map<Ship, ShipDraft>();

  constructor(
    private readonly fleet: Fleet,
    saved: Order,
    public clauses: readonly ParsedClause[],
  ) {
    this.given = [
      ...instructionsFor(saved, fleet).map((instruction) => ({ instruction, clause: undefined })),
      ...clauses.flatMap((clause) => clause.instructions.map((instruction) => ({ instruction, clause }))),
    ].map(({ instruction, clause }, index) => ({ instruction, clause, index }));

    // A ship that is named only to cancel its orders has none, and needs no draft.
    const histories = new Map(
      Array.from(this.#namedIn(this.given.filter(isOrder)), (ship): [Ship, Given[]] => [ship, []]),
    );
    const historiesOf = memoize((ships: readonly Ship[]) => ships.map((ship) => histories.get(ship)));
    for (const given of this.given) {
      for (const history of historiesOf(this.#shipsOf(given))) history?.push(given);
    }
    for (const [ship, history] of histories) this.#ships.set(ship, draftOf(ship, history));
  }

  leaveOut(clauses: readonly ParsedClause[]): void {
    const gone = new Set<ParsedClause | undefined>(clauses);
    const [lost, kept] = partition(this.given, ({ clause }) => gone.has(clause));
    this.clauses = difference(this.clauses, clauses);
    this.given = kept;
    for (const ship of this.#namedIn(lost)) {
      const history = this.#ships.get(ship)?.history.filter(({ clause }) => !gone.has(clause));
      if (history) this.#ships.set(ship, draftOf(ship, history));
    }
  }

  get ships(): ShipDraft[] {
    return [...this.#ships.values()].sort((one, other) => one.rank - other.rank);
  }

  get lots(): Given<'build'>[] {
    const last = this.given.findLastIndex(
      ({ instruction: { kind } }) => kind === 'pass' || kind === 'cancel-builds',
    );
    return inForce(this.given.slice(last + 1), 'build');
  }

  get builds(): Build[] {
    return this.lots.flatMap(({ instruction }) => instruction.builds);
  }

  get order(): Order {
    const ships = this.ships.map(({ orders }) => orders);
    return orderOf(ships, this.builds);
  }

  #namedIn(some: readonly Given[]): Set<Ship> {
    const named = new Set<Ship>();
    for (const ships of uniq(some.map((given) => this.#shipsOf(given))))
      for (const ship of ships) named.add(ship);
    return named;
  }

  #shipsOf({ instruction }: Given): readonly Ship[] {
    if (instruction.kind === 'pass') return this.fleet.ships;
    return 'ships' in instruction ? instruction.ships : [];
  }
}

/** It asks for something to be done, unlike a cancellation or a remark. */
export function isOrder({ instruction: { kind } }: Pick<Given, 'instruction'>): boolean {
  return kind === 'move' || kind === 'fire' || kind === 'repair' || kind === 'build';
}

function instructionsFor(saved: Order, fleet: Fleet): Instruction[] {
  const instructions = saved.builds.map((build): Instruction => ({ kind: 'build', builds: [build] }));
  for (const ship of compact(shipsIn(saved).map((id) => findShip(fleet, id)))) {
    const { to, targets, repair } = ordersFor(ship.id, saved);
    const ships = [ship];
    if (to !== undefined) instructions.push({ kind: 'move', ships, endOf: () => to });
    if (targets.length > 0) instructions.push({ kind: 'fire', ships, targetsOf: () => targets });
    if (repair > 0) instructions.push({ kind: 'repair', ships, unitsOf: () => repair });
  }
  return instructions;
}

function draftOf(ship: Ship, history: readonly Given[]): ShipDraft {
  let said: Record<ShipPart, Given[]> = { move: [], fire: [], repair: [] };
  let rank: number | undefined;
  for (const given of history) {
    const { instruction } = given;
    if (instruction.kind === 'pass') [said, rank] = [{ move: [], fire: [], repair: [] }, undefined];
    if (!('ships' in instruction)) continue;
    rank ??= given.index * mostShips + instruction.ships.indexOf(ship);
    if (instruction.kind === 'cancel') for (const part of instruction.parts) said[part].length = 0;
    else said[instruction.kind].push(given);
  }
  const move = inForce(narrowest(said.move), 'move');
  const fire = inForce(narrowest(said.fire), 'fire');
  const repair = inForce(narrowest(said.repair), 'repair');
  const end = move[0]?.instruction.endOf(ship);
  const orders = {
    ship: ship.id,
    to: end === ship.at ? undefined : end,
    targets: targetsOf(ship, fire),
    repair: unitsOf(ship, repair),
  };
  return { ship, history, move, fire, repair, orders, rank: rank ?? 0 };
}

/** In "all forward; CR1 hold" the second line is an exception to the first. */
function narrowest(history: readonly Given[]): readonly Given[] {
  const sizeOf = ({ instruction }: Given): number => ('ships' in instruction ? instruction.ships.length : 0);
  const isLoose = ({ instruction }: Given): boolean =>
    'isLoose' in instruction && instruction.isLoose === true;
  if (history.length < 2 || !history.some(isLoose)) return history;
  const least = Math.min(...history.filter((given) => given.clause && replaces(given)).map(sizeOf));
  return history.filter((given) => !isLoose(given) || !replaces(given) || sizeOf(given) === least);
}

function replaces({ instruction }: Given): boolean {
  return !('adds' in instruction && instruction.adds);
}

export function targetsOf(ship: Ship, salvos: readonly Given<'fire'>[]): Cell[] {
  return Array<Cell>().concat(...salvos.map(({ instruction }) => instruction.targetsOf(ship)));
}

export function unitsOf(ship: Ship, repairs: readonly Given<'repair'>[]): number {
  return sumBy(repairs, ({ instruction }) => instruction.unitsOf(ship));
}

/**
 * Lines of one message add up. Together they replace the saved move, salvo, repair or builds that they name,
 * unless the first to name it says that it adds. A correction replaces all before it but other corrections,
 * and new ships only of its own class.
 */
function inForce<Kind extends ShipPart | 'build'>(history: readonly Given[], kind: Kind): Given<Kind>[] {
  const classOf = ({ instruction }: Given): ShipClass | undefined =>
    instruction.kind === 'build' ? instruction.builds[0]?.class : undefined;

  const all = history.filter((given): given is Given<Kind> => given.instruction.kind === kind);
  if (all.length < 2) return all;
  const first = all.find(({ clause }) => clause);
  const standing = first && first !== all[0] && replaces(first) ? all.filter(({ clause }) => clause) : all;
  const corrections = standing.filter((given) => given.clause?.corrects && replaces(given));
  if (corrections.length === 0) return standing;
  const correctedAt = new Map(corrections.map((given) => [classOf(given), given.index]));
  return standing.filter(
    (given) => given.clause?.corrects === true || given.index > (correctedAt.get(classOf(given)) ?? -1),
  );
}
