import { refuse, type Outcome } from '../../engine/outcome.js';
import { pick } from '../../table/lobby/house-rules.js';
import { addComputer, join, leave, remove, reserve, start } from '../../table/lobby/lobby.js';
import { readMatch } from '../../table/match.js';
import type { SlashCommand } from './command.js';
import {
  refused,
  told,
  unlessRefused,
  type Answer,
  type InteractionContext,
  type PressHandlers,
} from './context.js';
import { gameCommand, playerOption } from './options.js';

export const lobbyCommands: readonly SlashCommand[] = [
  gameCommand(
    'game reserve',
    'command-game-reserve',
    [{ name: 'for', type: 'person', about: 'command-option-guest', required: true }],
    (context, { row }, { for: guest }) => {
      const outcome =
        guest === 'bot' ? refuse('bot-no-bots') : reserve(context.table, row.id, context.person, guest);
      return unlessRefused(context, outcome, () => told(context, 'bot-done'));
    },
  ),
  gameCommand('game remove', 'command-game-remove', [playerOption], (context, { row }, { player }) => {
    const outcome = remove(context.table, row.id, context.person, player);
    return unlessRefused(context, outcome, () => told(context, 'bot-done'));
  }),
];

export const lobbyPresses = {
  join: (context, { game }) => showLobby(context, game, join(context.table, game, context.person)),
  leave: (context, { game }) => showLobby(context, game, leave(context.table, game, context.person)),
  start: (context, { game }) => showLobby(context, game, start(context.table, game, context.person)),
  computer: (context, { game }, { level }) =>
    showLobby(context, game, addComputer(context.table, game, context.person, level)),
  pick: (context, { game }, { name, value }) =>
    showLobby(context, game, pick(context.table, game, context.person, name, value)),
} satisfies Partial<PressHandlers>;

function showLobby(context: InteractionContext, gameId: number, outcome: Outcome<void>): Answer {
  if (!outcome.ok) return refused(context, outcome);
  const lobby = readMatch(context.table, gameId);
  return lobby ? { lobby } : told(context, 'bot-done');
}
