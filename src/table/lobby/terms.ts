// A game's terms, as a host types them: "Laps: 2; Mode: simulator".
import type { GameDefinition } from '../../engine/game.js';
import type { Offer, Setting, Terms } from '../../engine/lobby.js';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import type { Catalogues } from '../../language/catalogue.js';
import { foldCase } from '../../language/clean.js';
import { languages, type Phrase, type Say } from '../../language/phrase.js';

const truths = new Map([
  ...['yes', 'on', 'true', 'да', 'вкл', 'есть'].map((word) => [word, true] as const),
  ...['no', 'off', 'false', 'нет', 'выкл'].map((word) => [word, false] as const),
]);

const longestName = 40;

/** A preset replaces the `present` terms, all but the one that a file fills: no menu could bring that back. */
export function presetTerms(
  { lobby }: GameDefinition,
  typed: string | undefined,
  catalogues: Catalogues,
  present: Terms = {},
): Outcome<Terms> {
  const { presets, fileSetting } = lobby;
  const preset =
    typed === undefined
      ? presets[0]
      : presets.find((one) => isCalled(typed, one.name, one.label, catalogues));
  const known = { anyOf: presets.map(({ name }) => name) };
  if (!preset) return refuse('table-no-such-preset', { typed: typed ?? '', known });
  if (fileSetting === undefined) return accept(preset.terms);
  return accept(
    withTerm(preset.terms, fileSetting, termOf(present, fileSetting) ?? termOf(preset.terms, fileSetting)),
  );
}

/** Applies typed house rules. A rule with nothing after its colon goes back to its default. */
export function readTerms(
  { lobby }: GameDefinition,
  terms: Terms,
  text: string,
  catalogues: Catalogues,
): Outcome<Terms> {
  let changed = terms;
  const ruleIn = (clause: string): Rule | undefined => readRule(clause, lobby.settings, catalogues);
  const clauses = text.split('\n').flatMap((line) => clausesOf(line, ruleIn));
  for (const clause of clauses.filter((part) => part.trim() !== '')) {
    const rule = ruleIn(clause);
    if (!rule) {
      const known = lobby.settings.map(({ label }) => label);
      return refuse('table-no-such-setting', { typed: clause.trim(), known });
    }
    changed = withTerm(changed, rule.setting.name, valueOf(rule.setting, rule.typed.trim(), catalogues));
  }
  return accept(changed);
}

interface Rule {
  readonly setting: Setting;
  readonly typed: string;
}

/** "Laps: 2", or just "laps 2". */
function readRule(clause: string, settings: readonly Setting[], catalogues: Catalogues): Rule | undefined {
  const text = clause.trim();
  for (const gap of text.matchAll(/\s*[:=]|\s+[—–]|\s+/g)) {
    const name = text.slice(0, gap.index);
    const setting = settings.find((one) => isCalled(name, one.name, one.label, catalogues));
    if (setting) return { setting, typed: text.slice(gap.index + gap[0].length) };
    if (name.length > longestName) break;
  }
  return undefined;
}

/** The terms that can be typed, a line for each, as `readTerms` reads them. */
export function writeTerms({ lobby }: GameDefinition, terms: Terms, say: Say): string {
  return lobby.settings
    .flatMap((setting) => {
      const values: unknown[] = [termOf(terms, setting.name) ?? []].flat();
      // A file's contents cannot be typed, and a line for them would wipe them.
      if (values.some((value) => typeof value === 'object')) return [];
      const offerOf = (value: unknown): Offer | undefined =>
        setting.offers.find((offer) => offer.value === value);
      const words = values.map((value) => {
        const label = offerOf(value)?.label;
        return label && !/[,;]/.test(say(label)) ? say(label) : String(value);
      });
      return `${say(setting.label)}: ${words.join(', ')}`;
    })
    .join('\n');
}

export function termOf(terms: Terms, name: string): unknown {
  return name.split('.').reduce<unknown>((level, key) => (isLevel(level) ? level[key] : undefined), terms);
}

export function withTerm(terms: Terms, name: string, value: unknown): Terms {
  const [key = '', ...deeper] = name.split('.');
  const { [key]: was, ...others } = terms;
  const now = deeper.length === 0 ? value : withTerm(isLevel(was) ? was : {}, deeper.join('.'), value);
  const isEmpty = now === undefined || (deeper.length > 0 && isLevel(now) && Object.keys(now).length === 0);
  return isEmpty ? others : { ...others, [key]: now };
}

function isLevel(value: unknown): value is Terms {
  return typeof value === 'object' && value !== null;
}

function valueOf(setting: Setting, typed: string, catalogues: Catalogues): unknown {
  const one = (word: string): Offer['value'] => {
    const offer = setting.offers.find(({ value, label }) => isCalled(word, String(value), label, catalogues));
    if (offer) return offer.value;
    if (/^-?\d+(\.\d+)?$/.test(word)) return Number(word);
    // The lobby itself writes «1 500».
    if (!setting.list && /^\d{1,3}([\s,]\d{3})+$/.test(word)) return Number(word.replace(/\D/g, ''));
    const takesTruth = setting.offers.some(({ value }) => typeof value === 'boolean');
    return (takesTruth ? truths.get(foldCase(word)) : undefined) ?? word;
  };
  if (typed === '') return undefined;
  return setting.list ? typed.split(',').map((word) => one(word.trim())) : one(typed);
}

/** By its name, or by its label in either language. */
function isCalled(typed: string, name: string, label: Phrase | undefined, catalogues: Catalogues): boolean {
  const labels = label ? languages.map((language) => catalogues[language](label)) : [];
  return [name, ...labels].some((known) => foldCase(known) === foldCase(typed));
}

/** Parts a line at each semicolon, and at a comma only if `opening` finds that a clause begins after it. */
function clausesOf(line: string, opening: (words: string) => object | undefined): string[] {
  return line.split(';').flatMap((part) => {
    const clauses: string[] = [];
    for (const words of part.split(',')) {
      const before = opening(words) ? undefined : clauses.pop();
      clauses.push(before === undefined ? words : `${before},${words}`);
    }
    return clauses;
  });
}
