import { commitmentTo } from '../../engine/dice.js';
import type { Outcome } from '../../engine/outcome.js';
import type { Seat } from '../../engine/rules.js';
import { startPosition } from '../../engine/step.js';
import { phrase } from '../../language/phrase.js';
import { done, restartIdleTime, type WritableMatch } from '../match.js';
import { hasLeft, isHuman, noOrders } from '../players.js';
import { addNews } from '../posts/notices.js';
import { carryHolidaysOver } from '../turns/holidays.js';
import { owePrompt } from '../turns/prompts.js';
import { beginTurn, takeStep } from '../turns/steps.js';

/** Seats the players and sets up the board. `written` holds the game's options, as a lobby arranges them. */
export function startPlay(
  match: WritableMatch,
  seating: readonly { readonly name: Seat; readonly player: number }[],
  written: unknown,
): Outcome<void> {
  const { row, rules } = match;
  const names = seating.map((seat) => seat.name);
  const options = rules.readOptions(written, names);
  if (!options.ok) return options;

  match.seats = seating.map(({ name, player }, number) => ({
    gameId: row.id,
    number,
    name,
    player,
    autopilot: null,
    ...noOrders,
  }));
  for (const player of match.players)
    player.starterId = hasLeft(player) || player.reserved ? null : player.personId;
  row.rated &&= match.players.every((player) => isHuman(player) || hasLeft(player));
  row.options = options.value;
  row.status = 'running';
  // The first post reports step 0, the start.
  row.reported = -1;
  row.barred = [];
  match.timers.delete('expiry');
  restartIdleTime(match);
  carryHolidaysOver(match);

  const { position } = startPosition(rules, options.value, names, row.seed);
  row.turn = rules.turn(position);
  takeStep(match, { kind: 'start', position });
  beginTurn(match);
  addNews(match, phrase('table-started', { hash: commitmentTo(row.seed) }));
  owePrompt(match);
  return done;
}
