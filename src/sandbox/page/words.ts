import { readFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { loadCatalogues, type Catalogue, type Catalogues } from '../../language/catalogue.js';
import type { Language, PlainKey } from '../../language/phrase.js';

export const discordLocales = { en: 'en-US', ru: 'ru' } as const satisfies Record<Language, string>;

const source = new URL('../../../assets/locales/en/sandbox.ftl', import.meta.url);

let catalogues: Catalogues | undefined;

export function catalogueFor(language: Language): Catalogue {
  return (catalogues ??= loadCatalogues())[language];
}

/** The page's own labels, by key. None of them takes a fact. */
export function labelsIn(language: Language): Record<string, string> {
  const say = catalogueFor(language);
  const keys = new FluentResource(readFileSync(source, 'utf8')).body.map(({ id }) => id);
  return Object.fromEntries(
    keys.filter((key) => key.startsWith('sandbox-page-')).map((key) => [key, say(key as PlainKey)]),
  );
}
