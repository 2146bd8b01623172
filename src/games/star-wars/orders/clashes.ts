import type { Seat } from '../../../engine/rules.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import { checkBuild, checkOrder, checkRepair, checkSortie, mostShips } from '../rules/checking.js';
import { priceOf } from '../rules/ledger.js';
import { findShip, fleetOf, pass, type Order, type Position } from '../rules/model.js';
import { idPhrase, shipId, type ShipId } from '../rules/ships.js';
import type { Instruction, ParsedClause } from './instruction.js';
import { merge, orderOf, repairOf, sortieOf, type Draft } from './merge.js';

/** Why an order is not legal, and the lines to leave out for it. With none, the whole message is at fault. */
export interface Clash {
  readonly reason: Phrase;
  readonly commands: readonly ParsedClause[];
}

interface Attempt {
  readonly position: Position;
  readonly seat: Seat;
  readonly commands: readonly ParsedClause[];
  readonly draft: Draft;
  readonly order: Order;
}

/** The first fault that shows only once the lines are added up, and put with what was saved. */
export function findClash(
  position: Position,
  seat: Seat,
  commands: readonly ParsedClause[],
  draft: Draft,
): Clash | undefined {
  const attempt = { position, seat, commands, draft, order: orderOf(draft) };
  for (const ship of draft.ships.keys()) {
    const clash =
      twoEnds(attempt, ship) ??
      correctionClash(attempt, ship) ??
      salvoClash(attempt, ship) ??
      repairClash(attempt, ship);
    if (clash) return clash;
  }
  return passClash(attempt) ?? buildClash(attempt) ?? purseClash(attempt);
}

/** Either cell may be the one meant, so neither is kept. */
function twoEnds({ position, seat, draft }: Attempt, ship: ShipId): Clash | undefined {
  const moves = draft.ships.get(ship)?.move ?? [];
  const start = findShip(fleetOf(position, seat), ship)?.at ?? '';
  const [one, other] = new Set(moves.map((move) => move.to ?? start));
  if (one === undefined || other === undefined) return undefined;
  return {
    reason: phrase('wars-order-two-ends', { ship: idPhrase(ship), one, other }),
    commands: sourcesOf(moves),
  };
}

function salvoClash(attempt: Attempt, ship: ShipId): Clash | undefined {
  const { position, seat, draft } = attempt;
  const { move = [], fire = [] } = draft.ships.get(ship) ?? {};
  for (const [index, { command }] of fire.entries()) {
    const checked = checkSortie(position, seat, sortieOf(ship, move[0]?.to, fire.slice(0, index + 1)));
    if (checked.ok) continue;
    if (command) return { reason: checked.reason, commands: [command] };
    const reason = phrase('wars-order-saved-salvo', { ship: idPhrase(ship), reason: checked.reason });
    return { reason, commands: moversOf(attempt, ship) };
  }
  return undefined;
}

function repairClash({ position, seat, draft }: Attempt, ship: ShipId): Clash | undefined {
  const repairs = draft.ships.get(ship)?.repair ?? [];
  for (const [index, repair] of repairs.entries()) {
    const checked = checkRepair(position, seat, repairOf(ship, repairs.slice(0, index + 1)));
    if (!checked.ok) return { reason: checked.reason, commands: sourcesOf([repair]) };
  }
  return undefined;
}

/** After other orders, "pass" may take them back or only mean that there are no more. */
function passClash({ commands }: Attempt): Clash | undefined {
  const given = commands.flatMap((command) => command.instructions.map(({ kind }) => ({ kind, command })));
  const first = given.findIndex(({ kind }) => ['move', 'fire', 'repair', 'build'].includes(kind));
  const passes = first < 0 ? [] : given.slice(first).filter(({ kind }) => kind === 'pass');
  return passes.length > 0
    ? { reason: phrase('wars-order-pass-after-orders'), commands: sourcesOf(passes) }
    : undefined;
}

/** After a salvo of several lines, a correction may be of the whole salvo or of any one line. */
function correctionClash({ commands }: Attempt, ship: ShipId): Clash | undefined {
  const salvos = commands.filter(({ instructions }) =>
    instructions.some((one) => one.kind === 'fire' && one.ship === ship && !one.adds),
  );
  return salvos.findIndex(({ corrects }) => corrects) > 1
    ? {
        reason: phrase('wars-order-corrects-which', { ship: idPhrase(ship) }),
        commands: salvos.filter(({ corrects }) => corrects),
      }
    : undefined;
}

function buildClash(attempt: Attempt): Clash | undefined {
  const { position, seat, draft, order } = attempt;
  const fleet = fleetOf(position, seat);
  const built = { ...fleet.built };
  for (const [index, { build, id, command }] of draft.builds.entries()) {
    const commands = command ? [command] : [];
    const ships = fleet.ships.length + index + 1;
    if (ships > mostShips)
      return { reason: phrase('wars-too-many-ships', { ships, most: mostShips }), commands };
    const next = shipId(build.class, ++built[build.class]);
    if (id !== undefined && id !== next) {
      return {
        reason: phrase('wars-order-numbered-in-order', { id: idPhrase(id), next: idPhrase(next) }),
        commands,
      };
    }
    const checked = checkBuild(position, seat, build, order);
    if (checked.ok) continue;
    if (command) return { reason: checked.reason, commands };
    const reason = phrase('wars-order-saved-build', { reason: checked.reason });
    return { reason, commands: moversOf(attempt, build.station) };
  }
  return undefined;
}

/** Leaves out the last line that would close the gap alone, so that one dear build does not undo many moves. */
function purseClash({ position, seat, commands, order }: Attempt): Clash | undefined {
  const checked = checkOrder(position, seat, order);
  if (checked.ok) return undefined;
  const short = priceOf(position, seat, order) - fleetOf(position, seat).budget;
  const costing = (least: number): ParsedClause | undefined =>
    commands.findLast((command) => priceOf(position, seat, orderOf(merge(pass, [command]))) >= least);
  const dear = short > 0 ? (costing(short) ?? costing(1)) : undefined;
  return { reason: checked.reason, commands: dear ? [dear] : [] };
}

function moversOf({ commands }: Attempt, ship: ShipId | undefined): ParsedClause[] {
  const moves = (instruction: Instruction): boolean =>
    (instruction.kind === 'move' || instruction.kind === 'cancel') && instruction.ship === ship;
  return commands.filter((command) => command.instructions.some(moves));
}

function sourcesOf(parts: readonly { readonly command?: ParsedClause }[]): ParsedClause[] {
  return [...new Set(parts.flatMap(({ command }) => command ?? []))];
}
