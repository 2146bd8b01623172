import { shuffle, type Dice } from '../../../engine/dice.js';
import {
  inLobbyWords,
  type Arrangement,
  type Capacity,
  type Entrant,
  type LobbyRules,
  type Offer,
  type Setting,
  type Terms,
} from '../../../engine/lobby.js';
import { accept, refuse, type Outcome } from '../../../engine/outcome.js';
import { line, type Passage } from '../../../language/passage.js';
import { phrase, type Say } from '../../../language/phrase.js';
import { capacity, readOptions, writeOptions } from '../record/options.js';
import { colours, type Options, type Position } from '../rules/model.js';
import { zoneName } from '../rules/zones.js';
import { classTable } from '../text/rulebook.js';
import { practice, presets, settings } from './settings.js';

export const lobby: LobbyRules<Position> = { settings, presets, practice, picks, check, describe, arrange };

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
  const zoneOffers = zonePicks(terms, capacity.most).map((zone): Offer => ({
    value: zone,
    label: phrase('wars-zone', { zone }),
  }));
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
    line(say('wars-terms-zones', { zones: zones.map(zoneName) })),
    classTable(classes, say),
  ];
}

function arrange(terms: Terms, entrants: readonly Entrant[], lots: Dice): Outcome<Arrangement> {
  const options = readOptions(
    terms,
    entrants.map(({ name }) => name),
  );
  if (!options.ok) return options;

  const zones = zonePicks(terms, entrants.length);
  const holders = zones.map((zone) => entrants.find((entrant) => entrant.picks.zone === zone));
  const unseated = entrants.filter((entrant) => !holders.includes(entrant));
  const misplaced = unseated.find((entrant) => entrant.picks.zone !== undefined);
  if (misplaced) return refuse('wars-zone-not-in-play', { name: misplaced.name, seats: entrants.length });
  const drawn = shuffle(unseated, lots);
  const seated = holders.flatMap((holder) => holder ?? drawn.splice(0, 1));

  const picked = colours.map((colour) => ({
    colour,
    by: seated.find((entrant) => entrant.picks.colour === colour),
  }));
  const free = picked.filter(({ by }) => !by);
  const worn = seated.flatMap((entrant) => picked.find(({ by }) => by === entrant) ?? free.splice(0, 1));
  return accept({
    seats: seated.map(({ name }) => ({ seat: name, entrant: name })),
    games: [writeOptions({ ...options.value, colours: worn.map(({ colour }) => colour) })],
  });
}

function hasOwnZones(terms: Terms): terms is Terms & { readonly zones: readonly unknown[] } {
  return Array.isArray(terms.zones);
}

/** The options for as many seats as there are zones, or else for the legal number nearest to `entrants`. */
function optionsFor(terms: Terms, entrants: number): Outcome<Options> {
  const wanted = hasOwnZones(terms) ? terms.zones.length : entrants;
  const seats = Math.min(Math.max(wanted, capacity.least), capacity.most);
  return readOptions(terms, new Array<string>(seats).fill(''));
}

/** What a player picks to get each zone, in seat order. */
function zonePicks(terms: Terms, entrants: number): readonly string[] {
  if (!hasOwnZones(terms)) return entrants === capacity.most ? sidesOfThree : sidesOfTwo;
  const options = optionsFor(terms, entrants);
  return options.ok ? options.value.zones.map(zoneName) : [];
}
