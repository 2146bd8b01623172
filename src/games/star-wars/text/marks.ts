// The mark that tells each fleet from the others: the emblem that its ships carry on the board.
import type { Seat } from '../../../engine/rules.js';
import { shownName, withMark, type MarkedName } from '../../../language/names.js';
import type { Say } from '../../../language/phrase.js';
import { fleetOf, type Position } from '../rules/model.js';

const emblems = ['circle', 'square', 'diamond'] as const;
export type Emblem = (typeof emblems)[number];

const signs: Readonly<Record<Emblem, string>> = { circle: '●', square: '■', diamond: '◆' };

export function emblemOf(position: Position, seat: Seat): Emblem {
  return emblems[position.fleets.indexOf(fleetOf(position, seat))] ?? 'circle';
}

export function markedName(position: Position, seat: Seat, say: Say): MarkedName {
  return { mark: signs[emblemOf(position, seat)], name: shownName(seat, say) };
}

/** "● Ann": a name as it stands in a sentence. */
export function label(position: Position, seat: Seat, say: Say): string {
  return withMark(markedName(position, seat, say));
}
