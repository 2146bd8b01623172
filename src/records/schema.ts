import { refuse } from '../engine/outcome.js';
import { foldCase } from '../language/clean.js';
import { halt, type Path } from './fault.js';

/** A value that a person wrote, and where it stands. */
export interface Field {
  readonly value: unknown;
  readonly path: Path;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function inside<Parent extends Field>(parent: Parent, step: Path[number], value: unknown): Parent {
  return { ...parent, path: [...parent.path, step], value };
}

/** The key that a field, or the list that holds it, stands under. */
export function keyOf({ path }: Field): string {
  return path.findLast((step) => typeof step === 'string') ?? '';
}

/** A name in another case will do, if it fits only one. */
export function inAnyCase<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  const alike = names.filter((name) => foldCase(name) === foldCase(written));
  return alike.length > 1 ? alike.find((name) => name === written) : alike[0];
}

/** Halts at a key that is unknown or repeated. A key with nothing after it counts as left out. */
export function byKey<Key extends string, Inner extends Field>(
  entries: readonly (readonly [string, Inner])[],
  keys: readonly Key[],
): ReadonlyMap<Key, Inner> {
  const fields = new Map<Key, Inner>();
  for (const [written, inner] of entries) {
    const key =
      inAnyCase(written, keys) ??
      halt(refuse('record-unknown-key', { key: written, known: keys }, inner.path));
    if (fields.has(key)) halt(refuse('record-repeated-key', { key: written }, inner.path));
    fields.set(key, inner);
  }
  return new Map([...fields].filter(([, { value }]) => value !== null && value !== undefined));
}
