import type { Menu } from '../../../engine/presenter.js';
import type { Seat } from '../../../engine/rules.js';
import { line, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import { cellsFor, faces, needs, needsToPass } from '../rules/die.js';
import { emptyTrack, routesOf } from '../rules/move.js';
import type { Options } from '../rules/options.js';
import { energyAfter, energyChange, legalOrders, type Drive, type Order } from '../rules/order.js';
import { carOf, fatalDamage, type Car, type Position } from '../rules/position.js';
import { part } from '../rules/round.js';
import { facesName, orderName } from '../text/summary.js';
import { writeOrder } from './write.js';

export function menu(position: Position, seat: Seat, _saved: unknown, _topic: string, say: Say): Menu {
  const { options } = position;
  const choices = offered(position, seat).map((order) => {
    const text = writeOrder(order, 'en');
    return { key: text.replace(' ', '-'), label: labelOf(options, carOf(position, seat), order, say), text };
  });
  const prompt = say(choices.length > 0 ? 'race-menu-prompt' : 'race-menu-no-move', { mode: options.mode });
  return { prompt, choices };
}

export function hint(position: Position, seat: Seat, say: Say): string {
  const { mode, energy } = position.options;
  const example = offered(position, seat).at(-1);
  const now = example
    ? say('race-hint', { example: writeOrder(example, say.language) })
    : say('race-menu-no-move');
  return `${now} ${say('race-hint-ahead', { race: energy ? 'energy' : mode })}`;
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
    const off = Math.round(100 * chanceOfGoingOff(options, car, order));
    return say(off > 0 ? 'race-label-risky-gear' : 'race-label-gear', { ...facts, off });
  }
  if (!order.stance) return order.way ? say('race-label-way', { name, way: order.way }) : name;
  const change = energyChange[order.stance];
  return say(order.stance === 'attack' ? 'race-label-attack' : 'race-label-stance', {
    ...facts,
    energy: change > 0 ? `+${change}` : `−${-change}`,
    needs: facesName(needsToPass(order), say),
  });
}

/** On a clear road: the others may have moved by the time that the car does, and can only slow it. */
function chanceOfGoingOff(options: Options, car: Car, order: Drive): number {
  const routes = faces.flatMap((die) => routesOf(options, emptyTrack, car, cellsFor(order, die), 'main'));
  return routes.filter(({ runsOff }) => runsOff).length / faces.length;
}
