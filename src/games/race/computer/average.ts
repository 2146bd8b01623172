import { sumBy } from 'es-toolkit/math';
import type { Dice } from '../../../engine/dice.js';
import { faces } from '../rules/die.js';

/** Passing a long queue takes a die for each car, which is too many ways to try them all. */
const diceTriedInFull = 3;

/** The mean of `play` over every way that its first dice can fall. Any later ones come from `chance`. */
export function averageOverDice(play: (dice: Dice) => number, chance: Dice): number {
  function given(known: readonly number[]): number {
    let rolled = 0;
    const value = play({ roll: (sides) => known[rolled++] ?? chance.roll(sides) });
    if (rolled <= known.length || known.length === diceTriedInFull) return value;
    return sumBy(faces, (face) => given([...known, face])) / faces.length;
  }
  return given([]);
}
