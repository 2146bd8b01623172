import { z } from 'zod';
import { accept, refuse, type Outcome, type Refusal } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { phrase } from '../../../language/phrase.js';
import { section } from '../../../records/schema.js';
import { defaultZones, lastCell, overlap, readZone, zoneName } from '../rules/cells.js';
import { colours, type ClassFigures, type Options } from '../rules/model.js';
import { byClass, shipClasses } from '../rules/ships.js';
import { misfit, oneOf, readFields, word } from './schema.js';

export const capacity = { least: 2, most: 3 } as const;

export const mostMoney = 1_000_000;

/** The original game's figures, and the rulings on what it leaves open. */
export const classic: Omit<Options, 'zones' | 'colours'> = {
  size: 16,
  budget: 2500,
  turnLimit: 30,
  friendlyFire: true,
  prices: { missile: 2, fuel: 1, shield: 20 },
  classes: {
    station: { cost: 300, speed: 1, fuel: 10, range: 4, salvo: 10, shields: 4 },
    cruiser: { cost: 200, speed: 2, fuel: 3, range: 2, salvo: 3, shields: 8 },
    fighter: { cost: 100, speed: 4, fuel: 1, range: 1, salvo: 1, shields: 0 },
  },
};

const whole = (least: number, most: number, usual: number): z.ZodType<number> =>
  z.int().min(least).max(most).default(usual);

function figures(usual: ClassFigures): z.ZodType<ClassFigures> {
  return section({
    cost: whole(1, mostMoney, usual.cost),
    speed: whole(0, 20, usual.speed),
    fuel: whole(0, 1000, usual.fuel),
    range: whole(0, 20, usual.range),
    salvo: whole(0, 50, usual.salvo),
    shields: whole(0, 100, usual.shields),
  }).default(usual);
}

const schema = section({
  size: whole(12, 20, classic.size),
  budget: whole(1, mostMoney, classic.budget),
  turnLimit: whole(0, 1000, classic.turnLimit),
  friendlyFire: z.boolean().default(classic.friendlyFire),
  suggest: z.boolean().optional(),
  prices: section({
    missile: whole(0, 10_000, classic.prices.missile),
    fuel: whole(0, 10_000, classic.prices.fuel),
    shield: whole(0, 10_000, classic.prices.shield),
  }).default(classic.prices),
  classes: section(byClass((shipClass) => figures(classic.classes[shipClass]))).default(classic.classes),
  zones: z.array(word(readZone, phrase('wars-field-not-a-zone'))).optional(),
  colours: z.array(oneOf(colours)).optional(),
});

export function readOptions(written: unknown, { length: seats }: readonly Seat[]): Outcome<Options> {
  if (seats < capacity.least || seats > capacity.most) return refuse('wars-player-count', { seats });
  const read = readFields(schema, written ?? {}, 'options');
  if (!read.ok) return read;
  const { suggest, ...figures } = read.value;
  const options = {
    ...figures,
    ...(suggest === false && { suggest }),
    zones: read.value.zones ?? defaultZones(read.value.size, seats),
    colours: read.value.colours ?? colours.slice(0, seats),
  };
  const fault = faultInBudget(options) ?? faultInZones(options, seats);
  if (fault) return fault;
  const isOneEach = options.colours.length === seats && new Set(options.colours).size === seats;
  return isOneEach ? accept(options) : misfit('options', ['colours'], phrase('wars-field-colour-each'));
}

export function writeOptions(options: Options): unknown {
  return { ...options, zones: options.zones.map(zoneName) };
}

function faultInBudget({ budget, classes }: Options): Refusal | undefined {
  const cheapest = Math.min(...shipClasses.map((shipClass) => classes[shipClass].cost));
  return budget < cheapest ? refuse('wars-budget-buys-nothing', { budget, cheapest }, ['budget']) : undefined;
}

function faultInZones({ zones, size }: Options, seats: number): Refusal | undefined {
  if (zones.length !== seats) return refuse('wars-zone-count', { zones: zones.length, seats }, ['zones']);
  for (const [index, zone] of zones.entries()) {
    const facts = { zone: zoneName(zone), last: lastCell(size) };
    if (zone.right >= size || zone.top >= size) return refuse('wars-zone-off-board', facts, ['zones', index]);
    const other = zones.slice(0, index).find((earlier) => overlap(earlier, zone));
    if (other) return refuse('wars-zones-overlap', { ...facts, other: zoneName(other) }, ['zones', index]);
  }
  return undefined;
}
