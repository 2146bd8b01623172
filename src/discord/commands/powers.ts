// The host's powers, and what a player can do about the game as a whole.
import { accept, refuse, type Outcome, type Refusal } from '../../engine/outcome.js';
import { phrase } from '../../language/phrase.js';
import { nameOf, stampOf, type Match } from '../../table/match.js';
import { playerOrdersOf } from '../../table/orders/player-orders.js';
import { pause, resume } from '../../table/turns/pauses.js';
import { readLength } from '../../table/turns/schedule.js';
import { resign, takeSeat } from '../../table/turns/substitutes.js';
import {
  abort,
  castVote,
  checkMayAbort,
  extend,
  force,
  offerDraw,
  replace,
  undo,
} from '../../table/votes/votes.js';
import { action } from '../layout/action.js';
import { button, buttonRows } from '../layout/controls.js';
import type { SlashCommand } from './command.js';
import {
  refused,
  told,
  unlessRefused,
  type InteractionContext,
  type PressHandlers,
  type Reply,
} from './context.js';
import { gameCommand, playerOption, withGame } from './options.js';

export const powerCommands: readonly SlashCommand[] = [
  gameCommand('game pause', 'command-game-pause', [], (context, { row }) =>
    report(context, pause(context.table, row.id, context.person)),
  ),
  gameCommand('game resume', 'command-game-resume', [], resumeGame),
  gameCommand(
    'game extend',
    'command-game-extend',
    [{ name: 'by', type: 'text', about: 'command-option-by' }],
    (context, { row }, { by }) => {
      const length = by === null ? accept(undefined) : readLength(by);
      return report(
        context,
        length.ok ? extend(context.table, row.id, context.person, length.value) : length,
      );
    },
  ),
  gameCommand('game force', 'command-game-force', [], (context, { row }) =>
    report(context, force(context.table, row.id, context.person, context.sentAt)),
  ),
  gameCommand('game undo', 'command-game-undo', [], (context, { row }) =>
    report(context, undo(context.table, row.id, context.person)),
  ),
  gameCommand(
    'game replace',
    'command-game-replace',
    [playerOption, { name: 'with', type: 'person', about: 'command-option-substitute' }],
    (context, { row }, { player, with: substitute }) => {
      if (substitute === 'bot') return refused(context, refuse('bot-no-bots'));
      return report(context, replace(context.table, row.id, context.person, player, substitute?.id ?? null));
    },
  ),
  gameCommand('game abort', 'command-game-abort', [], (context, match) =>
    askFirst(context, match, 'abort', checkMayAbort(match, context.person)),
  ),
  gameCommand('game resign', 'command-game-resign', [], (context, match) => {
    const playerOrders = playerOrdersOf(match, context.person.id);
    return askFirst(context, match, 'resign', playerOrders.ok ? undefined : playerOrders);
  }),
  gameCommand('game draw', 'command-game-draw', [], (context, { row }) =>
    report(context, offerDraw(context.table, row.id, context.person)),
  ),
];

export const powerPresses = {
  resign: (context, { game }) => report(context, resign(context.table, game, context.person)),
  abort: (context, { game }) => report(context, abort(context.table, game, context.person)),
  resume: (context, { game }) => withGame(context, game, (match) => resumeGame(context, match)),
  seat: (context, { game }, { player }) =>
    report(context, takeSeat(context.table, game, context.person, player)),
  vote: (context, { game }, { on, raisedAt, answer }) =>
    report(
      context,
      castVote(context.table, game, context.person, { on, raisedAt, agrees: answer === 'yes' }),
    ),
} satisfies Partial<PressHandlers>;

/** The thread is told what happened, so the private answer is brief. */
function report(context: InteractionContext, outcome: Outcome<unknown>): Reply {
  return unlessRefused(context, outcome, (verdict) =>
    told(context, verdict === 'asked' ? 'bot-asked' : 'bot-done'),
  );
}

function resumeGame(context: InteractionContext, { row, destination }: Match): Reply {
  const resumed = resume(context.table, row.id, context.person, context.place);
  if (resumed.ok) context.publisher.retry(({ id }) => id === destination.id);
  return report(context, resumed);
}

/** Neither can be taken back, and on a phone `resign` is easily tapped in place of `resume`. */
function askFirst(
  context: InteractionContext,
  match: Match,
  verb: 'resign' | 'abort',
  refusal: Refusal | undefined,
): Reply {
  if (refusal) return refused(context, refusal);
  return {
    ...told(context, phrase(`bot-${verb}-question`, { game: nameOf(match) })),
    controls: buttonRows([button(context.say(`bot-${verb}`), action(verb, stampOf(match)), 'danger')]),
  };
}
