import type { Phrase } from '../../../language/phrase.js';
import type { Cell } from '../rules/cells.js';
import type { Build } from '../rules/model.js';
import type { ShipId } from '../rules/ships.js';

export const shipParts = ['move', 'fire', 'repair'] as const;
export type ShipPart = (typeof shipParts)[number];

export const supplies = ['missiles', 'fuel', 'shields'] as const;
export type Supply = (typeof supplies)[number];

interface Addition {
  /** It joins what was saved, which it would otherwise replace. */
  readonly adds?: boolean;
}

/** One thing that a clause asks for, with its ships and cells worked out. */
export type Instruction =
  /** `to` is absent if the ship is to end where it starts. */
  | { readonly kind: 'move'; readonly ship: ShipId; readonly to: Cell | undefined }
  | ({ readonly kind: 'fire'; readonly ship: ShipId; readonly targets: readonly Cell[] } & Addition)
  | ({ readonly kind: 'repair'; readonly ship: ShipId; readonly units: number } & Addition)
  /** `id` is what the player called the new ship. */
  | ({ readonly kind: 'build'; readonly build: Build; readonly id?: ShipId } & Addition)
  | { readonly kind: 'cancel'; readonly ship: ShipId; readonly parts: readonly ShipPart[] }
  | { readonly kind: 'cancel-builds' }
  | { readonly kind: 'pass' }
  /** "The others hold", or "0 stations". */
  | { readonly kind: 'no-change' }
  /** Asks for a forecast's sums. */
  | { readonly kind: 'sums' }
  | { readonly kind: 'forecast'; readonly supply: Supply; readonly units: number }
  | { readonly kind: 'remark'; readonly remark: Phrase };

/** A clause that has been understood. It is used whole or not at all. */
export interface ParsedClause {
  readonly line: number;
  readonly text: string;
  readonly instructions: readonly Instruction[];
  /** It replaces what the lines above it said of the same move, salvo, repair or class of new ships. */
  readonly corrects: boolean;
}
