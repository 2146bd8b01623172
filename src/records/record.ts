import { Document, isScalar, visit } from 'yaml';
import type { End, Seat } from '../engine/rules.js';

/** The newest version of the format that this program reads. */
export const recordFormat = 1;

export interface RecordedTurn {
  readonly resign?: readonly Seat[];
  readonly orders?: Readonly<Record<Seat, string>>;
  readonly dice?: readonly number[];
  readonly attempt?: number;
  readonly end?: End;
}

/** One game, as a game master keeps it and as the bot exports it. */
export interface GameRecord {
  readonly format?: number;
  readonly game: string;
  readonly options?: unknown;
  readonly players: readonly Seat[];
  readonly position?: unknown;
  readonly seed?: string;
  readonly commitment?: string;
  readonly turns: readonly RecordedTurn[];
}

export function writeRecord(record: GameRecord): string {
  const { format, game, players, commitment, seed, options, position, turns } = record;
  const document = new Document(
    { format, game, players, commitment, seed, options, position, turns },
    // Older YAML readers take an unquoted `off` or `No` for false.
    { aliasDuplicateObjects: false, compat: 'yaml-1.1' },
  );
  visit(document, {
    Pair: (_, pair) => (isScalar(pair.key) && pair.key.value === 'orders' ? visit.SKIP : undefined),
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Map(_, map) {
      map.flow = map.items.every((pair) => isScalar(pair.value));
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
