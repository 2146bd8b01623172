import { compact } from 'es-toolkit/array';
import type { Choice, Menu } from '../../../engine/presenter.js';
import type { Seat } from '../../../engine/rules.js';
import { line, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import { chanceOfGoingOff, forecasts, realChance, type Forecast } from '../computer/forecast.js';
import { cellsFor, faces, needs, needsToPass } from '../rules/die.js';
import { hasChoices, type Options } from '../rules/options.js';
import { energyAfter, energyChange, legalOrders, type Stance, type Order } from '../rules/order.js';
import { carOf, fatalDamage, type Car, type Position } from '../rules/position.js';
import { part } from '../rules/round.js';
import { facesName, orderName, withoutBestRoute } from '../text/summary.js';
import { writeOrder } from './write.js';

type Roll = Extract<Order, { kind: 'roll' }>;
type Reach = Readonly<{ name: string; least: number; most: number }>;

export function menu(position: Position, seat: Seat, _saved: unknown, _topic: string, say: Say): Menu {
  const { options } = position;
  const car = carOf(position, seat);
  const prospects = part(position, seat) === 'idle' ? [] : forecasts(position, seat);
  const choices = prospects.map((prospect): Choice => {
    const { order } = prospect;
    const text = writeOrder(order, 'en');
    return {
      key: text.replace(' ', '-'),
      label: forecastLabel(options, car, prospect, say),
      plainLabel: labelOf(options, car, briefly(order), say),
      // Four stances by three ways would fill a phone's screen with buttons.
      isRare: order.kind === 'roll' && options.energy && (order.way ?? 'best') !== 'best',
      text,
    };
  });
  return { prompt: promptFor(options, car, prospects, say), choices };
}

/** The car's own figures, as the post's table is out of sight. A risk is explained only when there is one. */
function promptFor(options: Options, car: Car, prospects: readonly Forecast[], say: Say): string {
  if (prospects.length === 0) return say('race-menu-no-move');
  const { mode } = options;
  const { gear, damage, energy } = car;
  return compact([
    say('race-menu-prompt'),
    gear > 0 && say('race-menu-gear', { gear }),
    damage > 0 && say('race-menu-damage', { damage }),
    options.energy && say('race-menu-energy', { energy }),
    mode === 'lanes' && !options.energy && say('race-menu-best-route'),
    prospects.some((prospect) => isRisky(options, prospect)) && say('race-menu-risk', { mode }),
  ]).join(' ');
}

export function hint(position: Position, seat: Seat, say: Say): string {
  const { options } = position;
  const example = offered(position, seat).at(-1);
  const now = example
    ? say('race-hint', { example: writeOrder(example, say.language) })
    : say('race-menu-no-move');
  return `${now} ${say('race-hint-ahead', { race: options.energy ? 'energy' : options.mode })}`;
}

export function echo(position: Position, seat: Seat, order: Order, say: Say): Passage {
  const { options } = position;
  const car = carOf(position, seat);
  const lines = [labelOf(options, car, order, say)];
  if (order.kind === 'roll' && order.stance) {
    lines.push(say('race-echo-energy', { from: car.energy, to: energyAfter(car, order.stance) }));
  }
  if (order.kind === 'gear' && car.damage === fatalDamage - 1) {
    lines.push(say('race-echo-fragile', { damage: car.damage }));
  }
  return lines.map((text) => line(text));
}

function offered(position: Position, seat: Seat): readonly Order[] {
  return part(position, seat) === 'idle' ? [] : legalOrders(position.options, carOf(position, seat));
}

function labelOf(options: Options, car: Car, order: Order, say: Say): string {
  const name = orderName(order, say);
  if (order.kind === 'pit') return say('race-label-pit', { name, needs: facesName(needs.repair, say) });
  const facts = reachOf(order, say);
  if (order.kind === 'gear') {
    const off = percent(chanceOfGoingOff(options, car, order.gear));
    return say(off > 0 ? 'race-label-risky-gear' : 'race-label-gear', { ...facts, off });
  }
  if (!order.stance) return order.way ? say('race-label-way', { name, way: order.way }) : name;
  return say(order.stance === 'attack' ? 'race-label-attack' : 'race-label-stance', {
    ...facts,
    energy: energyOf(order.stance),
    needs: facesName(needsToPass(order), say),
  });
}

function isRisky(options: Options, { order, risk }: Forecast): boolean {
  return risk >= realChance && order.kind !== 'pit' && hasChoices(options);
}

/**
 * The label with what the car can expect from where it stands: in lanes the gain, and in any race the risk.
 * A phone cuts off the end of a long label, so one with a risk says the rest in fewer words.
 */
function forecastLabel(options: Options, car: Car, forecast: Forecast, say: Say): string {
  const { order, mayRetire } = forecast;
  const risk = percent(forecast.risk);
  const hasRisk = isRisky(options, forecast);
  if (order.kind === 'roll') {
    const label = rollLabel(car, order, forecast.gain, hasRisk, say);
    return hasRisk ? say('race-label-risk', { label, risk }) : label;
  }
  const label = labelOf(options, car, order, say);
  if (order.kind === 'pit' || !hasRisk) return label;
  if (mayRetire) return say('race-label-risk', { label, risk });
  return chanceOfGoingOff(options, car, order.gear) > 0
    ? label
    : say('race-label-off-later', { ...reachOf(order, say), risk });
}

function rollLabel(car: Car, order: Roll, gain: number, isBrief: boolean, say: Say): string {
  const facts = reachOf(briefly(order), say);
  const { stance, way } = order;
  if (!stance) return way ? say('race-label-gain', { name: facts.name, gain }) : facts.name;
  const move = way
    ? say('race-label-stance-gain', { name: facts.name, gain })
    : say('race-label-reach', facts);
  const label =
    stance === 'attack' && !isBrief
      ? say('race-label-passing', { label: move, needs: facesName(needsToPass(order), say) })
      : move;
  return say('race-label-energy', { label, from: car.energy, to: energyAfter(car, stance) });
}

function reachOf(order: Exclude<Order, { kind: 'pit' }>, say: Say): Reach {
  const moves = faces.map((die) => cellsFor(order, die));
  return { name: orderName(order, say), least: Math.min(...moves), most: Math.max(...moves) };
}

/** Beside a stance the best route goes without saying, which keeps its button to one line. */
function briefly<Kind extends Order>(order: Kind): Kind {
  return order.kind === 'roll' && order.stance ? withoutBestRoute(order) : order;
}

function energyOf(stance: Stance): string {
  const change = energyChange[stance];
  return change > 0 ? `+${change}` : `−${-change}`;
}

function percent(chance: number): number {
  return Math.round(100 * chance);
}
