// The values that a race's options, positions and tracks are made of, and how their faults are worded.
import { z } from 'zod';
import { refuse } from '../../../engine/outcome.js';
import { foldCase } from '../../../language/clean.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import {
  inAnyCase,
  keyWording,
  readBy,
  type Misfit,
  type Reason,
  type Wording,
} from '../../../records/schema.js';

const longestQuotation = 40;

export const wording: Wording = {
  ...keyWording,
  missingKey: (path) => refuse('race-missing-key', { key: String(path.at(-1)) }, path.slice(0, -1)),
  other: (issue, misfit) =>
    issue.code === 'invalid_type' && issue.expected === 'array'
      ? phrase('race-wants-list', { key: misfit.key })
      : phrase('race-wants-mapping', { written: quoted(misfit).written }),
};

function quoted({ key, input }: Misfit): { key: string; written: string } {
  return { key, written: spelling(input).slice(0, longestQuotation) || '…' };
}

/** Empty for anything but a single value. */
export function spelling(value: unknown): string {
  const isSingle = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isSingle ? String(value).trim() : '';
}

/** For a value that can be judged only beside others, such as a cell. */
export const text = z.unknown().nonoptional().transform(spelling);

function word<Value>(read: (text: string) => Value | undefined, reason: Reason): z.ZodType<Value> {
  return readBy((written) => read(spelling(written)), reason);
}

export function whole(least: number, most: number): z.ZodType<number> {
  return word(
    (digits) =>
      /^-?\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most
        ? Number(digits)
        : undefined,
    (misfit) => phrase('race-wants-whole', { ...quoted(misfit), least, most }),
  );
}

export function oneOf<Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return word((typed) => inAnyCase(typed, words), notOneOf(words));
}

export function notOneOf(words: readonly string[]): (misfit: Misfit) => Phrase {
  return (misfit) => phrase('race-wants-one-of', { ...quoted(misfit), words: { anyOf: words } });
}

const flagWords = z.stringbool({ truthy: ['true', 'on', 'yes'], falsy: ['false', 'off', 'no'] });

export const flag = word(
  (typed) => flagWords.safeParse(foldCase(typed)).data,
  (misfit) => phrase('race-wants-flag', quoted(misfit)),
);

export function name(longest: number): z.ZodType<string> {
  return word(
    (typed) => (typed !== '' && typed.length <= longest && !/\p{Cc}/u.test(typed) ? typed : undefined),
    ({ key }) => phrase('race-wants-name', { key, longest }),
  );
}

/** A list that may also be written as its only item, or as "none". */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((written) => {
    const items: unknown[] = Array.isArray(written) ? written : [written];
    return items.length === 1 && items[0] === 'none' ? [] : items;
  }, z.array(item));
}
