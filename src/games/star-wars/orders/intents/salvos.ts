// Choosing the cells that a ship fires at, once every ship's move is known.
import { uniq } from 'es-toolkit/array';
import { seededRandom, shuffle } from '../../../../engine/dice.js';
import { areaAround, cellsOf, distance, overlapOf, type Cell } from '../../rules/cells.js';
import type { Ship } from '../../rules/ships.js';
import { fewestChoices, preferring, type Barrage, type Gunnery, type Obstacle } from './intent.js';
import type { Worksheet } from './worksheet.js';

/** With both targets and an obstacle, the ship fires fewer missiles than it was asked to. */
export interface Volley {
  readonly targets: readonly Cell[];
  readonly obstacle?: Obstacle;
}

interface Battery {
  readonly sheet: Worksheet;
  /** The missiles that it may use, unless it was told how many. */
  readonly share: number;
  /** How many of the ships that were given the same order can hit a cell. */
  readonly gunsOn: (cell: Cell) => number;
}

/** The missiles to add to the ship's salvo. None is aimed where one of its own fleet ends. */
export function aim(ship: Ship, gunnery: Gunnery, battery: Battery): Volley {
  if (gunnery.kind === 'hopeless') return nothing(gunnery.obstacle);
  return gunnery.kind === 'exact'
    ? repeat(ship, gunnery.targets, battery.sheet)
    : lay(ship, gunnery, battery);
}

function nothing(obstacle: Obstacle): Volley {
  return { targets: [], obstacle };
}

export function canAdd(ship: Ship, cells: readonly Cell[], sheet: Worksheet): boolean {
  const { to, targets } = sheet.sortieOf(ship);
  return sheet.canFly(ship, { to, targets: targets.concat(cells) });
}

function repeat(ship: Ship, wanted: readonly Cell[], sheet: Worksheet): Volley {
  const clear = wanted.filter((cell) => sheet.shipsOn(cell) === 0);
  if (!canAdd(ship, uniq(clear), sheet)) return nothing('out-of-reach');
  const volley = loaded(ship, clear, sheet);
  return clear.length < wanted.length ? { obstacle: 'own-ships', ...volley } : volley;
}

function lay(ship: Ship, barrage: Barrage, battery: Battery): Volley {
  const { sheet, share } = battery;
  const { kind, area, missiles = share, secret } = barrage;
  const { classes, size } = sheet.position.options;
  const { speed, range } = classes[ship.class];
  const near = overlapOf(area, areaAround(ship.at, speed + range, size));
  const inReach = near ? cellsOf(near).filter((cell) => canAdd(ship, [cell], sheet)) : [];
  if (inReach.length === 0) return nothing('out-of-reach');
  const clear = inReach.filter((cell) => sheet.shipsOn(cell) === 0);
  if (clear.length === 0) return nothing('own-ships');
  if (missiles === 0) return nothing('salvo');

  const { to, targets } = sheet.sortieOf(ship);
  const paidFor = sheet.isFlush(ship)
    ? clear
    : preferring(clear, (cell) => sheet.allows(ship, { to, targets: [...targets, cell] }));
  const drawn = shuffle(paidFor, seededRandom(`${secret}:${ship.id}:fire`));
  const cells = kind === 'focus' ? focused(ship, drawn, battery) : spread(ship, drawn, missiles, sheet);
  const rounds = Array<readonly Cell[]>(Math.ceil(missiles / cells.length)).fill(cells);
  const volley = loaded(ship, rounds.flat().slice(0, missiles), sheet);
  return { ...volley, targets: cells.flatMap((cell) => volley.targets.filter((one) => one === cell)) };
}

/** A ship fires from where it ends, and goes out of its way only if it could not fire otherwise. */
function fromEnd(ship: Ship, cells: readonly Cell[], sheet: Worksheet): readonly Cell[] {
  const { range } = sheet.position.options.classes[ship.class];
  return preferring(cells, (cell) => distance(sheet.endOf(ship), cell) <= range);
}

/** The one cell that the fleet's fire is on already, or else one that many of its ships can join in on. */
function focused(ship: Ship, cells: readonly Cell[], { sheet, gunsOn }: Battery): readonly Cell[] {
  const underFire = best(cells, 1, (cell) => sheet.missilesOn(cell));
  return fromEnd(ship, best(underFire, fewestChoices, gunsOn), sheet).slice(0, 1);
}

/** So many of the cells with the highest scores and any that tie with them, in the order given. */
function best(cells: readonly Cell[], places: number, scoreOf: (cell: Cell) => number): Cell[] {
  const bar = cells.map(scoreOf).sort((one, other) => other - one)[places - 1] ?? 0;
  return cells.filter((cell) => scoreOf(cell) >= bar);
}

/** Cells that one salvo can cover, beginning with those that the rest of the fleet has left alone. */
function spread(ship: Ship, cells: readonly Cell[], missiles: number, sheet: Worksheet): Cell[] {
  const thinnestFirst = fromEnd(ship, cells, sheet).toSorted(
    (one, other) => sheet.missilesOn(one) - sheet.missilesOn(other),
  );
  const chosen: Cell[] = [];
  for (const cell of thinnestFirst) {
    if (chosen.length < missiles && canAdd(ship, [...chosen, cell], sheet)) chosen.push(cell);
  }
  return chosen;
}

/** As many of the missiles as the salvo has room for and the purse can pay for. */
function loaded(ship: Ship, wanted: readonly Cell[], sheet: Worksheet): Volley {
  const { to, targets } = sheet.sortieOf(ship);
  const room = Math.max(0, sheet.position.options.classes[ship.class].salvo - targets.length);
  const sent = wanted.slice(0, room);
  while (sent.length > 0 && !sheet.allows(ship, { to, targets: targets.concat(sent) })) sent.pop();
  if (sent.length === wanted.length) return { targets: sent };
  return { targets: sent, obstacle: sent.length === room ? 'salvo' : 'missiles' };
}
