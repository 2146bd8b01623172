import type { Random } from '../../../engine/dice.js';
import { distance, type Cell } from '../rules/cells.js';
import type { Options } from '../rules/model.js';
import type { Ship } from '../rules/ships.js';
import type { Contact } from './forecast.js';
import type { Briefing } from './temperament.js';

/** Up to so many missiles are each expected to gain so much. */
interface Claim {
  readonly missiles: number;
  readonly gain: number;
}

/** A cell worth firing at. It may have several marks, as later missiles there can hurt only the tougher ships. */
export interface Mark extends Claim {
  readonly cell: Cell;
}

/** The missiles that one ship sends to each mark. */
export type Salvo = ReadonlyMap<Mark, number>;

/** Only the best marks are kept, which bounds the thinking in a huge battle. */
const mostMarks = 120;

/** One hit's share of the ship, so a weakened ship is the better target. */
export function hitWorth(ship: Ship, options: Options): number {
  return options.classes[ship.class].cost / (ship.shields + 1);
}

/** The shots that gain more than `bar`, best first, with `bar` taken off. */
export function marksOn(enemies: readonly Contact[], bar: number, briefing: Briefing): Mark[] {
  const { position, temperament, random } = briefing;
  const claims = new Map<Cell, Claim[]>();
  const conviction = temperament.hunch * random.fraction();
  for (const enemy of enemies) {
    const ifThere = claimsOn(enemy, position.options);
    for (const [cell, chance] of withHunch(enemy, conviction, random)) {
      const onCell = claims.get(cell) ?? [];
      for (const { missiles, gain } of ifThere) onCell.push({ missiles, gain: gain * chance });
      claims.set(cell, onCell);
    }
  }

  return [...claims]
    .flatMap(([cell, onCell]) => {
      const shake = Math.exp(temperament.scatter * (2 * random.fraction() - 1));
      return stacked(onCell).map(({ missiles, gain }) => ({ cell, missiles, gain: shake * gain - bar }));
    })
    .filter(({ missiles, gain }) => missiles > 0 && gain > 0)
    .sort((one, other) => other.gain - one.gain)
    .slice(0, mostMarks);
}

/** Were only the likeliest cells ever fired at, a ship that kept off them could never be hit. */
function withHunch({ chances }: Contact, conviction: number, random: Random): [Cell, number][] {
  const guess = random.pick([...chances.keys()]);
  return [...chances].map(([cell, chance]) => [
    cell,
    chance + conviction * (Number(cell === guess) - chance),
  ]);
}

/** A ship that is repaired first takes more hits to kill, and each is worth less. A repair is taken to be as likely as not. */
function claimsOn({ ship, fleet }: Contact, options: Options): Claim[] {
  const { classes, prices } = options;
  const mended = fleet.budget >= prices.shield ? { ...ship, shields: classes[ship.class].shields } : ship;
  return [ship, mended].map((each) => ({ missiles: each.shields + 1, gain: hitWorth(each, options) / 2 }));
}

/** A missile hits every ship on its cell (W15), so the first few serve every claim, and the last only one. */
function stacked(claims: readonly Claim[]): Claim[] {
  let gain = 0;
  return claims
    .toSorted((one, other) => other.missiles - one.missiles)
    .map((claim, index, deepestFirst) => {
      gain += claim.gain;
      return { missiles: claim.missiles - (deepestFirst[index + 1]?.missiles ?? 0), gain };
    });
}

/** The best use of `missiles` from a cell. `marks` come best first. */
export function salvoFrom(cell: Cell, marks: readonly Mark[], range: number, missiles: number): Salvo {
  const salvo = new Map<Mark, number>();
  let left = missiles;
  for (const mark of marks) {
    if (left === 0) break;
    if (distance(cell, mark.cell) > range) continue;
    const sent = Math.min(left, mark.missiles);
    salvo.set(mark, sent);
    left -= sent;
  }
  return salvo;
}

/** What is still worth firing at once `salvo` is on its way. */
export function marksLeft(marks: readonly Mark[], salvo: Salvo): Mark[] {
  return marks
    .map((mark) => {
      const sent = salvo.get(mark);
      return sent ? { ...mark, missiles: mark.missiles - sent } : mark;
    })
    .filter(({ missiles }) => missiles > 0);
}
