import { refuse, type Outcome } from '../../engine/outcome.js';
import { pick } from '../../table/lobby/house-rules.js';
import { addComputer, join, leave, remove, reserve, start } from '../../table/lobby/lobby.js';
import { readMatch, type Person } from '../../table/match.js';
import { personOf } from '../person.js';
import {
  refused,
  told,
  unlessRefused,
  type Answer,
  type CommandOptions,
  type InteractionContext,
  type PressHandler,
  type SlashCommand,
} from './context.js';
import { gameCommand, playerOption } from './options.js';

export const lobbyCommands: readonly SlashCommand[] = [
  gameCommand(
    'game reserve',
    'command-game-reserve',
    [{ name: 'for', type: 'person', about: 'command-option-guest', required: true }],
    (context, { row }, options) => {
      const guest = personIn(options, 'for');
      const outcome = guest ? reserve(context.table, row.id, context.person, guest) : refuse('bot-no-bots');
      return unlessRefused(context, outcome, () => told(context, 'bot-done'));
    },
  ),
  gameCommand('game remove', 'command-game-remove', [playerOption], (context, { row }, options) => {
    const outcome = remove(context.table, row.id, context.person, options.getString(playerOption.name, true));
    return unlessRefused(context, outcome, () => told(context, 'bot-done'));
  }),
];

export const lobbyPresses = {
  join: (context, { game }) => showLobby(context, game, join(context.table, game, context.person)),
  leave: (context, { game }) => showLobby(context, game, leave(context.table, game, context.person)),
  start: (context, { game }) => showLobby(context, game, start(context.table, game, context.person)),
  computer: (context, { game }, [level]) =>
    showLobby(
      context,
      game,
      addComputer(context.table, game, context.person, level === 'easy' ? 'easy' : 'hard'),
    ),
  pick: (context, { game }, [name = '', value = '']) =>
    showLobby(context, game, pick(context.table, game, context.person, name, value)),
} satisfies Record<string, PressHandler>;

/** Absent for a bot, which could never give an order. */
export function personIn(options: CommandOptions, option: string): Person | undefined {
  const user = options.getUser(option, true);
  return user.bot ? undefined : personOf(user, options.getMember(option));
}

function showLobby(context: InteractionContext, gameId: number, outcome: Outcome<void>): Answer {
  if (!outcome.ok) return refused(context, outcome);
  const lobby = readMatch(context.table, gameId);
  return lobby ? { lobby } : told(context, 'bot-done');
}
