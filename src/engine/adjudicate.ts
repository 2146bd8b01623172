import { phrase, type Phrase } from '../language/phrase.js';
import { readDocument, type Document } from './document.js';
import { atLine, orHalt, untilFault, type Checked, type Fault } from './fault.js';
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
  const document = readDocument(bytes);
  if (!document.ok) return document;
  const outcome = untilFault(() => {
    const record = orHalt(readRecord(document.value));
    return work(orHalt(gameOf(games, record)), record);
  });
  return outcome.ok ? outcome : located(outcome, document.value);
}

/** The same fault, with a reason that says where it is. */
export function located(fault: Fault, document: Document): Fault {
  return { ...fault, reason: atLine(document.lineOf(fault.path ?? []), blamed(fault)) };
}

function blamed({ reason, player }: Fault): Phrase {
  return player === undefined ? reason : phrase('record-of-player', { player, reason });
}
