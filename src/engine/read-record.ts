import { folded, type Document } from './document.js';
import { halt, untilFault, type Path } from './fault.js';
import { refuse, type Outcome } from './outcome.js';
import { ends, recordFormat, type End, type GameRecord, type RecordedTurn } from './record.js';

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

/** A value, and where it stands. */
interface Field {
  readonly document: Document;
  readonly path: Path;
  readonly value: unknown;
}

/** Checks a record's own shape. Its options, position and orders are checked by the game, in `replay`. */
export function readRecord(document: Document): Outcome<GameRecord> {
  return untilFault(() => {
    const root: Field = { document, path: [], value: document.value };
    if (!isMapping(root.value)) return halt(refuse('record-not-a-record'));
    // A newer format may have keys that are unknown here, so its number is looked at first.
    const format = optional(entriesOf(root).find(([key]) => folded(key) === 'format')?.[1], readFormat);
    const fields = fieldsOf(root, recordKeys);
    const required = (key: 'game' | 'players'): Field =>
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

function readFormat(field: Field): number {
  const format = readWhole(field, 1);
  if (format > recordFormat) halt(refuse('record-newer-format', { format, known: recordFormat }, field.path));
  return format;
}

function readTurn(field: Field): RecordedTurn {
  const fields = fieldsOf(field, turnKeys);
  return {
    resign: optional(fields.get('resign'), readNames),
    orders: optional(fields.get('orders'), readOrders),
    dice: optional(fields.get('dice'), (dice) => itemsOf(dice).map((die) => readWhole(die, 1))),
    attempt: optional(fields.get('attempt'), (attempt) => readWhole(attempt, 0)),
    end: optional(fields.get('end'), readEnd),
  };
}

function readOrders(field: Field): Record<string, string> {
  const readOrder = (order: Field): string =>
    Array.isArray(order.value) ? itemsOf(order).map(spelling).join('\n') : spelling(order);
  return Object.fromEntries(
    entriesOf(field).map(([name, order]) => [name, optional(order, readOrder) ?? '']),
  );
}

function readEnd(field: Field): End {
  const written = folded(readText(field));
  return ends.find((end) => end === written) ?? halt(refuse('record-bad-end', { written }, field.path));
}

function readNames(field: Field): string[] {
  const names = new Set<string>();
  for (const item of itemsOf(field)) {
    const name = readText(item);
    if (names.has(name)) halt(refuse('record-repeated-name', { name }, item.path));
    names.add(name);
  }
  return [...names];
}

function readWhole(field: Field, least: number): number {
  const number = Number(readText(field));
  return Number.isSafeInteger(number) && number >= least
    ? number
    : expected('record-wants-whole', field, { least });
}

function readText(field: Field): string {
  const text = spelling(field);
  return text.trim() === '' ? expected('record-wants-value', field) : text;
}

function spelling(field: Field): string {
  return field.document.textOf(field.path) ?? expected('record-wants-text', field);
}

function optional<Value>(field: Field | undefined, read: (field: Field) => Value): Value | undefined {
  return field && field.value !== null ? read(field) : undefined;
}

/** A key with nothing after it counts as left out. */
function fieldsOf<Key extends string>(field: Field, keys: readonly Key[]): ReadonlyMap<Key, Field> {
  const fields = new Map<Key, Field>();
  for (const [written, inner] of entriesOf(field)) {
    const key =
      keys.find((known) => known === folded(written)) ??
      halt(refuse('record-unknown-key', { key: written, known: keys }, inner.path));
    if (fields.has(key)) halt(refuse('record-repeated-key', { key: written }, inner.path));
    fields.set(key, inner);
  }
  return new Map([...fields].filter(([, inner]) => inner.value !== null));
}

function entriesOf(field: Field): [string, Field][] {
  if (!isMapping(field.value)) return expected('record-wants-mapping', field);
  return Object.entries(field.value).map(([key, value]) => [key, inside(field, key, value)]);
}

function itemsOf(field: Field): Field[] {
  if (!Array.isArray(field.value)) return expected('record-wants-list', field);
  return field.value.map((value: unknown, index) => inside(field, index, value));
}

function inside({ document, path }: Field, step: Path[number], value: unknown): Field {
  return { document, path: [...path, step], value };
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function expected(reason: string, { path }: Field, facts?: { least: number }): never {
  return halt(
    refuse(reason, { key: path.findLast((step) => typeof step === 'string') ?? '', ...facts }, path),
  );
}
