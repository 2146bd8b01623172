// A battle's values as the database holds them. Only their structure is checked: the rules made them.
import { z } from 'zod';
import type { Event } from '../rules/events.js';
import { colours, figureNames, headings, type Options, type Position } from '../rules/model.js';
import { shipClasses } from '../rules/ships.js';
import { waysOut } from './position.js';

const [number, seat, id, cell] = [z.number(), z.string(), z.string(), z.string()];
const [shipClass, colour] = [z.enum(shipClasses), z.enum(colours)];
const zone = z.object({ left: number, bottom: number, right: number, top: number });
const ships = z.array(z.object({ id, class: shipClass, at: cell, shields: number }));

const options: z.ZodType<Options> = z.object({
  size: number,
  budget: number,
  turnLimit: number,
  friendlyFire: z.boolean(),
  prices: z.object({ missile: number, fuel: number, shield: number }),
  classes: z.record(shipClass, z.record(z.enum(figureNames), number)),
  zones: z.array(zone),
  colours: z.array(colour),
});

const fleet = z.object({
  seat,
  colour,
  zone,
  budget: number,
  score: number,
  built: z.record(shipClass, number),
  ships,
  out: z.object({ turn: number, how: z.enum(waysOut) }).optional(),
});

const position: z.ZodType<Position> = z.object({ options, turn: number, fleets: z.array(fleet) });

const ofShip = z.object({ seat, ship: id });
const ofShields = ofShip.extend({ at: cell, before: number, after: number });

const event: z.ZodType<Event> = z.discriminatedUnion('kind', [
  ofShields.extend({ kind: z.literal('repaired') }),
  ofShip.extend({
    kind: z.literal('flew'),
    route: z.object({ start: cell, firesFrom: cell, end: cell, length: number }),
    shots: z.array(z.object({ at: cell, missiles: number, hitEnemy: z.boolean() })),
  }),
  ofShields.extend({
    kind: z.literal('hit'),
    by: z.array(ofShip.extend({ hits: number })),
    wreck: z.object({ scorers: z.array(seat), share: number }).optional(),
  }),
  z.object({ kind: z.literal('out'), seat }),
  ofShip.extend({ kind: z.literal('launched'), at: cell, station: id.optional() }),
  z.object({
    kind: z.literal('dropped'),
    seat,
    class: shipClass,
    station: id.optional(),
    why: z.enum(['station-lost', 'player-out']),
  }),
  z.object({ kind: z.literal('spent'), seat, spending: z.record(z.enum(headings), number) }),
  z.object({ kind: z.literal('resigned'), seat, ships }),
  z.object({
    kind: z.literal('ended'),
    reason: z.enum(['last-fleet', 'no-fleet', 'turn-limit', 'no-missiles']),
    winners: z.array(seat),
  }),
]);

export const stored = { options, position, event };
