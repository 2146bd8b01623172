import { foldCase } from '../../../language/clean.js';
import type { Facts, MessageKey } from '../../../language/phrase.js';
import { halt } from '../../../records/fault.js';
import { byKey, inAnyCase, inside, isMapping, keyOf, type Field } from '../../../records/schema.js';

/** Its readers halt at the first fault. */
export interface Fields<Key extends string> {
  optional<Value>(key: Key, read: (field: Field) => Value): Value | undefined;
  required<Value>(key: Key, read: (field: Field) => Value): Value;
}

const longestQuotation = 40;

export function root(value: unknown): Field {
  return { value, path: [] };
}

export function reject({ path }: Field, key: MessageKey, facts?: Facts): never {
  return halt({ ok: false, reason: facts ? { key, facts } : { key }, path });
}

/** For a fault that shows only beside other values. */
export function within(field: Field, key: string): Field {
  return inside(field, key, undefined);
}

export function entriesOf(field: Field): [string, Field][] {
  if (!isMapping(field.value)) return expected(field, 'race-wants-mapping');
  return Object.entries(field.value).map(([key, value]) => [key, inside(field, key, value)]);
}

export function itemsOf(field: Field): Field[] {
  if (!Array.isArray(field.value)) return expected(field, 'race-wants-list');
  return field.value.map((value: unknown, index) => inside(field, index, value));
}

/** A list that may also be written as its only item, or as "none". */
export function listOf(field: Field): Field[] {
  const items = Array.isArray(field.value) ? itemsOf(field) : [field];
  return items.length === 1 && items[0]?.value === 'none' ? [] : items;
}

export function fieldsOf<Key extends string>(field: Field, keys: readonly Key[]): Fields<Key> {
  const fields = byKey(entriesOf(field), keys);
  const optional: Fields<Key>['optional'] = (key, read) => {
    const inner = fields.get(key);
    return inner && read(inner);
  };
  return {
    optional,
    required: (key, read) => optional(key, read) ?? reject(field, 'race-missing-key', { key }),
  };
}

export function whole(least: number, most: number): (field: Field) => number {
  return (field) => {
    const number = /^-?\d+$/.test(spelling(field)) ? Number(spelling(field)) : NaN;
    return number >= least && number <= most ? number : expected(field, 'race-wants-whole', { least, most });
  };
}

export function oneOf<Word extends string>(words: readonly Word[]): (field: Field) => Word {
  return (field) =>
    inAnyCase(spelling(field), words) ?? expected(field, 'race-wants-one-of', { words: { anyOf: words } });
}

export function flag(field: Field): boolean {
  const word = foldCase(spelling(field));
  if (['true', 'on', 'yes'].includes(word)) return true;
  return ['false', 'off', 'no'].includes(word) ? false : expected(field, 'race-wants-flag');
}

export function name(longest: number): (field: Field) => string {
  return (field) => {
    const text = spelling(field);
    const fits = text !== '' && text.length <= longest && !/\p{Cc}/u.test(text);
    return fits ? text : expected(field, 'race-wants-name', { longest });
  };
}

/** Empty for anything but a single value. */
export function spelling({ value }: Field): string {
  const isSingle = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isSingle ? String(value).trim() : '';
}

function expected(field: Field, reason: MessageKey, facts?: Facts): never {
  const written = spelling(field).slice(0, longestQuotation) || '…';
  return reject(field, reason, { key: keyOf(field), written, ...facts });
}
