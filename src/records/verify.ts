import { isDeepStrictEqual } from 'node:util';
import { commitmentTo } from '../engine/dice.js';
import type { GameDefinition } from '../engine/game.js';
import { refuse } from '../engine/outcome.js';
import type { GameResult } from '../engine/rules.js';
import { startPosition } from '../engine/step.js';
import { foldCase } from '../language/clean.js';
import { withRecord } from './adjudicate.js';
import { halt, orHalt, type Checked } from './fault.js';
import type { GameRecord } from './record.js';
import { auditedDice, optionsOf, playedTurns, startOf } from './replay.js';

export interface Verification {
  readonly rolls: number;
  /** `given` is a position that the seed has no say in. */
  readonly start: 'drawn' | 'given' | 'set-up';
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
    const start = checkStart(game, record, seed);
    let [rolls, attempt, result] = [0, 0, game.rules.result(startOf(game.rules, record))];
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

function checkStart({ rules }: GameDefinition, record: GameRecord, seed: string): Verification['start'] {
  const options = optionsOf(rules, record);
  const { position: drawn, isDrawn } = startPosition(rules, options, record.players, seed);
  if (record.position === undefined) return isDrawn ? 'drawn' : 'set-up';
  if (!isDrawn) return 'given';

  const given = orHalt(rules.readPosition(record.position, options, record.players), ['position']);
  const difference = firstDifference(rules.writePosition(given), rules.writePosition(drawn), []);
  if (!difference) return 'drawn';
  const { path, ...values } = difference;
  return halt(refuse('record-lots-differ', { field: path.join('.'), ...values }, ['position', ...path]));
}

interface Difference {
  readonly path: readonly string[];
  readonly given: string;
  readonly due: string;
}

function firstDifference(given: unknown, due: unknown, path: readonly string[]): Difference | undefined {
  if (isDeepStrictEqual(given, due)) return undefined;
  if (typeof given !== 'object' || typeof due !== 'object' || !given || !due) {
    return { path, given: JSON.stringify(given ?? null), due: JSON.stringify(due ?? null) };
  }
  const [ours, theirs] = [new Map(Object.entries(given)), new Map(Object.entries(due))];
  return [...new Set([...ours.keys(), ...theirs.keys()])]
    .map((key) => firstDifference(ours.get(key), theirs.get(key), [...path, key]))
    .find((difference) => difference !== undefined);
}
