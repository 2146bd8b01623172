import type { Random } from '../../../engine/random.js';
import type { Seat } from '../../../engine/rules.js';
import { cellsWithin, distance, type Cell } from '../cells.js';
import { costOf, sumOf, totalOf } from '../ledger.js';
import { fleetOf, pass, type Fleet, type Options, type Order, type Position } from '../model.js';
import type { Repair, Sortie } from '../model.js';
import type { Ship } from '../ships.js';
import { hitWorth, marksLeft, marksOn, salvoFrom, type Mark } from './aim.js';
import { highest, noise, sample } from './chance.js';
import { addTo, dangerFrom } from './danger.js';
import { forecast, nearest, speedOn, straightLine } from './forecast.js';
import { scarcity, turnsLeft } from './purse.js';
import { K, type Temperament } from './temperament.js';

/** The cells weighed in a turn, shared among the ships, which bounds the thinking. */
const cellsWeighed = 600;

interface Volley {
  readonly from: Cell;
  readonly salvo: readonly Mark[];
  readonly gain: number;
}

/** One turn's repairs and sorties, settled a ship at a time, each with an eye to those before it. */
export class Battle {
  readonly #position: Position;
  readonly #options: Options;
  readonly #fleet: Fleet;
  readonly #temperament: Temperament;
  readonly #random: Random;
  /** The gain for which a unit of money is worth spending. */
  readonly #moneyWorth: number;
  readonly #enemyCells: readonly Cell[];
  readonly #danger: Map<Cell, number>;
  readonly #endCells = new Map<Cell, number>();
  readonly #ownFire = new Map<Cell, number>();
  #marks: readonly Mark[];
  #money: number;

  constructor(position: Position, seat: Seat, temperament: Temperament, random: Random) {
    const { options } = position;
    const fleet = fleetOf(position, seat);
    const enemies = forecast(position, position.fleets.filter((other) => other !== fleet));
    this.#position = position;
    this.#options = options;
    this.#fleet = fleet;
    const leads = position.fleets.every((other) => other === fleet || other.out || other.score < fleet.score);
    temperament = leads ? { ...temperament, eagerness: temperament.eagerness * K.leadEager, thrift: temperament.thrift * K.leadThrift } : {...temperament, eagerness: temperament.eagerness * (1 + K.late * (1 - turnsLeft(position) / 30))};
    this.#temperament = temperament;
    this.#random = random;
    this.#money = fleet.budget;
    this.#moneyWorth = temperament.thrift * Math.min(8, scarcity(position, fleet)) ** K.power;
    this.#enemyCells = enemies.map(({ ship }) => ship.at);
    this.#danger = dangerFrom(enemies, forecast(position, [fleet]), options);
    this.#marks = marksOn(enemies, options, this.#moneyWorth * options.prices.missile, temperament.scatter, random);
  }

  orders(): Order {
    const { ships } = this.#fleet;
    const repairs = ships.toSorted((one, other) => one.shields - other.shields).flatMap((ship) => this.#repair(ship));
    return { ...pass, repairs, sorties: ships.flatMap((ship) => this.#sortie(ship)) };
  }

  #repair(ship: Ship): Repair[] {
    const { classes, prices } = this.#options;
    const bar = prices.shield * this.#moneyWorth * this.#temperament.repairBar;
    const isWanted = (shields: number): boolean =>
      shields < classes[ship.class].shields && hitWorth({ ...ship, shields }, this.#options) > bar;
    let units = 0;
    while (this.#danger.has(ship.at) && isWanted(ship.shields + units) && this.#money >= prices.shield) {
      units += 1;
      this.#money -= prices.shield;
    }
    return units > 0 ? [{ ship: ship.id, units }] : [];
  }

  #sortie(ship: Ship): Sortie[] {
    const { prices, size, classes } = this.#options;
    const { caution, whim, eagerness, sloth } = this.#temperament;
    const { range, salvo: fullSalvo, cost, fuel } = classes[ship.class];
    const speed = this.#random.fraction() < sloth ? 0 : speedOn(this.#money - prices.missile, ship, this.#options);
    const cells = sample(cellsWithin(Math.max(0, speed), [ship.at], size), Math.max(6, Math.floor(cellsWeighed / this.#fleet.ships.length)), this.#random);
    const marks = this.#marks.filter(({ cell }) => distance(ship.at, cell) <= speed + range);
    const volleys = cells
      .map((from): Volley => {
        const salvo = salvoFrom(from, marks, range, fullSalvo);
        return { from, salvo, gain: sumOf(salvo, ({ missiles, gain }) => missiles * gain) };
      })
      .sort((one, other) => other.gain - one.gain);

    const quarry = nearest(ship.at, this.#enemyCells);
    const worth = hitWorth(ship, this.#options);
    const flight = (from: Cell, end: Cell): number => distance(ship.at, from) + distance(from, end);
    const stake = (volleys[0]?.gain ?? 0) + worth * (this.#danger.get(ship.at) ?? 0);
    const plans = cells.map((end) => {
      const volley = volleys.find(({ from, salvo }) => flight(from, end) <= speed && salvo.every(({ cell }) => cell !== end)) ?? { from: end, salvo: [], gain: 0 };
      const crowd = 1 + (this.#endCells.get(end) ?? 0);
      const hits = caution * (this.#danger.get(end) ?? 0) * crowd + 3 * (this.#ownFire.get(end) ?? 0);
      const score =
        volley.gain -
        worth * Math.min(hits, ship.shields + 1) -
        flight(volley.from, end) * fuel * prices.fuel * this.#moneyWorth * K.fuel -
        eagerness * cost * (Math.max(range, straightLine(end, quarry)) + K.crowd * crowd) +
        (whim * stake + K.base * eagerness * cost) * noise(this.#random);
      return { end, volley, score };
    });
    const { end, volley } = highest(plans, ({ score }) => score);

    const moneyLeft = this.#money - flight(volley.from, end) * fuel * prices.fuel;
    const targets = volley.salvo.flatMap(({ cell, missiles }) => Array<Cell>(missiles).fill(cell)).filter((_, index) => (index + 1) * prices.missile <= moneyLeft);
    const sortie = { ship: ship.id, ...(end !== ship.at && { to: end }), targets };
    this.#money -= totalOf(costOf(this.#position, this.#fleet.seat, { ...pass, sorties: [sortie] }));
    addTo(this.#endCells, end, 1);
    this.#marks = marksLeft(this.#marks, volley.salvo);
    if (this.#options.friendlyFire) {
      for (const target of targets) addTo(this.#ownFire, target, 1);
      this.#marks = this.#marks.filter(({ cell }) => cell !== end);
    }
    return end === ship.at && targets.length === 0 ? [] : [sortie];
  }
}
