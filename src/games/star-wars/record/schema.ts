// How a battle's options and positions are read, and how their faults are worded.
import type { z } from 'zod';
import { refuse, type Outcome, type Refusal } from '../../../engine/outcome.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import type { Path } from '../../../records/fault.js';
import { inAnyCase, readBy, readWith, type Wording } from '../../../records/schema.js';

const wording: Wording = {
  unknownKey: (_, known) => phrase('wars-field-unknown', { known }),
  repeatedKey: (_, name) => phrase('wars-field-twice', { name }),
  missingKey: (path) => refuse('wars-field-missing', undefined, path),
  other(issue) {
    if (issue.code === 'too_small') return phrase('wars-field-too-small', { least: Number(issue.minimum) });
    if (issue.code === 'too_big') return phrase('wars-field-too-big', { most: Number(issue.maximum) });
    return phrase('wars-field-wrong-type', {
      expected: issue.code === 'invalid_type' ? issue.expected : 'other',
    });
  },
};

/** Reads the part of a record that is called `title`. */
export function readFields<Value>(schema: z.ZodType<Value>, written: unknown, title: string): Outcome<Value> {
  const read = readWith(schema, written, wording);
  return read.ok ? read : misfit(title, read.path ?? [], read.reason);
}

/** A fault after the full name of its field, such as `options.zones.2`. */
export function misfit(title: string, path: Path, fault: Phrase): Refusal {
  const field = [title, ...path.map((step) => (typeof step === 'number' ? step + 1 : step))].join('.');
  return refuse('wars-field', { field, fault }, path);
}

/** A piece of text that `read` gives a meaning. Anything else is refused for `reason`. */
export function word<Value>(read: (text: string) => Value | undefined, reason: Phrase): z.ZodType<Value> {
  return readBy((written) => (typeof written === 'string' ? read(written) : undefined), reason);
}

export function oneOf<Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return word((text) => inAnyCase(text, words), phrase('wars-field-not-one-of', { known: { anyOf: words } }));
}
