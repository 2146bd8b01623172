import { chunkBy } from 'es-toolkit/array';
import type { Language } from '../../../language/phrase.js';
import type { Cell } from '../rules/cells.js';
import {
  findShip,
  isActive,
  oncePer,
  orderOf,
  type Build,
  type Fleet,
  type Order,
  type ShipOrders,
  type Sortie,
} from '../rules/model.js';
import { shipClasses, shownId, type Ship, type ShipId } from '../rules/ships.js';

// These are words of the order language, which must stay in step with the grammar, so no catalogue holds them.
const words = {
  fire: { en: 'fire', ru: 'огонь' },
  repair: { en: 'repair', ru: 'ремонт' },
  build: { en: 'build', ru: 'строю' },
  at: { en: 'at', ru: 'у' },
  on: { en: 'on', ru: 'на' },
  pass: { en: 'pass', ru: 'пас' },
  cancel: { en: 'cancel', ru: 'отмена' },
  cancelBuilds: { en: 'cancel builds', ru: 'отмена постройки' },
  station: { en: 'station', ru: 'станцию' },
  cruiser: { en: 'cruiser', ru: 'крейсер' },
  fighter: { en: 'fighter', ru: 'истребитель' },
};

export function writeOrder(order: Order, language: Language): string {
  return linesOf(order, language).join('\n') || words.pass[language];
}

/** Text that makes `order` the whole of one ship's orders, whatever was saved for it. */
export function writeForShip(ship: ShipId, order: Order, language: Language): string {
  return [`${words.cancel[language]} ${shownId(ship, language)}`, ...linesOf(order, language)].join('\n');
}

/** Text that spreads a ship's salvo over an enemy. With its cell, the id is clear however many fleets have it. */
export function writeFireAt(ship: ShipId, enemy: Ship): string {
  return `${ship} fire at enemy ${enemy.id} on ${enemy.at}`;
}

/** Each of a yard's hundreds of choices repeats every build that is kept. */
const lineOf = oncePer((build: Build) => ({ en: writeBuild(build, 'en'), ru: writeBuild(build, 'ru') }));

/** Text that makes these the only builds. */
export function writeBuilds(builds: readonly Build[], language: Language): string {
  return builds.map((build) => lineOf(build)[language]).join('\n') || words.cancelBuilds[language];
}

function linesOf({ sorties, repairs, builds }: Order, language: Language): string[] {
  return [
    ...sorties.filter(isActive).map((sortie) => writeSortie(sortie, language)),
    ...repairs.map(({ ship, units }) => `${words.repair[language]} ${shownId(ship, language)} ${units}`),
    ...builds.map((build) => writeBuild(build, language)),
  ];
}

function writeSortie({ ship, to, targets }: Sortie, language: Language): string {
  const salvo = targets.length > 0 ? [words.fire[language], ...writeTargets(targets)] : [];
  return [shownId(ship, language), ...(to === undefined ? [] : [to]), ...salvo].join(' ');
}

/** Only neighbours are counted together, so that the targets read back in the same order. */
function writeTargets(targets: readonly Cell[]): string[] {
  const runs = chunkBy(targets, (cell) => cell);
  return runs.map(({ 0: cell = '', length }) => (length > 1 ? `${cell}x${length}` : cell));
}

/** An order does not say which turn it is for, and this form is read both at set-up and in play. */
function writeBuild({ class: shipClass, station, on }: Build, language: Language): string {
  return [
    words.build[language],
    words[shipClass][language],
    ...(station === undefined ? [] : [words.at[language], shownId(station, language)]),
    ...(on === undefined ? [] : [words.on[language], on]),
  ].join(' ');
}

const writtenSortie = /^(\w\w\d+)(?: ([A-Z][1-9]\d?))?(?: fire((?: [A-Z][1-9]\d?(?:x\d\d?)?)+))?$/;
const writtenRepair = /^repair (\w+) (\d+)$/;
const writtenBuild = /^build (\w+)(?: at (\w+))?(?: on ([A-Z][1-9]\d?))?$/;

/**
 * The order that `writeOrder` writes as exactly this English text, if there is one. It is not checked.
 * Saved orders are read at every command and turn, and the whole grammar is many times slower.
 */
export function readWritten(text: string, fleet: Fleet): Order | undefined {
  const ships = new Map<ShipId, ShipOrders>();
  const builds: Build[] = [];
  for (const line of text.split('\n')) {
    const sortie = writtenSortie.exec(line);
    const repair = writtenRepair.exec(line);
    const build = writtenBuild.exec(line);
    const ship = findShip(fleet, (sortie ?? repair)?.[1] ?? '');
    const shipClass = shipClasses.find((one) => one === build?.[1]);
    if (ship) {
      const was = ships.get(ship.id);
      const end = sortie?.[2] ?? was?.to;
      const to = end === ship.at ? undefined : end;
      const targets = was?.targets ?? readTargets(sortie?.[3] ?? '');
      ships.set(ship.id, { ship: ship.id, to, targets, repair: Number(repair?.[2] ?? 0) });
    } else if (build && shipClass) {
      const [, , station, on] = build;
      builds.push({ class: shipClass, ...(station && { station }), ...(on && { on }) });
    } else return undefined;
  }
  const order = orderOf([...ships.values()], builds);
  return writeOrder(order, 'en') === text ? order : undefined;
}

function readTargets(written: string): Cell[] {
  const targets: Cell[] = [];
  for (const word of written.split(' ').slice(1)) {
    const at = word.indexOf('x');
    if (at < 0) targets.push(word);
    else targets.push(...Array<Cell>(Number(word.slice(at + 1))).fill(word.slice(0, at)));
  }
  return targets;
}
