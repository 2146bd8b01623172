// From a record's file to its outcome, with what its game master should be told.
import type { GameDefinition } from '../engine/game.js';
import { refuse } from '../engine/outcome.js';
import type { Seat } from '../engine/rules.js';
import { foldCase } from '../language/clean.js';
import { ownText } from '../language/own-text.js';
import type { Phrase } from '../language/phrase.js';
import { withDocument, type Document } from './document.js';
import { halt, orHalt, placed, type Checked } from './fault.js';
import { largestRecord, readRecord, type GameRecord } from './record.js';
import { replay, type PlayedTurn, type Replay } from './replay.js';
import { inAnyCase } from './schema.js';

export interface Adjudication extends Replay {
  readonly game: GameDefinition;
  readonly record: GameRecord;
  /** For the game master: what was passed over in the players' texts or could not be obeyed, with its line, turn and player. */
  readonly notes: readonly Phrase[];
}

/** Reads a record's file and plays it. A fault's reason names its line, turn and player. */
export function adjudicate(bytes: Uint8Array, games: readonly GameDefinition[]): Checked<Adjudication> {
  return withRecord(bytes, games, (game, record, document) => {
    const played = orHalt(replay(game, record));
    return { game, record, ...played, notes: notesOn(record, played, document) };
  });
}

function notesOn(record: GameRecord, { turns }: Replay, document: Document): Phrase[] {
  return record.turns.flatMap(({ orders = {} }, index) =>
    Object.entries(orders).flatMap(([player, text]) =>
      [...ownText(text).passedOver, ...warningsIn(turns[index], inAnyCase(player, record.players))].map(
        (reason) => {
          const line = document.lineOf(['turns', index, 'orders', player]);
          return placed({ reason, player, turn: turns[index]?.turn }, line);
        },
      ),
    ),
  );
}

function warningsIn(turn: PlayedTurn | undefined, seat: Seat | undefined): readonly Phrase[] {
  return seat === undefined ? [] : (turn?.orders.get(seat)?.warnings ?? []);
}

/** Opens a record's file for `work`, which may halt. */
export function withRecord<Value>(
  bytes: Uint8Array,
  games: readonly GameDefinition[],
  work: (game: GameDefinition, record: GameRecord, document: Document) => Value,
): Checked<Value> {
  const open = (document: Document): Value => {
    const record = orHalt(readRecord(document));
    return work(gameNamed(record.game, games), record, document);
  };
  return withDocument(bytes, open, { bytes: largestRecord });
}

function gameNamed(game: string, games: readonly GameDefinition[]): GameDefinition {
  const wanted = foldCase(game).replace(/[\s_]+/g, '-');
  const known = { anyOf: games.map(({ name }) => name) };
  const found = games.find(({ name }) => name === wanted);
  return found ?? halt(refuse('record-unknown-game', { game, known }, ['game']));
}
