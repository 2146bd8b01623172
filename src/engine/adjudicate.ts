import { withDocument } from './document.js';
import { orHalt, type Checked } from './fault.js';
import type { Game } from './game.js';
import { readRecord } from './read-record.js';
import type { GameRecord } from './record.js';
import { gameOf, replay, type Replay } from './replay.js';

export interface Adjudication extends Replay {
  readonly game: Game;
  readonly record: GameRecord;
}

/** Reads a record's file and plays it. A fault's reason names its line, turn and player. */
export function adjudicate(bytes: Uint8Array, games: readonly Game[]): Checked<Adjudication> {
  return withRecord(bytes, games, (game, record) => ({ game, record, ...orHalt(replay(game, record)) }));
}

/** Opens a record's file for `work`, which may halt. */
export function withRecord<Value>(
  bytes: Uint8Array,
  games: readonly Game[],
  work: (game: Game, record: GameRecord) => Value,
): Checked<Value> {
  return withDocument(bytes, (document) => {
    const record = orHalt(readRecord(document));
    return work(orHalt(gameOf(games, record)), record);
  });
}
