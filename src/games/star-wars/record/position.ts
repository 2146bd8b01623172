import { z } from 'zod';
import { accept, type Outcome, type Refusal } from '../../../engine/outcome.js';
import type { Seat } from '../../../engine/rules.js';
import { phrase, type FactsFor, type MessageKey } from '../../../language/phrase.js';
import { entries, inAnyCase, section } from '../../../records/schema.js';
import { isOnBoard, lastCell, readCell } from '../rules/cells.js';
import { mostShips } from '../rules/checking.js';
import { setUpTurn, waysOut, type Fleet, type Options, type Position } from '../rules/model.js';
import {
  byClass,
  classOf,
  compareIds,
  numberOf,
  readShipId,
  shipClasses,
  type Ship,
  type ShipClass,
} from '../rules/ships.js';
import { mostMoney } from './options.js';
import { misfit, oneOf, readFields, word } from './schema.js';

export function begin(options: Options, seats: readonly Seat[]): Position {
  const fleets = seats.map((seat, index): Fleet => {
    const [colour, zone] = [options.colours[index], options.zones[index]];
    if (!colour || !zone) throw new RangeError('The options were read for fewer seats');
    return { seat, colour, zone, budget: options.budget, score: 0, built: byClass(() => 0), ships: [] };
  });
  return { options, turn: setUpTurn, fleets };
}

export function writePosition({ turn, fleets }: Position): unknown {
  const writeFleet = ({ budget, score, built, ships, out }: Fleet): unknown => ({
    budget,
    score,
    built,
    ships: Object.fromEntries(ships.map(({ id, at, shields }) => [id, { at, shields }])),
    ...(out && { out }),
  });
  return { turn, fleets: Object.fromEntries(fleets.map((fleet) => [fleet.seat, writeFleet(fleet)])) };
}

const count = z.int().min(0).max(mostMoney);

const fleetSchema = section({
  budget: count.optional(),
  score: z.number().min(0).default(0),
  built: section(byClass(() => count.optional())).optional(),
  ships: entries(
    section({ at: word(readCell, phrase('wars-field-not-a-cell')), shields: count.optional() }),
    { nameOf: readShipId, unknown: phrase('wars-field-not-a-ship') },
  ),
  out: section({ turn: count, how: oneOf(waysOut) }).optional(),
});

export function readPosition(written: unknown, options: Options, seats: readonly Seat[]): Outcome<Position> {
  const schema = section({
    turn: count.default(1),
    fleets: entries(fleetSchema, {
      nameOf: (name) => inAnyCase(name, seats),
      unknown: phrase('wars-field-not-a-player', { seats }),
    }),
  });
  const read = readFields(schema, written, 'position');
  if (!read.ok) return read;

  const { turn } = read.value;
  const fleets: Fleet[] = [];
  for (const empty of begin(options, seats).fleets) {
    const given = read.value.fleets.get(empty.seat);
    if (!given) return misfit('position', ['fleets', empty.seat], phrase('wars-field-missing'));
    if (given.budget === undefined && given.ships.size > 0) {
      return misfit('position', ['fleets', empty.seat, 'budget'], phrase('wars-field-missing'));
    }
    const fleet = { ...empty, ...withDefaults(given, turn, options) };
    const fault = faultInFleet(fleet, turn, options);
    if (fault) return fault;
    fleets.push(fleet);
  }
  return accept({ options, turn, fleets });
}

function withDefaults(
  given: z.output<typeof fleetSchema>,
  turn: number,
  { classes }: Options,
): Omit<Fleet, 'seat' | 'colour' | 'zone'> {
  const ships = [...given.ships]
    .sort(([one], [other]) => compareIds(one, other))
    .map(([id, { at, shields }]) => ({
      id,
      class: classOf(id),
      at,
      shields: shields ?? classes[classOf(id)].shields,
    }));
  const built = byClass((shipClass) => given.built?.[shipClass] ?? highestNumber(ships, shipClass));
  const isOut = ships.length === 0 && turn !== setUpTurn;
  const out = given.out ?? (isOut ? ({ turn: turn - 1, how: 'destroyed' } as const) : undefined);
  return { budget: given.budget ?? 0, score: given.score, built, ships, ...(out && { out }) };
}

function faultInFleet(fleet: Fleet, turn: number, options: Options): Refusal | undefined {
  const { seat, ships, built, out, budget } = fleet;
  const fault = <Key extends MessageKey>(path: string[], key: Key, ...facts: FactsFor<Key>): Refusal =>
    misfit('position', ['fleets', seat, ...path], phrase(key, ...facts));
  const { size, classes } = options;

  if (turn === setUpTurn && (ships.length > 0 || budget !== options.budget))
    return fault([], 'wars-field-set-up');
  if (ships.length > mostShips)
    return fault(['ships'], 'wars-too-many-ships', { ships: ships.length, most: mostShips });
  if (out && ships.length > 0) return fault(['out'], 'wars-field-out-with-ships');
  if (out && out.turn > turn) return fault(['out', 'turn'], 'wars-field-too-big', { most: turn });

  const last = lastCell(size);
  for (const { id, class: shipClass, at, shields } of ships) {
    const most = classes[shipClass].shields;
    if (!isOnBoard(at, size)) return fault(['ships', id, 'at'], 'wars-off-board', { cell: at, last });
    if (shields > most) return fault(['ships', id, 'shields'], 'wars-field-too-big', { most });
  }

  const unbuilt = shipClasses.find((shipClass) => built[shipClass] < highestNumber(ships, shipClass));
  return (
    unbuilt && fault(['built', unbuilt], 'wars-field-too-small', { least: highestNumber(ships, unbuilt) })
  );
}

/** A fleet lists the ships of each class in the order built. */
function highestNumber(ships: readonly Ship[], shipClass: ShipClass): number {
  const newest = ships.findLast((ship) => ship.class === shipClass);
  return newest ? numberOf(newest.id) : 0;
}
