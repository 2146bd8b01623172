import { range } from 'es-toolkit';
import { readOrder } from '../../src/games/star-wars/orders/read.js';
import { cellAt } from '../../src/games/star-wars/rules/cells.js';
import { positionOf } from '../star-wars/helpers.js';

const readings = 9;
const ids = range(200).map((index) => `${['ST', 'CR', 'FT'][index % 3]}${Math.floor(index / 3) + 1}`);

const texts = {
  suggest: 'suggest',
  'all forward, fire at the nearest': 'all forward, fire at the nearest',
  'all dodge, focus on the nearest': 'all dodge, focus on the nearest',
  'same as last turn': 'same as last turn',
  'a line for each ship': ids.map((id) => `${id} dodge, fire at the nearest`).join('\n'),
};

/** The processor's time to read a message for 200 ships that face 200, as the median of several, in milliseconds. */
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

  const results = Object.entries(texts).map(([name, text]) => {
    const times = range(readings).map((index) => {
      const start = process.cpuUsage();
      if (!read(text, String(index), last).order) throw new Error(`"${name}" was refused`);
      const { user, system } = process.cpuUsage(start);
      return Math.round((user + system) / 1000);
    });
    return { name, milliseconds: times.sort((one, other) => one - other)[Math.floor(readings / 2)] };
  });
  return { readings, results };
}
