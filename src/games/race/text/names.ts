import type { Say } from '../../../language/phrase.js';
import type { Order } from '../rules/order.js';

const widestInTable = 12;

/** "Burst, branch", "4th", "Pit stop". */
export function orderName(order: Order, say: Say): string {
  if (order.kind === 'pit') return say('race-pit-stop');
  if (order.kind === 'gear') return say('race-gear', { gear: order.gear });
  const { stance, way } = order;
  if (stance && way) return say('race-stance-and-way', { stance: say('race-stance', { stance }), way });
  if (stance) return say('race-stance', { stance });
  return way ? say('race-way', { way }) : say('race-roll');
}

/** The faces that a die needs: "4+", "1–5", "1 or 6". */
export function facesName(needs: readonly number[], say: Say): string {
  const [least, most] = [Math.min(...needs), Math.max(...needs)];
  if (most - least >= needs.length) return say('race-as-it-is', { text: { anyOf: needs } });
  return most === 6 ? `${least}+` : `${least}–${most}`;
}

/** A table's first column, cut in the middle to suit a phone: team-mates' names differ at the end. */
export function rowName(rank: number | string, name: string): string {
  const letters = Array.from(name);
  const cut =
    letters.length > widestInTable
      ? [...letters.slice(0, widestInTable - 3), '…', ...letters.slice(-2)]
      : letters;
  return `${String(rank).padStart(2)} ${cut.join('')}`;
}
