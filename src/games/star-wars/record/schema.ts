import { z } from 'zod';
import { accept, refuse, type Outcome, type Refusal } from '../../../engine/outcome.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import type { Path } from '../../../records/fault.js';
import { inAnyCase, isMapping } from '../../../records/schema.js';

/** Checks a part of a record against a schema, and words the first fault for whoever wrote it. */
export function readFields<Value>(schema: z.ZodType<Value>, written: unknown, title: string): Outcome<Value> {
  const parsed = schema.safeParse(written, { reportInput: true });
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  if (!issue) throw parsed.error;
  return misfit(title, issue.path as Path, faultOf(issue));
}

export function misfit(title: string, path: Path, fault: Phrase): Refusal {
  const field = [title, ...path.map((step) => (typeof step === 'number' ? step + 1 : step))].join('.');
  return refuse('wars-field', { field, fault }, path);
}

/** Named fields, in any case of letters. One that is left empty counts as left out. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  const unknown = phrase('wars-field-unknown', { known });
  return z.preprocess((written, context) => {
    if (!isMapping(written)) return written;
    const named = rename(written, context, (key) => inAnyCase(key, known), unknown);
    return Object.fromEntries([...named].filter(([, value]) => value !== null));
  }, z.object(shape));
}

/** Entries under names of the writer's choosing, which `nameOf` turns into their usual spelling. */
export function entries<Value>(
  schema: z.ZodType<Value>,
  nameOf: (key: string) => string | undefined,
  unknown: Phrase,
): z.ZodType<Map<string, Value>> {
  return z.preprocess(
    (written, context) => (isMapping(written) ? rename(written, context, nameOf, unknown) : written),
    z.map(z.string(), schema),
  );
}

/** A piece of text that `read` gives a meaning. Anything else gets the message `fault`. */
export function word<Value>(read: (text: string) => Value | undefined, fault: Phrase): z.ZodType<Value> {
  return z.unknown().transform((written, context) => {
    const value = typeof written === 'string' ? read(written) : undefined;
    if (value !== undefined) return value;
    context.addIssue({
      code: 'custom',
      params: { fault: written === undefined ? phrase('wars-field-missing') : fault },
    });
    return z.NEVER;
  });
}

function rename(
  written: object,
  context: z.RefinementCtx,
  nameOf: (key: string) => string | undefined,
  unknown: Phrase,
): Map<string, unknown> {
  // A map, since a player may be called `__proto__`.
  const named = new Map<string, unknown>();
  for (const [key, value] of Object.entries(written)) {
    const name = nameOf(key);
    if (name !== undefined && !named.has(name)) named.set(name, value);
    else {
      const fault = name === undefined ? unknown : phrase('wars-field-twice', { name });
      context.addIssue({ code: 'custom', path: [key], params: { fault } });
    }
  }
  return named;
}

function faultOf(issue: z.core.$ZodIssue): Phrase {
  switch (issue.code) {
    case 'custom':
      return (issue.params as { fault: Phrase }).fault;
    case 'too_small':
      return phrase('wars-field-too-small', { least: Number(issue.minimum) });
    case 'too_big':
      return phrase('wars-field-too-big', { most: Number(issue.maximum) });
    case 'invalid_type':
      return issue.input === undefined
        ? phrase('wars-field-missing')
        : phrase('wars-field-wrong-type', { expected: issue.expected });
    default:
      return phrase('wars-field-wrong-type', { expected: 'other' });
  }
}
