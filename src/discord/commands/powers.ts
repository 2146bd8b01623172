// The host's powers, and what a player can do about the game as a whole.
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { phrase } from '../../language/phrase.js';
import { nameOf, readMatch, stampOf, type Match } from '../../table/match.js';
import { playerOrdersOf } from '../../table/orders/player-orders.js';
import { resume } from '../../table/turns/pauses.js';
import { readLength } from '../../table/turns/read-time.js';
import { resign, takeSeat } from '../../table/turns/substitutes.js';
import {
  abort,
  checkMayAbort,
  extend,
  force,
  offerDraw,
  pause,
  replace,
  undo,
} from '../../table/votes/powers.js';
import { castVote, type Verdict } from '../../table/votes/votes.js';
import { action } from '../layout/action.js';
import { button, buttonRows } from '../layout/controls.js';
import type { SlashCommand } from './command.js';
import { perform, told, type Answer, type InteractionContext, type PressHandlers } from './context.js';
import { gameCommand, playerOption, withGame } from './options.js';

const lengthOption = { name: 'by', type: 'text', about: 'command-option-by' } as const;
const substituteOption = { name: 'with', type: 'person', about: 'command-option-substitute' } as const;

export const powerCommands: readonly SlashCommand[] = [
  gameCommand('game pause', 'command-game-pause', [], (context, { row }) =>
    askForTime(context, pause(context.table, row.id, context.person)),
  ),
  gameCommand('game resume', 'command-game-resume', [], resumeGame),
  gameCommand('game extend', 'command-game-extend', [lengthOption], (context, { row }, { by }) => {
    const length = by === null ? accept(undefined) : readLength(by);
    return length.ok
      ? askForTime(context, extend(context.table, row.id, context.person, length.value))
      : length;
  }),
  gameCommand('game force', 'command-game-force', [], (context, { row }) =>
    perform(context, force, row.id, context.sentAt),
  ),
  gameCommand('game undo', 'command-game-undo', [], (context, { row }) => perform(context, undo, row.id)),
  gameCommand(
    'game replace',
    'command-game-replace',
    [playerOption, substituteOption],
    (context, { row }, { player, with: by }) =>
      by === 'bot' ? refuse('bot-no-bots') : perform(context, replace, row.id, player, by),
  ),
  gameCommand('game abort', 'command-game-abort', [], (context, match) => {
    return checkMayAbort(match, context.person) ?? askFirst(context, match, 'abort');
  }),
  gameCommand('game resign', 'command-game-resign', [], (context, match) => {
    const playerOrders = playerOrdersOf(match, context.person.id);
    return playerOrders.ok ? askFirst(context, match, 'resign') : playerOrders;
  }),
  gameCommand('game draw', 'command-game-draw', [], (context, { row }) =>
    perform(context, offerDraw, row.id),
  ),
];

export const powerPresses = {
  resign: (context, { game }) => perform(context, resign, game),
  abort: (context, { game }) => perform(context, abort, game),
  resume: (context, { game }) => withGame(context, game, (match) => resumeGame(context, match)),
  seat: (context, { game }, { player }) => perform(context, takeSeat, game, player),
  vote: (context, { game }, { on, raisedAt, answer }) =>
    perform(context, castVote, game, { on, raisedAt, agrees: answer === 'yes' }),
} satisfies Partial<PressHandlers>;

function askForTime(context: InteractionContext, outcome: Outcome<Verdict>): Answer {
  return outcome.ok ? told(context, outcome.value === 'asked' ? 'bot-asked-for-time' : 'bot-done') : outcome;
}

function resumeGame(context: InteractionContext, { row, destination }: Match): Answer {
  const resumed = resume(context.table, row.id, context.person, context.place);
  if (!resumed.ok) return resumed;
  context.publisher.retry(({ id }) => id === destination.id);
  if (!destination.trouble) return told(context, 'bot-done');
  return {
    later: async () => {
      await context.publisher.published(destination.id);
      const trouble = readMatch(context.table, row.id)?.destination.trouble;
      return told(context, trouble ? `table-trouble-${trouble}` : 'bot-done');
    },
  };
}

/** Neither can be taken back, and on a phone `resign` is easily tapped in place of `resume`. */
function askFirst(context: InteractionContext, match: Match, verb: 'resign' | 'abort'): Answer {
  return {
    ...told(context, phrase(`bot-${verb}-question`, { game: nameOf(match) })),
    controls: buttonRows([button(context.say(`bot-${verb}`), action(verb, stampOf(match)), 'danger')]),
  };
}
