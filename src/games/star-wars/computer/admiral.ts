import type { Random } from '../../../engine/dice.js';
import type { Level, Seat } from '../../../engine/rules.js';
import { addTo, cellsWithin, countCells, nearest, type Cell } from '../rules/cells.js';
import { speedOn } from '../rules/ledger.js';
import {
  enemyCells,
  fleetOf,
  pass,
  setUpTurn,
  shipCells,
  type Order,
  type Position,
  type Repair,
  type Sortie,
} from '../rules/model.js';
import type { Ship } from '../rules/ships.js';
import { hitWorth, marksLeft, marksOn } from './aim.js';
import { dangerFrom, forecast } from './forecast.js';
import { chooseCourse } from './helm.js';
import { isOvertime, scarcity } from './purse.js';
import { buildInPlay, buyFleet } from './shipyard.js';
import { temperamentFor, type Briefing } from './temperament.js';

/** A legal order for any seat that is still in, made from the position alone. */
export function admiral(position: Position, seat: Seat, level: Level, random: Random): Order {
  const fleet = fleetOf(position, seat);
  const briefing: Briefing = { position, fleet, random, temperament: temperamentFor(level, position, fleet) };
  return position.turn === setUpTurn ? { ...pass, builds: buyFleet(briefing) } : fight(briefing);
}

/** Repairs and sorties are chosen a ship at a time, each allowing for the ships before it. What is left may buy ships. */
function fight(briefing: Briefing): Order {
  const { position, fleet, temperament, random } = briefing;
  const { options } = position;
  const { classes, prices, friendlyFire } = options;
  const rivals = position.fleets.filter((other) => other !== fleet);
  const enemies = forecast(position, rivals, temperament.expects);
  const quarries = enemyCells(position, fleet);
  const danger = dangerFrom(enemies, forecast(position, [fleet], temperament.expects), options);
  const moneyWorth = temperament.thrift * scarcity(position, fleet);

  const crowds = new Map<Cell, number>();
  const ownFire = new Set<Cell>();
  // The ships still to be ordered are counted too, so that every ship is free to hold still.
  const occupied = countCells(shipCells(fleet));
  const isClear = (cell: Cell): boolean => !friendlyFire || !occupied.get(cell);
  let marks = marksOn(enemies, moneyWorth * prices.missile, briefing);
  let money = fleet.budget;

  /** False, and nothing is spent, if the purse is short. */
  function spend(price: number): boolean {
    if (price > money) return false;
    money -= price;
    return true;
  }

  function repair(ship: Ship): Repair[] {
    if (!danger.has(ship.at) || isOvertime(position)) return [];
    const bar = prices.shield * moneyWorth * temperament.shieldThrift;
    const isWanted = (shields: number): boolean =>
      shields < classes[ship.class].shields && hitWorth({ ...ship, shields }, options) > bar;
    let units = 0;
    while (isWanted(ship.shields + units) && spend(prices.shield)) units += 1;
    return units > 0 ? [{ ship: ship.id, units }] : [];
  }

  function sortie(ship: Ship): Sortie[] {
    const holdsStill = random.fraction() < temperament.sloth;
    addTo(occupied, ship.at, -1);
    const { end, salvo, fare } = chooseCourse({
      ship,
      speed: holdsStill ? 0 : speedOn(money - prices.missile, ship, options),
      quarry: nearest(ship.at, quarries),
      marks: marks.filter(({ cell }) => isClear(cell)),
      moneyWorth,
      danger,
      crowds,
      ownFire,
      ...briefing,
    });
    money -= fare;
    marks = marksLeft(marks, salvo);
    addTo(occupied, end, 1);
    addTo(crowds, end, 1);

    const aimed = [...salvo].flatMap(([{ cell }, missiles]) => Array<Cell>(missiles).fill(cell));
    const isStuck = isOvertime(position) && fare === 0 && aimed.length === 0;
    const targets = (isStuck ? blindSalvo(ship, end) : aimed).filter(() => spend(prices.missile));
    if (friendlyFire) for (const target of targets) ownFire.add(target);
    if (end !== ship.at) return [{ ship: ship.id, to: end, targets }];
    return targets.length > 0 ? [{ ship: ship.id, targets }] : [];
  }

  /** Fleets that cannot reach each other would otherwise keep their money, and the game, going for ever. */
  function blindSalvo(ship: Ship, from: Cell): Cell[] {
    const { range, salvo } = classes[ship.class];
    const clear = cellsWithin(range, [from], options.size).filter(isClear);
    return clear.length === 0 ? [] : Array<Cell>(salvo).fill(nearest(nearest(from, quarries), clear));
  }

  const weakestFirst = fleet.ships.toSorted((one, other) => one.shields - other.shields);
  const repairs = weakestFirst.flatMap(repair);
  const sorties = fleet.ships.flatMap(sortie);
  return { repairs, sorties, builds: buildInPlay(briefing, money) };
}
