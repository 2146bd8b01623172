import { commitmentTo, lotsOf } from '../../engine/dice.js';
import type { Outcome } from '../../engine/outcome.js';
import type { Seat } from '../../engine/rules.js';
import { phrase } from '../../language/phrase.js';
import { done, type Sitting } from '../match.js';
import { noOrders } from '../players.js';
import { addNews } from '../posts/notices.js';
import { oweCall } from '../turns/prompts.js';
import { beginTurn, takeStep } from '../turns/steps.js';

/** Seats the players and sets up the board. `options` are as a lobby arranges them. */
export function startPlay(
  sitting: Sitting,
  seating: readonly { readonly name: Seat; readonly player: number }[],
  written: unknown,
): Outcome<void> {
  const { game, rules } = sitting;
  const names = seating.map((seat) => seat.name);
  const options = rules.readOptions(written, names);
  if (!options.ok) return options;

  sitting.seats = seating.map(({ name, player }, number) => ({
    gameId: game.id,
    number,
    name,
    player,
    autopilot: null,
    ...noOrders,
  }));
  game.options = options.value;
  game.status = 'running';
  sitting.timers.delete('expiry');

  const position = rules.begin(options.value, names, lotsOf(game.seed));
  game.turn = rules.turn(position);
  takeStep(sitting, { kind: 'start', position });
  beginTurn(sitting);
  addNews(sitting, phrase('table-started', { hash: commitmentTo(game.seed) }));
  oweCall(sitting);
  return done;
}
