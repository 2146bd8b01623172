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
import { facesName, orderName } from '../text/summary.js';
import { writeOrder } from './write.js';

export function menu(position: Position, seat: Seat, _saved: unknown, _topic: string, say: Say): Menu {
  const { options } = position;
  const car = carOf(position, seat);
  const choices = (part(position, seat) === 'idle' ? [] : forecasts(position, seat)).map(
    (prospect): Choice => {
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
    },
  );
  const prompt = say(choices.length > 0 ? 'race-menu-prompt' : 'race-menu-no-move', {
    race: options.mode === 'simple' && options.energy ? 'energy' : options.mode,
  });
  return { prompt, choices };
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
  const moves = faces.map((die) => cellsFor(order, die));
  const facts = { name, least: Math.min(...moves), most: Math.max(...moves) };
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

/** The label with what the car can expect from where it stands: in lanes the gain, and in any race the risk. */
function forecastLabel(options: Options, car: Car, forecast: Forecast, say: Say): string {
  const { order, gain, mayRetire } = forecast;
  const label =
    order.kind === 'roll' && order.way ? gainLabel(order, gain, say) : labelOf(options, car, order, say);
  const risk = percent(forecast.risk);
  if (forecast.risk < realChance || order.kind === 'pit' || !hasChoices(options)) return label;
  if (order.kind === 'roll' || mayRetire) return say('race-label-risk', { label, risk });
  return chanceOfGoingOff(options, car, order.gear) > 0
    ? label
    : say('race-label-off-later', { label, risk });
}

function gainLabel(order: Extract<Order, { kind: 'roll' }>, gain: number, say: Say): string {
  const facts = { name: orderName(briefly(order), say), gain };
  return order.stance
    ? say('race-label-stance-gain', { ...facts, energy: energyOf(order.stance) })
    : say('race-label-gain', facts);
}

/** Beside a stance the best route goes without saying, which keeps its button to one line. */
function briefly(order: Order): Order {
  return order.kind === 'roll' && order.stance && order.way === 'best'
    ? { kind: 'roll', stance: order.stance }
    : order;
}

function energyOf(stance: Stance): string {
  const change = energyChange[stance];
  return change > 0 ? `+${change}` : `−${-change}`;
}

function percent(chance: number): number {
  return Math.round(100 * chance);
}
