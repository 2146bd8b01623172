import { refuse, type Outcome } from '../../engine/outcome.js';
import { pick } from '../../table/lobby/house-rules.js';
import { addComputer, join, leave, remove, reserve, start } from '../../table/lobby/lobby.js';
import { viewGame, type Person } from '../../table/match.js';
import { personOf } from '../person.js';
import {
  refused,
  told,
  unlessRefused,
  type Answer,
  type Command,
  type Given,
  type PressHandler,
  type Visit,
} from './context.js';
import { gameCommand, playerOption } from './options.js';

export const lobbyCommands: readonly Command[] = [
  gameCommand(
    'game reserve',
    [{ name: 'for', type: 'person', about: 'command-option-guest', required: true }],
    (visit, { game }, given) => {
      const guest = personIn(given, 'for');
      const outcome = guest ? reserve(visit.table, game.id, visit.person, guest) : refuse('bot-no-bots');
      return unlessRefused(visit, outcome, () => told(visit, 'bot-done'));
    },
  ),
  gameCommand('game remove', [playerOption], (visit, { game }, given) => {
    const outcome = remove(visit.table, game.id, visit.person, given.getString(playerOption.name, true));
    return unlessRefused(visit, outcome, () => told(visit, 'bot-done'));
  }),
];

export const lobbyPresses = {
  join: (visit, { game }) => showLobby(visit, game, join(visit.table, game, visit.person)),
  leave: (visit, { game }) => showLobby(visit, game, leave(visit.table, game, visit.person)),
  start: (visit, { game }) => showLobby(visit, game, start(visit.table, game, visit.person)),
  computer: (visit, { game }, [level]) =>
    showLobby(visit, game, addComputer(visit.table, game, visit.person, level === 'easy' ? 'easy' : 'hard')),
  pick: (visit, { game }, [name = '', value = '']) =>
    showLobby(visit, game, pick(visit.table, game, visit.person, name, value)),
} satisfies Record<string, PressHandler>;

/** Absent for a bot, which could never give an order. */
export function personIn(given: Given, option: string): Person | undefined {
  const user = given.getUser(option, true);
  return user.bot ? undefined : personOf(user, given.getMember(option));
}

function showLobby(visit: Visit, gameId: number, outcome: Outcome<void>): Answer {
  if (!outcome.ok) return refused(visit, outcome);
  const lobby = viewGame(visit.table, gameId);
  return lobby ? { lobby } : told(visit, 'bot-done');
}
