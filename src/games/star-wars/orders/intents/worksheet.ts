import { addTo, countCells, distance, type Cell } from '../../rules/cells.js';
import { fareOf, leftAfter, upkeepOf } from '../../rules/ledger.js';
import {
  endCellOf,
  ordersFor,
  type Fleet,
  type Order,
  type Position,
  type Sortie,
} from '../../rules/model.js';
import { routeLength } from '../../rules/route.js';
import type { Ship } from '../../rules/ships.js';

type Flight = Omit<Sortie, 'ship'>;

/** A fleet's turn while its intents are worked out a ship at a time, each allowing for all the others. */
export class Worksheet {
  readonly #flights = new Map<Ship, Flight>();
  readonly #ends: Map<Cell, number>;
  readonly #missiles: Map<Cell, number>;
  #money: number;

  constructor(
    readonly position: Position,
    readonly fleet: Fleet,
    private readonly order: Order,
  ) {
    this.#ends = countCells(fleet.ships.map((ship) => endCellOf(ship, order)));
    this.#missiles = countCells(order.sorties.flatMap(({ targets }) => targets));
    this.#money = leftAfter(position, fleet.seat, order);
  }

  sortieOf(ship: Ship): Flight {
    return this.#flights.get(ship) ?? ordersFor(ship.id, this.order);
  }

  endOf(ship: Ship): Cell {
    return this.sortieOf(ship).to ?? ship.at;
  }

  /** How many of the fleet's ships end there. */
  shipsOn(cell: Cell): number {
    return this.#ends.get(cell) ?? 0;
  }

  missilesOn(cell: Cell): number {
    return this.#missiles.get(cell) ?? 0;
  }

  /** The ship's speed and range allow it (W9), and so do the places of the ships that it builds (W11). */
  canFly(ship: Ship, flight: Flight): boolean {
    const { speed } = this.position.options.classes[ship.class];
    const end = flight.to ?? ship.at;
    return (
      (this.#lengthOf(ship, flight) ?? Infinity) <= speed &&
      (ship.class !== 'station' ||
        this.order.builds.every(({ station, on }) => station !== ship.id || !on || distance(on, end) === 1))
    );
  }

  /** It is legal, and the purse covers it in place of what the ship has now. */
  allows(ship: Ship, flight: Flight): boolean {
    const { salvo } = this.position.options.classes[ship.class];
    return (
      flight.targets.length <= salvo &&
      this.canFly(ship, flight) &&
      this.#extraFor(ship, flight) <= Math.max(0, this.#money)
    );
  }

  /** The purse covers whatever the ship might do. */
  isFlush(ship: Ship): boolean {
    return this.#money >= upkeepOf(ship.class, this.position.options);
  }

  adopt(ship: Ship, flight: Flight): void {
    this.#money -= this.#extraFor(ship, flight);
    this.#count(ship, -1);
    this.#flights.set(ship, flight);
    this.#count(ship, 1);
  }

  #count(ship: Ship, change: number): void {
    addTo(this.#ends, this.endOf(ship), change);
    for (const cell of this.sortieOf(ship).targets) addTo(this.#missiles, cell, change);
  }

  #extraFor(ship: Ship, flight: Flight): number {
    const { options } = this.position;
    const price = (one: Flight): number =>
      (this.#lengthOf(ship, one) ?? 0) * fareOf(ship.class, options) +
      one.targets.length * options.prices.missile;
    return price(flight) - price(this.sortieOf(ship));
  }

  #lengthOf(ship: Ship, { to, targets }: Flight): number | undefined {
    return routeLength(ship, { ship: ship.id, to, targets }, this.position.options);
  }
}
