import { Document as YamlDocument, isScalar, visit } from 'yaml';
import { refuse, type Outcome } from '../engine/outcome.js';
import { ends, type End, type Seat } from '../engine/rules.js';
import { foldCase } from '../language/clean.js';
import type { MessageKey } from '../language/phrase.js';
import type { Document } from './document.js';
import { halt, untilFault } from './fault.js';
import { byKey, inside, isMapping, keyOf, type Field } from './schema.js';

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
  const document = new YamlDocument(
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

const recordKeys = [
  'game',
  'players',
  'options',
  'position',
  'turns',
  'seed',
  'commitment',
  'format',
] as const;
const turnKeys = ['orders', 'dice', 'attempt', 'resign', 'end'] as const;

/** It can be read as it was typed. */
interface RecordField extends Field {
  readonly document: Document;
}

/** Checks a record's own shape. Its options, position and orders are checked by the game, in `replay`. */
export function readRecord(document: Document): Outcome<GameRecord> {
  return untilFault(() => {
    const root: RecordField = { document, path: [], value: document.value };
    if (!isMapping(root.value)) return halt(refuse('record-not-a-record'));
    // A newer format may have keys that are unknown here, so its number is looked at first.
    const format = optional(entriesOf(root).find(([key]) => foldCase(key) === 'format')?.[1], readFormat);
    const fields = byKey(entriesOf(root), recordKeys);
    const required = (key: 'game' | 'players'): RecordField =>
      fields.get(key) ?? halt(refuse('record-missing-key', { key }));
    return {
      format,
      game: readText(required('game')),
      options: fields.get('options')?.value,
      players: readNames(required('players')),
      position: fields.get('position')?.value,
      seed: optional(fields.get('seed'), readText),
      commitment: optional(fields.get('commitment'), readText),
      turns: optional(fields.get('turns'), (turns) => itemsOf(turns).map(readTurn)) ?? [],
    };
  });
}

function readFormat(field: RecordField): number {
  const format = readWhole(field, 1);
  if (format > recordFormat) halt(refuse('record-newer-format', { format, known: recordFormat }, field.path));
  return format;
}

function readTurn(field: RecordField): RecordedTurn {
  const fields = byKey(entriesOf(field), turnKeys);
  return {
    resign: optional(fields.get('resign'), readNames),
    orders: optional(fields.get('orders'), readOrders),
    dice: optional(fields.get('dice'), (dice) => itemsOf(dice).map((die) => readWhole(die, 1))),
    attempt: optional(fields.get('attempt'), (attempt) => readWhole(attempt, 0)),
    end: optional(fields.get('end'), readEnd),
  };
}

function readOrders(field: RecordField): Record<string, string> {
  const readOrder = (order: RecordField): string =>
    Array.isArray(order.value) ? itemsOf(order).map(spelling).join('\n') : spelling(order);
  return Object.fromEntries(
    entriesOf(field).map(([name, order]) => [name, optional(order, readOrder) ?? '']),
  );
}

function readEnd(field: RecordField): End {
  const written = foldCase(readText(field));
  return ends.find((end) => end === written) ?? halt(refuse('record-bad-end', { written }, field.path));
}

function readNames(field: RecordField): string[] {
  const names = new Set<string>();
  for (const item of itemsOf(field)) {
    const name = readText(item);
    if (names.has(name)) halt(refuse('record-repeated-name', { name }, item.path));
    names.add(name);
  }
  return [...names];
}

function readWhole(field: RecordField, least: number): number {
  const number = Number(readText(field));
  return Number.isSafeInteger(number) && number >= least
    ? number
    : expected('record-wants-whole', field, { least });
}

function readText(field: RecordField): string {
  const text = spelling(field);
  return text.trim() === '' ? expected('record-wants-value', field) : text;
}

function spelling(field: RecordField): string {
  return field.document.textOf(field.path) ?? expected('record-wants-text', field);
}

function optional<Value>(
  field: RecordField | undefined,
  read: (field: RecordField) => Value,
): Value | undefined {
  return field && field.value !== null ? read(field) : undefined;
}

function entriesOf(field: RecordField): [string, RecordField][] {
  if (!isMapping(field.value)) return expected('record-wants-mapping', field);
  return Object.entries(field.value).map(([key, value]) => [key, inside(field, key, value)]);
}

function itemsOf(field: RecordField): RecordField[] {
  if (!Array.isArray(field.value)) return expected('record-wants-list', field);
  return field.value.map((value: unknown, index) => inside(field, index, value));
}

function expected(reason: MessageKey, field: RecordField, facts?: { least: number }): never {
  return halt({
    ok: false,
    reason: { key: reason, facts: { key: keyOf(field), ...facts } },
    path: field.path,
  });
}
