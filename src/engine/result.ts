// A finished game's places, and why it ended. The finale, ratings, championships and records all take them from here.
import { partition, uniq } from 'es-toolkit/array';
import type { End, Rules, Seat } from './rules.js';

/** The rules that a result is made from. */
export type Placing<Position> = Pick<
  Rules<unknown, Position, unknown, unknown>,
  'part' | 'result' | 'ranking' | 'hasPlace' | 'hasResigned' | 'teamOf' | 'without'
>;

/** What a game's last position does not say. */
export interface Closing {
  readonly seats: readonly Seat[];
  readonly end?: End | undefined;
  /** The seats that their players left. */
  readonly left: readonly Seat[];
}

/** A team, or a seat that is in none. */
export interface Side {
  readonly name: string;
  readonly seats: readonly Seat[];
  /** From 1. After two sides that share first place, the next is third. */
  readonly place: number;
  readonly hasLeft: boolean;
}

export interface GameResult {
  /** Best first. Seats that are level, or on one team, share an entry. A game that was called off has none. */
  readonly places: readonly (readonly Seat[])[];
  /** The same places, by the names that they are announced under. */
  readonly sides: readonly Side[];
  /** Sides' names. Several are a draw. */
  readonly winners: readonly string[];
  /** `forfeit`: the winners are first because others left. */
  readonly reason: 'played' | 'forfeit' | 'agreed' | 'called-off';
  readonly left: readonly Seat[];
  readonly end?: End;
}

/** Gives nothing while the game goes on. */
export function resultAt<Position>(
  rules: Placing<Position>,
  position: Position,
  closing: Closing,
): GameResult | null {
  return closing.end || rules.result(position) ? finalResult(rules, position, closing) : null;
}

/** Those who left rank below all who stayed, and win nothing. */
export function finalResult<Position>(
  rules: Placing<Position>,
  position: Position,
  { seats, end, left: named }: Closing,
): GameResult {
  const nameOf = (seat: Seat): string => rules.teamOf?.(position, seat) ?? seat;
  const leavers = seats
    .filter((seat) => named.includes(seat) || rules.hasResigned?.(position, seat))
    .map(nameOf);
  const [left, stayed] = partition(seats, (seat) => leavers.includes(nameOf(seat)));
  if (end === 'abort') return { places: [], sides: [], winners: [], reason: 'called-off', left, end };

  const contested = rules.without?.(position, left) ?? position;
  const ranked = among(stayed, rules.ranking(contested));
  const ahead = end === 'draw' ? drawn(rules, contested, ranked, stayed) : ranked;
  const places = [...ahead, ...among(left, rules.ranking(position))];
  const sides = sidesOf(places, nameOf, left);

  const [first = []] = ahead;
  const byRules = rules.result(position)?.winners;
  const winners = byRules?.length === 0 ? [] : uniq(first.map(nameOf));
  const isAgreed =
    end === 'draw' &&
    winners.length > 1 &&
    first.some((seat) => rules.part(position, seat) !== 'out') &&
    // No draw can be offered once a place has been taken, so nobody agreed to this one.
    !seats.some((seat) => rules.hasPlace?.(position, seat));
  const isForfeit =
    winners.length > 0 &&
    left.length > 0 &&
    (first.length === stayed.length || byRules?.some((name) => leavers.includes(name)));
  const reason = isAgreed ? 'agreed' : isForfeit ? 'forfeit' : 'played';
  return { places, sides, winners, reason, left, ...(end && { end }) };
}

/** The levels with only these seats, which keep their order within a level. */
function among(seats: readonly Seat[], levels: GameResult['places']): Seat[][] {
  return levels
    .map((level) => seats.filter((seat) => level.includes(seat)))
    .filter(({ length }) => length > 0);
}

/** Those who have a place keep it, those still in share the next, and those who are out follow. */
function drawn<Position>(
  rules: Placing<Position>,
  position: Position,
  levels: readonly Seat[][],
  seats: readonly Seat[],
): Seat[][] {
  const [placed, rest] = partition(levels, (level) => level.some((seat) => rules.hasPlace?.(position, seat)));
  const [out, stillIn] = partition(rest, (level) =>
    level.every((seat) => rules.part(position, seat) === 'out'),
  );
  return among(seats, [...placed, stillIn.flat(), ...out]);
}

function sidesOf(
  places: GameResult['places'],
  nameOf: (seat: Seat) => string,
  left: readonly Seat[],
): Side[] {
  const sides: Side[] = [];
  for (const level of places) {
    const place = sides.length + 1;
    for (const name of uniq(level.map(nameOf))) {
      const seats = level.filter((seat) => nameOf(seat) === name);
      sides.push({ name, seats, place, hasLeft: seats.some((seat) => left.includes(seat)) });
    }
  }
  return sides;
}
