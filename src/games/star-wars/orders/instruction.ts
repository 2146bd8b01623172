import type { Phrase } from '../../../language/phrase.js';
import type { Cell } from '../rules/cells.js';
import type { Build, Options } from '../rules/model.js';
import type { Ship, ShipId } from '../rules/ships.js';
import type { Course, Gunnery } from './intents/intent.js';

export const shipParts = ['move', 'fire', 'repair'] as const;
export type ShipPart = (typeof shipParts)[number];

export const supplies = ['missiles', 'fuel', 'shields'] as const;
export type Supply = (typeof supplies)[number];

export function unitPriceOf(supply: Supply, { prices }: Options): number {
  return { missiles: prices.missile, fuel: prices.fuel, shields: prices.shield }[supply];
}

interface Addition {
  /** It joins what was saved, which it would otherwise replace. */
  readonly adds?: boolean;
}

/** An instruction holds all the ships that it is for, since a line may say a hundred things to "all". */
interface ForShips {
  readonly ships: readonly Ship[];
  /** An intent for a group. It passes over the ships that cannot obey, and those that have a line of their own. */
  readonly isLoose?: boolean;
}

/** One thing that a clause asks for, with its ships and cells worked out. */
export type Instruction =
  | (ForShips & {
      readonly kind: 'move';
      readonly endOf: (ship: Ship) => Cell;
      /** The cells that the player named on the way there. */
      readonly waypointsOf?: (ship: Ship) => readonly Cell[];
      /** Of an intent. Until that is worked out, the ship stays where it is. */
      readonly courseOf?: (ship: Ship) => Course;
    })
  | (ForShips &
      Addition & {
        readonly kind: 'fire';
        readonly targetsOf: (ship: Ship) => readonly Cell[];
        /** Its cells were given to a group of several ships, some of which may not be able to hit them. */
        readonly isForGroup?: boolean;
        /** Of an intent. Until that is worked out, the ship has no targets. */
        readonly gunneryOf?: (ship: Ship) => Gunnery | undefined;
      })
  | (ForShips & Addition & { readonly kind: 'repair'; readonly unitsOf: (ship: Ship) => number })
  | (ForShips & { readonly kind: 'cancel'; readonly parts: readonly ShipPart[] })
  /** New ships: of one class, or all that were suggested. `id` is what the player called the ship. */
  | (Addition & { readonly kind: 'build'; readonly builds: readonly Build[]; readonly id?: ShipId })
  | { readonly kind: 'cancel-builds' }
  | { readonly kind: 'pass' }
  /** "The others hold", or "0 stations". */
  | { readonly kind: 'no-change' }
  /** Asks for a forecast's sums. */
  | { readonly kind: 'sums' }
  | { readonly kind: 'forecast'; readonly supply: Supply; readonly units: number }
  /** A hint is told even if its line is refused, since it may be the cause. */
  | { readonly kind: 'remark'; readonly remark: Phrase; readonly isHint?: true };

/** A clause that has been understood. It is used whole or not at all. */
export interface ParsedClause {
  readonly line: number;
  readonly text: string;
  readonly instructions: readonly Instruction[];
  /** It replaces what the lines above it said of the same move, salvo, repair or class of new ships. */
  readonly corrects: boolean;
}

export function hasIntent({ instructions }: ParsedClause): boolean {
  return instructions.some((one) => 'courseOf' in one || 'gunneryOf' in one);
}
