// The time zone that a person means by a city, a country, an abbreviation or an offset.
import { rawTimeZones, timeZonesNames, type RawTimeZone } from '@vvo/tzdb';
import { groupBy, uniq, uniqBy } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import { deburr } from 'es-toolkit/string';
import { FixedOffsetZone, IANAZone } from 'luxon';
import { accept, refuse, type Outcome } from '../../../engine/outcome.js';
import { languages } from '../../../language/phrase.js';
import { stemOf, tidy } from './words.js';
import { modernNameOf } from './zone-names.js';

type Naming = readonly [name: string, zone: string];

/** What the zone data lacks, or gives to zones that nobody would mean. A name on several lines is asked about. */
const commonNames = {
  UTC: 'utc, gmt, z, greenwich mean, гринвич',
  'America/New_York': 'et, est, edt, eastern, us eastern, east, east coast, nyc, georgia',
  'America/Chicago': 'ct, cst, cdt, central, us central',
  'America/Mexico_City': 'cst',
  'America/Denver': 'mt, mst, mdt, mountain, us mountain',
  'America/Phoenix': 'mst, arizona',
  'America/Los_Angeles': 'pt, pst, pdt, pacific, us pacific, west, west coast, la, california',
  'America/Halifax': 'ast, adt, atlantic',
  'America/Puerto_Rico': 'ast',
  'Pacific/Honolulu': 'hst, hawaii',
  'Europe/London': 'bst, british, britain, england, scotland, wales, лондон, англия',
  'Europe/Dublin': 'ist',
  'Europe/Lisbon': 'wet, west, western european, лиссабон',
  'Europe/Berlin': 'cet, cest, central european, берлин',
  'Europe/Athens': 'eet, eest, eastern european',
  'Europe/Moscow':
    'msk, мск, москва, московское, st petersburg, санкт-петербург, петербург, питер, спб, казань, тула',
  'Asia/Yekaterinburg': 'екб, челябинск, пермь, уфа, тюмень',
  'Asia/Kolkata': 'ist',
  'Asia/Shanghai': 'cst, пекин',
  'Asia/Jerusalem': 'ist, иерусалим, тель-авив',
  'Asia/Riyadh': 'ast',
  'Asia/Dubai': 'gst, uae, дубай',
  'Asia/Seoul': 'kst, korea, сеул',
  'Pacific/Auckland': 'nz',
  // In Russian, Intl calls these zones by their countries alone.
  'Europe/Kyiv': 'киев, київ',
  'Europe/Minsk': 'минск',
  'Europe/Chisinau': 'кишинев',
  'Europe/Riga': 'рига',
  'Europe/Vilnius': 'вильнюс',
  'Europe/Tallinn': 'таллин',
  'Europe/Warsaw': 'варшава',
  'Europe/Prague': 'прага',
  'Europe/Belgrade': 'белград',
  'Europe/Paris': 'париж',
  'Europe/Rome': 'рим',
  'Europe/Madrid': 'мадрид',
  'Europe/Istanbul': 'стамбул',
  'Asia/Tbilisi': 'тбилиси, georgia',
  'Asia/Yerevan': 'ереван',
  'Asia/Baku': 'баку',
  'Asia/Almaty': 'астана, алма-ата',
  'Asia/Tashkent': 'ташкент',
  'Asia/Bishkek': 'бишкек',
  'Asia/Dushanbe': 'душанбе',
  'Asia/Bangkok': 'бангкок',
  'Asia/Tokyo': 'токио',
};

/** Research stations share their abbreviations with cities, and have names such as «Восток». */
const isSettled = (zone: string): boolean => !zone.startsWith('Antarctica/');
const settled = rawTimeZones.filter(({ name }) => isSettled(name));

/** The first of these that knows a name decides. Each is built when it is first needed, as Intl is slow. */
const indexes = [common, zoneCities, countries, abbreviations, largeCities, russianPlaces].map((namings) =>
  once(() => indexOf(namings())),
);

function common(): Naming[] {
  return Object.entries(commonNames).flatMap(([zone, names]) => named(zone, names.split(', ')));
}

function zoneCities(): Naming[] {
  const zones = [...timeZonesNames, ...Intl.supportedValuesOf('timeZone')];
  return zones.map((zone) => [zone.slice(zone.lastIndexOf('/') + 1), zone]);
}

function countries(): Naming[] {
  const namers = languages.flatMap((language) =>
    (['long', 'short'] as const).map((style) => new Intl.DisplayNames(language, { type: 'region', style })),
  );
  return Object.entries(groupBy(settled, ({ countryCode }) => countryCode)).flatMap(([code, zones]) => {
    const names = namers.flatMap((namer) => namer.of(code) ?? []);
    // Where nearly all of a country keeps one time, as Spain does, Intl calls that zone by the country's name.
    const main = zones.length > 1 && zones.find(({ name }) => names.includes(russianNameOf(name)));
    return (main ? [main] : zones).flatMap(({ name, countryName }) =>
      named(name, [...names, countryName, ...(code === 'US' ? ['usa'] : [])]),
    );
  });
}

