// What a player may ask for without naming the cells. `work-out.ts` turns it into cells.
import { phrase, type Phrase } from '../../../../language/phrase.js';
import type { Area, Cell } from '../../rules/cells.js';
import { compareIds, listedIds, type Ship } from '../../rules/ships.js';

/** It is left to chance which of the cells that suit is taken. */
interface ByChance {
  readonly secret: string;
}

interface Manoeuvre extends ByChance {
  /** The furthest that the ship may fly, where that is less than its speed. */
  readonly cells?: number;
}

/** Where a ship is to go. */
export type Course =
  | (Manoeuvre & { readonly kind: 'dodge' })
  | (Manoeuvre & { readonly kind: 'approach'; readonly goal: Cell })
  | (Manoeuvre & { readonly kind: 'follow'; readonly leader: Ship })
  | { readonly kind: 'exact'; readonly end: Cell }
  | Hopeless;

/** What a ship is to fire at. */
export type Gunnery = Barrage | { readonly kind: 'exact'; readonly targets: readonly Cell[] } | Hopeless;

export interface Barrage extends ByChance {
  readonly kind: 'spread' | 'focus';
  readonly area: Area;
  /** Without it, as many as the salvo and the purse allow. */
  readonly missiles?: number;
}

interface Hopeless {
  readonly kind: 'hopeless';
  readonly obstacle: Obstacle;
}

/** Why a ship cannot do as it is told. */
export type Obstacle =
  | 'off-board'
  | 'too-far'
  | 'no-way'
  | 'tied'
  | 'fuel'
  | 'two-moves'
  | 'out-of-reach'
  | 'own-ships'
  | 'salvo'
  | 'missiles'
  | 'target-gone';

export function hindered(ships: readonly Ship[], obstacle: Obstacle): Phrase {
  return phrase('wars-intent-hindered', {
    ships: listedIds(ships.toSorted((one, other) => compareIds(one.id, other.id))),
    count: ships.length,
    obstacle,
  });
}

/** The best cell could be foreseen, so chance chooses among at least this many of the best. */
export const fewestChoices = 3;

/** Those that pass the test, or all of them if none does. */
export function preferring<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}
