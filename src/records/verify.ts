import { isDeepStrictEqual } from 'node:util';
import { commitmentTo, keptDice, seededDice } from '../engine/dice.js';
import type { AnyPosition, AnyRules, GameDefinition } from '../engine/game.js';
import { refuse } from '../engine/outcome.js';
import { resultAt, type GameResult } from '../engine/result.js';
import { startPosition } from '../engine/step.js';
import { foldCase } from '../language/clean.js';
import { halt, type Checked } from './fault.js';
import type { GameRecord } from './record.js';
import { withRecord } from './adjudicate.js';
import { recordedDice, type DiceFor } from './chance.js';
import { closingOf, optionsOf, playedTurns, startOf } from './replay.js';

/** `given` is a position that the seed has no say in. */
type Start = 'drawn' | 'given' | 'set-up';

export interface Verification {
  readonly rolls: number;
  readonly start: Start;
  /** The turns that an undo went back to. The seed cannot show that the undo took place. */
  readonly undone: readonly number[];
  readonly result: GameResult;
}

/**
 * Checks a finished game's seed against `hash`, or else against the record's own commitment, and its lots
 * and rolls against the seed. The fault is the first thing that differs.
 */
export function verify(
  bytes: Uint8Array,
  games: readonly GameDefinition[],
  hash?: string,
): Checked<Verification> {
  return withRecord(bytes, games, (game, record) => {
    const seed = checkSeed(record, hash);
    const first = startOf(game.rules, record);
    const start = checkStart(game.rules, record, seed, first);
    let [rolls, attempt, result] = [0, 0, resultAt(game.rules, first, closingOf(record))];
    const undone: number[] = [];
    for (const played of playedTurns(game, record, auditedDice(seed))) {
      if (played.attempt > attempt) undone.push(played.turn);
      rolls += played.rolls.length;
      ({ attempt, result } = played);
    }
    return { rolls, start, undone, result: result ?? halt(refuse('record-unfinished')) };
  });
}

function checkSeed({ seed, commitment }: GameRecord, hash = commitment): string {
  if (seed === undefined) return halt(refuse('record-no-seed'));
  if (hash === undefined) return halt(refuse('record-no-hash'));
  if (!/^[\da-f]{64}$/.test(foldCase(hash))) halt(refuse('record-bad-hash', { hash }));

  const due = commitmentTo(seed);
  if (foldCase(hash) !== due) halt(refuse('record-seed-differs', { due, hash }, ['seed']));
  if (commitment !== undefined && foldCase(commitment) !== due) {
    halt(refuse('record-commitment-differs', { due }, ['commitment']));
  }
  return seed;
}

function checkStart(rules: AnyRules, record: GameRecord, seed: string, first: AnyPosition): Start {
  const { position: drawn, isDrawn } = startPosition(rules, optionsOf(rules, record), record.players, seed);
  if (!isDrawn) return record.position === undefined ? 'set-up' : 'given';
  checkLots(rules.writePosition(first), rules.writePosition(drawn), []);
  return 'drawn';
}

/** Halts at the first value of a position that is not the one drawn. */
function checkLots(given: unknown, due: unknown, path: readonly string[]): void {
  if (isDeepStrictEqual(given, due)) return;
  if (typeof given !== 'object' || typeof due !== 'object' || !given || !due) {
    const values = { given: JSON.stringify(given ?? null), due: JSON.stringify(due ?? null) };
    halt(refuse('record-lots-differ', { field: path.join('.'), ...values }, ['position', ...path]));
  }
  const [ours, theirs] = [new Map(Object.entries(given)), new Map(Object.entries(due))];
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    checkLots(ours.get(key), theirs.get(key), [...path, key]);
  }
}

/** The record's dice, but a roll that is not the seed's is a fault. */
function auditedDice(seed: string): DiceFor {
  return (entry, turn) => {
    const recorded = recordedDice(seed)(entry, turn);
    const honest = seededDice(seed, turn, entry.attempt ?? 0);
    return keptDice((sides, index) => {
      const [face, due] = [recorded.roll(sides), honest.roll(sides)];
      if (face !== due) halt(refuse('record-roll-differs', { roll: index + 1, face, due }, ['dice', index]));
      return face;
    });
  };
}
