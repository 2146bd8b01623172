import { seededDice, type KeptDice } from '../engine/dice.js';
import { refuse } from '../engine/outcome.js';
import { halt } from './fault.js';
import type { RecordedTurn } from './record.js';

/** Where the dice of a record's entry come from. */
export type DiceFor = (entry: RecordedTurn, turn: number) => KeptDice;

/** The entry's own dice if it has any, and otherwise the seed's. */
export function recordedDice(seed: string | undefined): DiceFor {
  return ({ dice, attempt = 0 }, turn) => {
    if (dice) return scripted(dice);
    return seed === undefined
      ? { rolls: [], roll: () => halt(refuse('record-no-dice')) }
      : seededDice(seed, turn, attempt);
  };
}

/** The same dice, but a roll that is not the seed's is a fault. */
export function auditedDice(seed: string): DiceFor {
  return (entry, turn) => {
    const recorded = recordedDice(seed)(entry, turn);
    const honest = seededDice(seed, turn, entry.attempt ?? 0);
    return {
      rolls: recorded.rolls,
      roll(sides) {
        const index = recorded.rolls.length;
        const [face, due] = [recorded.roll(sides), honest.roll(sides)];
        if (face !== due)
          halt(refuse('record-roll-differs', { roll: index + 1, face, due }, ['dice', index]));
        return face;
      },
    };
  };
}

function scripted(script: readonly number[]): KeptDice {
  const rolls: number[] = [];
  return {
    rolls,
    roll(sides) {
      const face =
        script[rolls.length] ?? halt(refuse('record-dice-short', { given: script.length }, ['dice']));
      if (face > sides) halt(refuse('record-no-such-face', { face, sides }, ['dice', rolls.length]));
      rolls.push(face);
      return face;
    },
  };
}
