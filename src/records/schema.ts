// What the schemas of records, options, positions and tracks share, and the way from a zod issue to a refusal.
import { isNil } from 'es-toolkit/predicate';
import { z } from 'zod';
import { accept, type Outcome, type Refusal } from '../engine/outcome.js';
import { foldCase } from '../language/clean.js';
import { phrase, type Phrase } from '../language/phrase.js';
import type { Path } from './fault.js';

/** A value that does not fit its schema. */
export interface Misfit {
  readonly input: unknown;
  /** The key that the value, or the list that holds it, stands under, as it was typed. */
  readonly key: string;
}

/** How one kind of file words the faults that any schema may find. */
export interface Wording {
  unknownKey(key: string, known: readonly string[]): Phrase;
  /** `name` is the key's usual spelling. */
  repeatedKey(key: string, name: string): Phrase;
  missingKey(path: Path): Refusal;
  /** For an issue that zod raises by itself, such as a wrong type. */
  other(issue: z.core.$ZodIssue, misfit: Misfit): Phrase;
}

/** Why a schema refuses a value. It travels in a custom issue. */
export type Reason = Phrase | ((misfit: Misfit, wording: Wording) => Phrase);

export const keyWording: Pick<Wording, 'unknownKey' | 'repeatedKey'> = {
  unknownKey: (key, known) => phrase('record-unknown-key', { key, known }),
  repeatedKey: (key) => phrase('record-repeated-key', { key }),
};

// Without `abortEarly`, zod gathers every issue, and a long list of them overflows its stack.
const parsing: z.core.ParseContextInternal<z.core.$ZodIssue> = { reportInput: true, abortEarly: true };

/** Checks what a person wrote against a schema, and words the first fault. */
export function readWith<Value>(
  schema: z.ZodType<Value>,
  written: unknown,
  wording: Wording,
): Outcome<Value> {
  const parsed = schema.safeParse(written, parsing);
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  if (!issue) throw parsed.error;

  const path = issue.path.filter((step) => typeof step !== 'symbol');
  const misfit = { input: issue.input, key: typedKey(written, path) };
  if (issue.code !== 'custom') {
    return issue.input === undefined && path.length > 0
      ? wording.missingKey(path)
      : { ok: false, reason: wording.other(issue, misfit), path };
  }
  const { reason } = issue.params as { reason: Reason };
  return { ok: false, reason: typeof reason === 'function' ? reason(misfit, wording) : reason, path };
}

/** The last key of a path, as it was typed. The path has it in its usual spelling. */
function typedKey(written: unknown, path: Path): string {
  let [value, key] = [written, ''];
  for (const step of path) {
    const inner = new Map<string, unknown>(Object.entries(typeof value === 'object' && value ? value : {}));
    if (typeof step === 'string') key = inAnyCase(step, [...inner.keys()]) ?? step;
    value = inner.get(typeof step === 'string' ? key : String(step));
  }
  return key;
}

/** Refuses the value in hand, or the one at `path` inside it. */
export function reject(context: z.RefinementCtx, reason: Reason, path: Path = []): never {
  context.addIssue({ code: 'custom', params: { reason }, path: [...path], continue: false });
  return z.NEVER;
}

/** A value that `read` gives a meaning. One that it gives none is refused for `reason`. */
export function readBy<Value>(
  read: (written: unknown) => Value | undefined,
  reason: Reason,
): z.ZodType<Value> {
  return z
    .unknown()
    .nonoptional()
    .transform((written, context) => read(written) ?? reject(context, reason));
}

/** The keys that a mapping may have. */
interface Keys {
  /** A key's usual spelling, if it is one of them. */
  nameOf(key: string): string | undefined;
  readonly unknown: Reason;
}

/** Entries under keys of the writer's choosing. They are a map, since a player may be called `__proto__`. */
export function entries<Value>(schema: z.ZodType<Value>, keys?: Keys): z.ZodType<Map<string, Value>> {
  const toMap = (written: unknown, context: z.RefinementCtx): unknown => {
    if (!isMapping(written)) return written;
    return keys ? renamed(written, keys, context) : new Map(Object.entries(written));
  };
  return z.preprocess(toMap, z.map(z.string(), schema));
}

/** Named fields, in any case of letters. One that is left empty counts as left out. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  const keys: Keys = {
    nameOf: (key) => inAnyCase(key, known),
    unknown: ({ key }, wording) => wording.unknownKey(key, known),
  };
  return z.preprocess((written, context) => {
    if (!isMapping(written)) return written;
    return Object.fromEntries([...renamed(written, keys, context)].filter(([, value]) => !isNil(value)));
  }, z.object(shape));
}

function renamed(written: object, keys: Keys, context: z.RefinementCtx): Map<string, unknown> {
  const named = new Map<string, unknown>();
  for (const [key, value] of Object.entries(written)) {
    const name = keys.nameOf(key);
    if (name === undefined) reject(context, keys.unknown, [key]);
    else if (named.has(name)) reject(context, (_, wording) => wording.repeatedKey(key, name), [key]);
    else named.set(name, value);
    if (context.issues.length > 0) break;
  }
  return named;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A name in another case will do, if it fits only one. */
export function inAnyCase<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  const exact = names.find((name) => name === written);
  if (exact !== undefined) return exact;
  const [alike, another] = names.filter((name) => foldCase(name) === foldCase(written));
  return another === undefined ? alike : undefined;
}
