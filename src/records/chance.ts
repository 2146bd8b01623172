// Where the chance of a record's entry comes from: its dice, and the cells of its intents.
import { keptDice, seededDice, type KeptDice } from '../engine/dice.js';
import { refuse } from '../engine/outcome.js';
import type { Seat } from '../engine/rules.js';
import { halt } from './fault.js';
import type { GameRecord, RecordedTurn } from './record.js';

/** Where the dice of a record's entry come from. */
export type DiceFor = (entry: RecordedTurn, turn: number) => KeptDice;

/** The entry's own dice if it has any, and otherwise the seed's. */
export function recordedDice(seed: string | undefined): DiceFor {
  return ({ dice, attempt = 0 }, turn) => {
    if (dice) return scripted(dice);
    if (seed !== undefined) return seededDice(seed, turn, attempt);
    return keptDice(() => halt(refuse('record-no-dice')));
  };
}

function scripted(script: readonly number[]): KeptDice {
  return keptDice((sides, index) => {
    const face = script[index] ?? halt(refuse('record-dice-short', { given: script.length }, ['dice']));
    return face > sides ? halt(refuse('record-no-such-face', { face, sides }, ['dice', index])) : face;
  });
}

/** Each seat's chance follows from the seed, apart from the dice and the lots. A change of name does not alter it. */
export function secretOf(
  { seed, players }: GameRecord,
  { attempt = 0 }: RecordedTurn,
  turn: number,
  seat: Seat,
): string | undefined {
  return seed && `order:${seed}:${turn}:${attempt}:${players.indexOf(seat)}`;
}
