// Playing one step. Live games and records both go through here, so they cannot come out differently.
import type { GameDefinition } from './game.js';
import type { End, GameResult, Seat } from './rules.js';

type AnyRules = GameDefinition['rules'];

/** A draw is shared by all who are still in. Nobody wins a game that was aborted. */
export function resultOfEnd(
  rules: AnyRules,
  position: unknown,
  seats: readonly Seat[],
  end: End,
): GameResult {
  return { winners: end === 'draw' ? seats.filter((seat) => rules.part(position, seat) !== 'out') : [], end };
}
