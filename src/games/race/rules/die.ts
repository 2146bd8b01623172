import type { Dice } from '../../../engine/dice.js';
import type { Attempt } from './event.js';
import type { Drive, Gear, Stance } from './order.js';

export const faces = [1, 2, 3, 4, 5, 6] as const;

/** The faces on which each kind of attempt succeeds. */
export const needs = {
  pass: [4, 5, 6],
  attack: [1, 2, 3, 4, 5],
  avoidCrash: [4, 5, 6],
  restart: [5, 6],
  repair: [1, 6],
} as const;

const cellsByStance: Readonly<Record<Stance, (die: number) => number>> = {
  rest: (die) => die - 1,
  standard: (die) => die,
  brake: (die) => (die >= 4 ? 1 : 0),
  attack: (die) => die,
  burst: (die) => 2 * (die - 1),
};

const cellsByGear: Readonly<Record<Gear, (die: number) => number>> = {
  1: (die) => Math.ceil(die / 3),
  2: (die) => Math.ceil(die / 2),
  3: (die) => die - 1,
  4: (die) => die,
  5: (die) => die + 2,
  6: (die) => 2 * die,
};

/** What a die is worth under an order. */
export function cellsFor(order: Drive, die: number): number {
  return (order.kind === 'gear' ? cellsByGear[order.gear] : cellsByStance[order.stance ?? 'standard'])(die);
}

export function needsToPass(order: Drive): readonly number[] {
  return order.kind === 'roll' && order.stance === 'attack' ? needs.attack : needs.pass;
}

export function rollDie(dice: Dice): number {
  return dice.roll(faces.length);
}

export function attempt(needed: readonly number[], dice: Dice): Attempt {
  const die = rollDie(dice);
  return { die, needs: needed, success: needed.includes(die) };
}
