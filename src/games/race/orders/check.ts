import { accept, refuse, type Outcome, type Refusal } from '../../../engine/outcome.js';
import { phrase } from '../../../language/phrase.js';
import { defaultOrder, energyChange, legalGears, legalStances, topGear } from '../rules/legal.js';
import type { Options } from '../rules/options.js';
import { gears, type Order } from '../rules/order.js';
import type { Car } from '../rules/position.js';
import type { Wish } from './words.js';

/** Why no car of this race could ever be given the wish, if none could. */
export function misfit({ mode, energy }: Options, wish: Wish): Refusal | undefined {
  const race = energy ? `${mode}-energy` : mode;
  const wanted = { orders: phrase('race-order-kinds', { race }) };
  const needsSimulator = wish.pit ?? wish.gear ?? wish.shift;
  if (needsSimulator !== undefined && mode !== 'simulator') return refuse('race-order-no-gears', wanted);
  if (wish.stance && !energy) return refuse('race-order-no-stances', wanted);
  if (wish.way && mode !== 'lanes') return refuse('race-order-no-ways', wanted);
  if (wish.roll && race !== 'simple') return refuse('race-order-no-roll', wanted);
  if (wish.stance === 'attack' && mode === 'lanes') return refuse('race-order-attack-in-lanes');
  return undefined;
}

/** The order that a wish comes to. A stance or a way that it leaves out is the saved order's, or the default. */
export function orderFor(options: Options, car: Car, wish: Wish, saved: Order | undefined): Outcome<Order> {
  const refusal = misfit(options, wish);
  if (refusal) return refusal;
  if (wish.pit) return car.mayPit ? accept({ kind: 'pit' }) : refuse('race-order-no-pit');
  if (options.mode === 'simulator') return shiftFor(car, wish);

  const { stance, way } = wish;
  if (stance && !legalStances(options, car).includes(stance)) {
    return refuse('race-order-too-tired', {
      stance: phrase('race-stance', { stance }),
      cost: -energyChange[stance],
      energy: car.energy,
    });
  }
  return accept({
    ...(saved ?? defaultOrder(options, car)),
    kind: 'roll',
    ...(stance && { stance }),
    ...(way && { way }),
  });
}

function shiftFor(car: Car, { gear: named, shift }: Wish): Outcome<Order> {
  const wanted = shift === undefined ? named : car.gear + shift;
  // In "up one" the number counts gears.
  const agrees = named === undefined || named === wanted || (named === 1 && shift !== 0);
  const legal = legalGears(car);
  const gear = legal.find((candidate) => candidate === wanted);
  if (gear) return agrees ? accept({ kind: 'gear', gear }) : refuse('race-order-shift-or-list');

  const facts = { from: car.gear, gears: legal, count: legal.length, damage: car.damage };
  if (car.gear === 0) return refuse('race-order-standing');
  const isBarred = gears.some((known) => known === wanted && known > topGear(car.damage));
  return refuse(isBarred ? 'race-order-gear-barred' : 'race-order-gear-out-of-reach', facts);
}