/** Zones that keep the same time are one meaning of an abbreviation. */
function abbreviations(): Naming[] {
  const clockOf = (zone: RawTimeZone): string => `${zone.rawOffsetInMinutes} ${zone.dstAbbreviation ?? ''}`;
  const all = settled.flatMap((zone) =>
    [zone.abbreviation, zone.dstAbbreviation ?? [], zone.alternativeName]
      .flat()
      .map((name) => ({ name, zone })),
  );
  return uniqBy(all, ({ name, zone }) => `${name} ${clockOf(zone)}`).map(({ name, zone }) => [
    name,
    zone.name,
  ]);
}

function largeCities(): Naming[] {
  return settled.flatMap(({ name, mainCities }) => named(name, mainCities));
}

function russianPlaces(): Naming[] {
  return timeZonesNames.filter(isSettled).map((zone) => [russianNameOf(zone), zone]);
}

function named(zone: string, names: readonly string[]): Naming[] {
  return names.map((name) => [name, zone]);
}

function russianNameOf(timeZone: string): string {
  if (!IANAZone.isValidZone(timeZone)) return '';
  const parts = new Intl.DateTimeFormat('ru', { timeZone, timeZoneName: 'shortGeneric' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
}

function indexOf(namings: readonly Naming[]): Map<string, readonly Naming[]> {
  return new Map(Object.entries(groupBy(namings, ([name]) => keyOf(barePlace(tidy(name))))));
}

function barePlace(place: string): string {
  return place
    .replace(/^(?:in|по) (?:the |времени )?/, '')
    .replace(/(?: (?:standard|daylight|summer))? time(?: ?zone)?$| врем(?:я|ени)$/, '');
}

function keyOf(name: string): string {
  return deburr(stemOf(name)).replace(/[^\p{L}\d]/gu, '');
}

/** An IANA name, which may lack its continent: Indiana/Knox. */
function zonesAt(path: string): string[] {
  const zones = [path, ...timeZonesNames.filter((zone) => zone.toLowerCase().endsWith(`/${path}`))];
  return zones.filter((zone) => IANAZone.isValidZone(zone));
}

function zonesCalled(name: string): string[] {
  if (name.includes('/')) return zonesAt(name.replaceAll(' ', '_'));
  const key = keyOf(name);
  if (!/^\p{L}\D*$/u.test(name)) return [];
  for (const index of indexes) {
    // «По киевскому» names Киев.
    const namings =
      index().get(key) ?? (/ск(?:ому|ое)$/.test(name) ? index().get(key.slice(0, -2)) : undefined);
    // The zone data may be newer than that of Node.
    if (namings) return namings.map(([, zone]) => zone).filter((zone) => IANAZone.isValidZone(zone));
  }
  return [];
}

const offsetPattern =
  /^(?:(?:utc|gmt|(?<moscow>msk|мск)) ?(?=[+-])|(?=[+-]\d))(?<sign>[+-]) ?(?<size>[\d:.,]+)$/;
const moscowOffset = 3 * 60;
const offsets = { least: -12 * 60, most: 14 * 60, step: 15 };

function readOffset(
  place: string,
  { moscow, sign, size = '' }: Partial<Record<string, string>>,
): Outcome<string> {
  const [, hours, minutes = '0'] = /^(\d\d?)(?:[:.]?([0-5]\d))?$/.exec(size) ?? [];
  const offset =
    (moscow ? moscowOffset : 0) + (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  return offset >= offsets.least && offset <= offsets.most && offset % offsets.step === 0
    ? accept(FixedOffsetZone.instance(offset).name)
    : refuse('table-bad-offset', { place });
}

/** Takes tidied text. */
export function readZone(text: string): Outcome<string> {
  const place = barePlace(text);
  const offset = offsetPattern.exec(place)?.groups;
  if (offset) return readOffset(place, offset);
  const zones = uniq(zonesCalled(place).map(modernNameOf));
  if (zones.length > 1) return refuse('table-which-zone', { place, zones: { anyOf: zones } });
  return zones[0] === undefined ? refuse('table-bad-zone', { place }) : accept(zones[0]);
}

/** Whether the text is meant as a zone, even one that is in doubt or out of range. */
export function namesZone(text: string): boolean {
  const zone = readZone(text);
  return zone.ok || zone.reason.key !== 'table-bad-zone';
}
