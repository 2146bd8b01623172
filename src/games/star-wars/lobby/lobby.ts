import { clamp } from 'es-toolkit/math';
import { shuffle, type Dice } from '../../../engine/dice.js';
import {
  inLobbyWords,
  type Arrangement,
  type Capacity,
  type Entrant,
  type GameLength,
  type LobbyRules,
  type Offer,
  type Practice,
  type Preset,
  type Setting,
  type Terms,
} from '../../../engine/lobby.js';
import { accept, refuse, type Outcome } from '../../../engine/outcome.js';
import { line, type Passage } from '../../../language/passage.js';
import { phrase, type PlainKey, type Say } from '../../../language/phrase.js';
import { allowsSuggest } from '../orders/intents/suggestion.js';
import { capacity, readOptions, writeOptions } from '../record/options.js';
import { zoneName } from '../rules/cells.js';
import { colours, figureNames, type Options, type Position } from '../rules/model.js';
import { shipClasses } from '../rules/ships.js';
import { classTable } from '../text/rulebook.js';
import { turnsExpected } from './length.js';

/** A bare number is offered under its own name. */
function setting(name: string, key: PlainKey, values: readonly (number | Offer)[]): Setting {
  const offers = values.map((value) => (typeof value === 'number' ? { value } : value));
  return { name, label: phrase(key), offers };
}

const noLimit = { value: 0, label: phrase('wars-offer-no-limit') };
const on = { value: true, label: phrase('wars-offer-on') };
const off = { value: false, label: phrase('wars-offer-off') };

const settings: readonly Setting[] = [
  setting('size', 'wars-setting-size', [12, 13, 14, 15, 16, 17, 18, 19, 20]),
  setting('budget', 'wars-setting-budget', [800, 1200, 1500, 2000, 2500, 3500, 5000]),
  setting('turnLimit', 'wars-setting-turn-limit', [10, 12, 15, 20, 30, 40, 50, noLimit]),
  setting('friendlyFire', 'wars-setting-friendly-fire', [on, off]),
  setting('suggest', 'wars-setting-suggest', [on, off]),
  { ...setting('zones', 'wars-setting-zones', []), list: true },
  setting('prices.missile', 'wars-setting-missile', [1, 2, 3, 5, 10]),
  setting('prices.fuel', 'wars-setting-fuel', [0, 1, 2, 3, 5]),
  setting('prices.shield', 'wars-setting-shield', [5, 10, 20, 30, 50]),
  ...shipClasses.flatMap((shipClass) =>
    figureNames.map((figure) => ({
      name: `classes.${shipClass}.${figure}`,
      label: phrase('wars-setting-class', { class: shipClass, figure }),
      offers: [],
    })),
  ),
];

const skirmish = { size: 12, budget: 1200, turnLimit: 12 };

const presets: readonly Preset[] = [
  { name: 'classic', label: phrase('wars-preset-classic'), terms: {} },
  { name: 'skirmish', label: phrase('wars-preset-skirmish'), terms: skirmish },
  { name: 'armada', label: phrase('wars-preset-armada'), terms: { size: 20, budget: 5000, turnLimit: 40 } },
];

const practice: Practice = {
  terms: { ...skirmish, turnLimit: 10 },
  partner: phrase('wars-practice-partner'),
  sequel: { label: phrase('wars-practice-sequel'), terms: skirmish },
};

export const lobby: LobbyRules<Position> = {
  settings,
  presets,
  practice,
  picks,
  check,
  describe,
  usualLength,
  arrange,
};

/** Players pick their home zones (W6). The default ones go by these names, so that a pick holds when a third joins. */
const sidesOfTwo = ['bottom', 'top'];
const sidesOfThree = ['bottom', 'right', 'top'];

function check(terms: Terms): Outcome<Capacity> {
  const options = optionsFor(terms, 0);
  if (!options.ok) return inLobbyWords(options, settings);
  const seats = options.value.zones.length;
  return accept(hasOwnZones(terms) ? { least: seats, most: seats } : capacity);
}

