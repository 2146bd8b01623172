import { createHash } from 'node:crypto';
import type { Dice } from './dice.js';

/** The computer player's own chance: quick, repeatable, and apart from the game's dice. */
export interface Random extends Dice {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  pick<Item>(items: readonly Item[]): Item;
}

export function seededRandom(label: string): Random {
  const digest = createHash('sha256').update(`random:${label}`).digest();
  let [a, b, c, d] = [0, 4, 8, 12].map((at) => digest.readInt32BE(at)) as [number, number, number, number];

  // Marsaglia's xorshift128.
  function fraction(): number {
    const mixed = a ^ (a << 11);
    [a, b, c] = [b, c, d];
    d ^= (d >>> 19) ^ mixed ^ (mixed >>> 8);
    return (d >>> 0) / 2 ** 32;
  }

  return {
    fraction,
    roll: (sides) => Math.floor(fraction() * sides) + 1,
    pick(items) {
      const item = items[Math.floor(fraction() * items.length)];
      if (item === undefined) throw new RangeError('There is nothing to pick from');
      return item;
    },
  };
}
