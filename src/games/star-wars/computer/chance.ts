import type { Random } from '../../../engine/random.js';

/** Added to each score, Gumbel noise makes the highest a draw with chances in proportion to e^score. */
export function noise(random: Random): number {
  return -Math.log(-Math.log(random.fraction() || Number.MIN_VALUE));
}

/** All of the items if there are no more than `most`, or else that many picked at random. */
export function sample<Item>(items: readonly Item[], most: number, random: Random): readonly Item[] {
  return items.length <= most ? items : Array.from({ length: most }, () => random.pick(items));
}
