import { range } from 'es-toolkit';
import { firstTopic, menu } from '../../src/games/star-wars/orders/menus/menu.js';
import { readOrder } from '../../src/games/star-wars/orders/read.js';
import { readOptions } from '../../src/games/star-wars/record/options.js';
import { begin } from '../../src/games/star-wars/record/position.js';
import { cellAt } from '../../src/games/star-wars/rules/cells.js';
import { pass } from '../../src/games/star-wars/rules/model.js';
import { en, positionOf, valueOf } from '../star-wars/helpers.js';

const readings = 9;
const ids = range(200).map((index) => `${['ST', 'CR', 'FT'][index % 3]}${Math.floor(index / 3) + 1}`);

const texts = {
  suggest: 'suggest',
  'all forward, fire at the nearest': 'all forward, fire at the nearest',
  'all dodge, focus on the nearest': 'all dodge, focus on the nearest',
  'same as last turn': 'same as last turn',
  'a line for each ship': ids.map((id) => `${id} dodge, fire at the nearest`).join('\n'),
};

/** One fleet of `count` ships of a class, spread over so many rows. */
function fleetOn(firstRow: number, rows: number, letters: string, budget: number, count = 200) {
  const at = (index: number) => cellAt(index % 20, firstRow + (Math.floor(index / 20) % rows));
  return {
    budget,
    ships: Object.fromEntries(range(count).map((index) => [`${letters}${index + 1}`, { at: at(index) }])),
  };
}

/** The slowest menus that house rules are known to allow: a position, Ann's order and a topic. */
function slowMenus() {
  const rich = 1_000_000;
  const under = (options, fleets) => positionOf(fleets, { options: { size: 20, ...options } });
  const stations = (figures) => ({ classes: { station: { cost: 1, ...figures }, fighter: { speed: 20 } } });
  const stranded = under(
    { ...stations({ speed: 0, range: 1 }), prices: { fuel: 10_000 } },
    { Ann: fleetOn(0, 3, 'ST', 200), Bob: fleetOn(17, 3, 'FT', 10) },
  );
  const mingled = under(
    { ...stations({ speed: 20, range: 20 }), prices: { fuel: 10_000 } },
    { Ann: fleetOn(0, 10, 'ST', 200), Bob: fleetOn(0, 10, 'FT', 10), Cid: fleetOn(0, 10, 'FT', 10) },
  );
  const outranged = under(stations({ speed: 0, range: 1 }), {
    Ann: fleetOn(0, 10, 'ST', rich),
    Bob: fleetOn(17, 3, 'FT', rich),
    Cid: fleetOn(17, 3, 'FT', rich),
  });
  const open = under(stations({ speed: 20, range: 20, salvo: 50 }), {
    Ann: fleetOn(0, 10, 'ST', rich),
    Bob: fleetOn(17, 3, 'FT', rich),
    Cid: fleetOn(17, 3, 'FT', rich),
  });
  const salvo = range(49).map((index) => cellAt(index % 20, 17 + Math.floor(index / 20)));
  const sorties = open.fleets[0].ships.map(({ id }) => ({ ship: id, targets: salvo }));
  const building = under(stations({}), {
    Ann: fleetOn(0, 5, 'ST', rich, 100),
    Bob: fleetOn(17, 3, 'FT', 10),
  });
  const builds = (count: number) => ({ ...pass, builds: range(count).map(() => ({ class: 'station' })) });
  const seats = ['Ann', 'Bob'];
  const terms = { size: 20, budget: rich, zones: ['A1:T19', 'A20:T20'], ...stations({}) };
  const buying = begin(valueOf(readOptions(terms, seats)), seats);
  return {
    'menu: no ship can reach an enemy that has no fuel': [stranded, undefined, firstTopic],
    'menu: 400 enemies can end only under one’s own ships': [mingled, undefined, firstTopic],
    'menu: back past ships that can hit only their own': [outranged, undefined, 'before:ST161'],
    'menu: a list of 400 enemies': [open, undefined, 'foes:ST1'],
    'menu: the whole board as a pad, with 49 missiles a ship': [open, { ...pass, sorties }, 'aim:ST1'],
    'menu: 100 stations that have ordered 99 more': [building, builds(99), 'yard'],
    'menu: placing one of 200 ships on 380 cells': [buying, builds(200), 'put:ST200'],
  };
}

/** In milliseconds, as the median of several. */
function timeOf(work: (reading: number) => unknown): number {
  const times = range(readings).map((index) => {
    const start = process.cpuUsage();
    work(index);
    const { user, system } = process.cpuUsage(start);
    return Math.round((user + system) / 1000);
  });
  return times.sort((one, other) => one - other)[Math.floor(readings / 2)];
}

/** The processor's time to read a message for 200 ships that face 200, and to make the slowest menus. */
export function run() {
  const fleet = (firstRow: number) => ({
    budget: 100_000,
    ships: Object.fromEntries(
      ids.map((id, index) => [id, { at: cellAt(index % 20, firstRow + (Math.floor(index / 20) % 3)) }]),
    ),
  });
  const position = positionOf({ Ann: fleet(6), Bob: fleet(10) }, { turn: 2, options: { size: 20 } });
  const read = (text: string, secret: string, last?) =>
    readOrder(text, undefined, position, 'Ann', { secret: () => secret, lastPlayed: () => last });
  const last = { position, order: read('suggest', 'last').order };

  const messages = Object.entries(texts).map(([name, text]) => ({
    name,
    milliseconds: timeOf((index) => {
      if (!read(text, String(index), last).order) throw new Error(`"${name}" was refused`);
    }),
  }));
  const menus = Object.entries(slowMenus()).map(([name, [position, order, topic]]) => {
    // Each press loads its own position and order, so nothing is remembered from the last.
    const copies = range(readings).map(() => structuredClone([position, order]));
    return {
      name,
      milliseconds: timeOf((index) => menu(copies[index][0], 'Ann', copies[index][1], topic, en)),
    };
  });
  return { readings, results: [...messages, ...menus] };
}
