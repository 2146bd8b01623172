// A race's values as the database holds them. Only their structure is checked: the rules made them.
import { z } from 'zod';
import type { Event, Incident } from '../rules/event.js';
import { modes, paces, type Options } from '../rules/options.js';
import { gears, stances, ways, type Order } from '../rules/order.js';
import { statuses, type Position } from '../rules/position.js';
import { sectorKinds } from '../rules/track.js';

const [number, seat, sector] = [z.number(), z.string(), z.enum(sectorKinds)];
const seats = z.array(seat);
const spot = z.object({ at: number, lane: number });

const options: z.ZodType<Options> = z.object({
  mode: z.enum(modes),
  energy: z.boolean(),
  laps: number,
  track: z.object({
    name: z.string().optional(),
    length: number,
    sectors: z.record(z.string(), sector),
    branches: z.array(z.object({ from: number, to: number })),
    corners: z.array(z.object({ at: number, arrows: number })),
    shape: z.record(z.string(), z.tuple([number, number])).optional(),
  }),
  sectors: z.array(sector),
  pace: z.enum(paces),
  points: z.array(number),
  teams: z.array(z.object({ name: z.string(), cars: seats })),
});

const car = spot.extend({
  seat,
  status: z.enum(statuses),
  wait: z.literal([0, 1]),
  energy: number,
  gear: number,
  damage: number,
  laps: number,
  mayPit: z.boolean(),
  place: number.optional(),
});

const position: z.ZodType<Position> = z.object({ options, round: number, cars: z.array(car), toMove: seats });

const order: z.ZodType<Order> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('roll'), stance: z.enum(stances).optional(), way: z.enum(ways).optional() }),
  z.object({ kind: z.literal('gear'), gear: z.literal(gears) }),
  z.object({ kind: z.literal('pit') }),
]);

const attempt = z.object({ die: number, needs: z.array(number), success: z.boolean() });

const encounter = z.object({
  group: seats,
  attempts: z.array(attempt.extend({ rival: seat })),
  outcome: z.enum(['passed', 'failed', 'no-room', 'blocked']),
});

const incident: z.ZodType<Incident> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('move'),
    die: number,
    cells: number,
    from: spot,
    route: z.array(spot),
    encounters: z.array(encounter),
  }),
  z.object({ kind: z.literal(['boost', 'pit', 'miss', 'off', 'retire']) }),
  attempt.extend({ kind: z.literal(['crash', 'restart', 'repair']) }),
  z.object({ kind: z.literal('shortcut'), from: spot, to: spot, takenBy: seat.optional() }),
  z.object({ kind: z.literal('rejoin'), to: spot }),
  z.object({ kind: z.literal('lap'), lap: number }),
  z.object({ kind: z.literal('damage'), total: number }),
  z.object({ kind: z.literal(['finish', 'placed']), place: number }),
]);

const event: z.ZodType<Event> = z.object({ seat, order: order.optional(), incidents: z.array(incident) });

export const stored = { options, position, event };
