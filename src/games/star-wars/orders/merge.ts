import { sumBy } from 'es-toolkit/math';
import type { Cell } from '../rules/cells.js';
import type { Build, Order, Repair, Sortie } from '../rules/model.js';
import type { ShipId } from '../rules/ships.js';
import type { Instruction, ParsedClause, ShipPart } from './instruction.js';
import { tidied } from './parts.js';

/** An instruction with the command that gave it. What was saved before has none. */
export type Sourced<Kind extends Instruction['kind']> = Extract<Instruction, { kind: Kind }> & {
  readonly command?: ParsedClause;
};

type ShipDraft = { [Part in ShipPart]: Sourced<Part>[] };

/** An order that still knows which line each of its parts came from. */
export interface Draft {
  readonly ships: ReadonlyMap<ShipId, Readonly<ShipDraft>>;
  readonly builds: readonly Sourced<'build'>[];
}

/**
 * Lines of one message add up. Together they replace the saved move, salvo, repair or builds that they name,
 * unless the first to name it says that it adds.
 */
export function merge(saved: Order, commands: readonly ParsedClause[]): Draft {
  const ships = new Map<ShipId, ShipDraft>();
  let builds = saved.builds.map((build): Sourced<'build'> => ({ kind: 'build', build }));

  function draftOf(ship: ShipId): ShipDraft {
    const draft = ships.get(ship) ?? { move: [], fire: [], repair: [] };
    ships.set(ship, draft);
    return draft;
  }

  for (const { ship, to, targets } of saved.sorties) {
    if (to !== undefined) draftOf(ship).move.push({ kind: 'move', ship, to });
    draftOf(ship).fire.push({ kind: 'fire', ship, targets });
  }
  for (const repair of saved.repairs) draftOf(repair.ship).repair.push({ kind: 'repair', ...repair });

  const named = new Set<unknown[]>();
  function add<Item extends Sourced<ShipPart | 'build'>>(items: Item[], item: Item): void {
    const adds = 'adds' in item && item.adds;
    if (!adds && !named.has(items)) items.length = 0;
    if (!adds && item.command?.corrects)
      items.splice(0, items.length, ...items.filter((earlier) => !isCorrectedBy(item, earlier)));
    named.add(items);
    items.push(item);
  }

  for (const command of commands) {
    for (const instruction of command.instructions) {
      switch (instruction.kind) {
        case 'move':
          add(draftOf(instruction.ship).move, { ...instruction, command });
          break;
        case 'fire':
          add(draftOf(instruction.ship).fire, { ...instruction, command });
          break;
        case 'repair':
          add(draftOf(instruction.ship).repair, { ...instruction, command });
          break;
        case 'build':
          add(builds, { ...instruction, command });
          break;
        case 'cancel':
          for (const part of instruction.parts) draftOf(instruction.ship)[part] = [];
          break;
        case 'pass':
          ships.clear();
          builds = [];
          break;
        case 'cancel-builds':
          builds = [];
          break;
        default:
      }
    }
  }
  return { ships, builds };
}

function isCorrectedBy(item: Sourced<ShipPart | 'build'>, earlier: typeof item): boolean {
  const isOtherClass =
    item.kind === 'build' && earlier.kind === 'build' && item.build.class !== earlier.build.class;
  return !isOtherClass && !earlier.command?.corrects;
}

export function sortieOf(ship: ShipId, to: Cell | undefined, salvos: readonly Sourced<'fire'>[]): Sortie {
  return { ship, ...(to !== undefined && { to }), targets: salvos.flatMap((salvo) => salvo.targets) };
}

export function repairOf(ship: ShipId, repairs: readonly Sourced<'repair'>[]): Repair {
  return { ship, units: sumBy(repairs, ({ units }) => units) };
}

export function orderOf(draft: Draft): Order {
  const ships = [...draft.ships];
  return tidied({
    sorties: ships.map(([ship, { move, fire }]) => sortieOf(ship, move[0]?.to, fire)),
    repairs: ships.map(([ship, { repair }]) => repairOf(ship, repair)),
    builds: draft.builds.map(({ build }): Build => build),
  });
}
