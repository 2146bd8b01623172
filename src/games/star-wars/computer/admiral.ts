import type { Random } from '../../../engine/dice.js';
import type { Level, Seat } from '../../../engine/rules.js';
import { addTo, cellsWithin, nearest, type Cell } from '../rules/cells.js';
import {
  enemyCells,
  fleetOf,
  pass,
  setUpTurn,
  type Options,
  type Order,
  type Position,
  type Repair,
  type Sortie,
} from '../rules/model.js';
import type { Ship } from '../rules/ships.js';
import { hitWorth, marksLeft, marksOn, type Mark } from './aim.js';
import { dangerFrom, forecast } from './forecast.js';
import { chooseCourse } from './helm.js';
import { isOvertime, scarcity, speedOn } from './purse.js';
import { buildInPlay, buyFleet } from './shipyard.js';
import { temperamentFor, type Briefing } from './temperament.js';

/** A legal order for any seat that is still in, made from the position alone. */
export function admiral(position: Position, seat: Seat, level: Level, random: Random): Order {
  const fleet = fleetOf(position, seat);
  const briefing: Briefing = { position, fleet, random, temperament: temperamentFor(level, position, fleet) };
  if (position.turn === setUpTurn) return { ...pass, builds: buyFleet(briefing) };
  const { repairs, sorties, moneyLeft } = new Battle(briefing).plan();
  return { repairs, sorties, builds: buildInPlay(briefing, moneyLeft) };
}

interface Plan {
  readonly repairs: readonly Repair[];
  readonly sorties: readonly Sortie[];
  readonly moneyLeft: number;
}

/** One turn's repairs and sorties, chosen a ship at a time, each allowing for the ships before it. */
class Battle {
  readonly #briefing: Briefing;
  readonly #options: Options;
  readonly #moneyWorth: number;
  readonly #enemyCells: readonly Cell[];
  readonly #danger: ReadonlyMap<Cell, number>;
  readonly #crowds = new Map<Cell, number>();
  readonly #ownFire = new Set<Cell>();
  /** The ships on each cell, those still to be ordered included, so that every ship is free to hold still. */
  readonly #occupied = new Map<Cell, number>();
  #marks: readonly Mark[];
  #money: number;

  constructor(briefing: Briefing) {
    const { position, fleet, temperament } = briefing;
    const { options, fleets } = position;
    const { expects, thrift } = temperament;
    const rivals = fleets.filter((other) => other !== fleet);
    const enemies = forecast(position, rivals, expects);
    this.#briefing = briefing;
    this.#options = options;
    this.#money = fleet.budget;
    this.#moneyWorth = thrift * scarcity(position, fleet);
    this.#enemyCells = enemyCells(position, fleet);
    this.#danger = dangerFrom(enemies, forecast(position, [fleet], expects), options);
    this.#marks = marksOn(enemies, this.#moneyWorth * options.prices.missile, briefing);
    for (const { at } of fleet.ships) addTo(this.#occupied, at, 1);
  }

  plan(): Plan {
    const { ships } = this.#briefing.fleet;
    const weakestFirst = ships.toSorted((one, other) => one.shields - other.shields);
    const repairs = weakestFirst.flatMap((ship) => this.#repair(ship));
    const sorties = ships.flatMap((ship) => this.#sortie(ship));
    return { repairs, sorties, moneyLeft: this.#money };
  }

  #repair(ship: Ship): Repair[] {
    if (!this.#danger.has(ship.at) || isOvertime(this.#briefing.position)) return [];
    const { classes, prices } = this.#options;
    const bar = prices.shield * this.#moneyWorth * this.#briefing.temperament.shieldThrift;
    const isWanted = (shields: number): boolean =>
      shields < classes[ship.class].shields && hitWorth({ ...ship, shields }, this.#options) > bar;
    let units = 0;
    while (isWanted(ship.shields + units) && this.#spend(prices.shield)) units += 1;
    return units > 0 ? [{ ship: ship.id, units }] : [];
  }

  #sortie(ship: Ship): Sortie[] {
    const { position, temperament, random } = this.#briefing;
    const { prices, friendlyFire } = this.#options;
    const holdsStill = random.fraction() < temperament.sloth;
    addTo(this.#occupied, ship.at, -1);
    const { end, salvo, fare } = chooseCourse(
      {
        ship,
        speed: holdsStill ? 0 : speedOn(this.#money - prices.missile, ship, this.#options),
        quarry: nearest(ship.at, this.#enemyCells),
        marks: this.#marks.filter(({ cell }) => this.#isClear(cell)),
        moneyWorth: this.#moneyWorth,
        danger: this.#danger,
        crowds: this.#crowds,
        ownFire: this.#ownFire,
      },
      this.#briefing,
    );
    this.#money -= fare;
    this.#marks = marksLeft(this.#marks, salvo);
    addTo(this.#occupied, end, 1);
    addTo(this.#crowds, end, 1);

    const aimed = [...salvo].flatMap(([{ cell }, missiles]) => Array<Cell>(missiles).fill(cell));
    const isStuck = isOvertime(position) && fare === 0 && aimed.length === 0;
    const targets = (isStuck ? this.#blindSalvo(ship, end) : aimed).filter(() => this.#spend(prices.missile));
    if (friendlyFire) for (const target of targets) this.#ownFire.add(target);
    if (end !== ship.at) return [{ ship: ship.id, to: end, targets }];
    return targets.length > 0 ? [{ ship: ship.id, targets }] : [];
  }

  /** Fleets that cannot reach each other would otherwise keep their money, and the game, going for ever. */
  #blindSalvo(ship: Ship, from: Cell): Cell[] {
    const { range, salvo } = this.#options.classes[ship.class];
    const clear = cellsWithin(range, [from], this.#options.size).filter((cell) => this.#isClear(cell));
    if (clear.length === 0) return [];
    return Array<Cell>(salvo).fill(nearest(nearest(from, this.#enemyCells), clear));
  }

  #isClear(cell: Cell): boolean {
    return !this.#options.friendlyFire || !this.#occupied.get(cell);
  }

  /** False, and nothing is spent, if the purse is short. */
  #spend(price: number): boolean {
    if (price > this.#money) return false;
    this.#money -= price;
    return true;
  }
}