function picks(terms: Terms): Setting[] {
  const colourOffers = colours.map((colour) => ({ value: colour, label: phrase('wars-colour', { colour }) }));
  const zones = zonePicks(terms, capacity.most);
  const zoneOffers = zones.map((zone) => ({ value: zone, label: phrase('wars-zone', { zone }) }));
  return [
    { name: 'colour', label: phrase('wars-pick-colour'), offers: colourOffers },
    { name: 'zone', label: phrase('wars-pick-zone'), offers: zoneOffers },
  ];
}

function describe(terms: Terms, entrants: readonly Entrant[], say: Say): Passage {
  const options = optionsFor(terms, entrants.length);
  if (!options.ok) return [line(say(options.reason))];
  const { size, budget, turnLimit, friendlyFire, prices, classes, zones } = options.value;
  return [
    line(say('wars-terms-board', { size, budget, turnLimit })),
    line(say('wars-terms-prices', prices)),
    line(say(friendlyFire ? 'wars-terms-friendly-fire' : 'wars-terms-no-friendly-fire')),
    ...(allowsSuggest(options.value) ? [] : [line(say('wars-terms-no-suggest'))]),
    line(say('wars-terms-zones', { zones: zones.map(zoneName) })),
    classTable(classes, say),
  ];
}

function usualLength(terms: Terms, entrants: readonly Entrant[]): GameLength | undefined {
  const options = optionsFor(terms, entrants.length);
  if (!options.ok) return undefined;
  const turns = turnsExpected(options.value);
  return { inTurns: phrase('wars-terms-length', { turns }), deadlines: turns + 1 };
}

function arrange(terms: Terms, entrants: readonly Entrant[], lots: Dice): Outcome<Arrangement> {
  const names = entrants.map(({ name }) => name);
  const options = readOptions(terms, names);
  if (!options.ok) return options;

  const zones = zonePicks(terms, entrants.length);
  const holders = zones.map((zone) => entrants.find((entrant) => entrant.picks.zone === zone));
  const unseated = entrants.filter((entrant) => !holders.includes(entrant));
  const misplaced = unseated.find((entrant) => entrant.picks.zone !== undefined);
  if (misplaced) return refuse('wars-zone-not-in-play', { name: misplaced.name, seats: entrants.length });
  const drawn = shuffle(unseated, lots);
  const seated = holders.flatMap((holder) => holder ?? drawn.splice(0, 1));

  const pickerOf = (colour: string): Entrant | undefined =>
    seated.find(({ picks }) => picks.colour === colour);
  const picked = seated.map((entrant) => colours.find((colour) => pickerOf(colour) === entrant));
  const free = colours.filter((colour) => !picked.includes(colour));
  const worn = picked.flatMap((colour) => colour ?? free.splice(0, 1));
  return accept({
    seats: seated.map(({ name }) => ({ seat: name, entrant: name })),
    games: [writeOptions({ ...options.value, colours: worn })],
  });
}

function hasOwnZones(terms: Terms): terms is Terms & { readonly zones: readonly unknown[] } {
  return Array.isArray(terms.zones);
}

/** The options for as many seats as there are zones, or else for the legal number nearest to `entrants`. */
function optionsFor(terms: Terms, entrants: number): Outcome<Options> {
  const wanted = hasOwnZones(terms) ? terms.zones.length : entrants;
  const seats = clamp(wanted, capacity.least, capacity.most);
  return readOptions(terms, new Array<string>(seats).fill(''));
}

/** What a player picks to get each zone, in seat order. */
function zonePicks(terms: Terms, entrants: number): readonly string[] {
  if (!hasOwnZones(terms)) return entrants === capacity.most ? sidesOfThree : sidesOfTwo;
  const options = optionsFor(terms, entrants);
  return options.ok ? options.value.zones.map(zoneName) : [];
}
