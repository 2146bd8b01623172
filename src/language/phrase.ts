export const languages = ['en', 'ru'] as const;
export type Language = (typeof languages)[number];

/** A list is joined with "and"; `{ anyOf }` is joined with "or". */
export type Fact = string | number | Phrase | readonly Fact[] | { readonly anyOf: readonly Fact[] };
export type Facts = Readonly<Record<string, Fact>>;

/** Something to tell a person, in no language yet: a catalogue's key and the facts that fill it. */
export interface Phrase {
  readonly key: string;
  readonly facts?: Facts;
}

/** One language's catalogue. It gives plain text, which is escaped where it is published. */
export interface Say {
  (phrase: Phrase | string, facts?: Facts): string;
  readonly language: Language;
}

export function phrase(key: string, facts?: Facts): Phrase {
  return facts ? { key, facts } : { key };
}

/** Two Cyrillic letters together make a text Russian. One alone may be a look-alike, as in "С4". */
export function languageOfText(text: string): Language {
  return /\p{Script=Cyrillic}{2}/u.test(text) ? 'ru' : 'en';
}
