// A game before it starts: who is in it, and its house rules.
import type { Terms } from '../../engine/lobby.js';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import {
  addComputer,
  changeRules,
  checkMayChangeRules,
  join,
  leave,
  pick,
  remove,
  reserve,
  start,
  withOffered,
} from '../../table/lobby/lobby.js';
import { presetTerms, readTerms } from '../../table/lobby/terms.js';
import { readMatch, type Match } from '../../table/match.js';
import { readSchedule } from '../../table/turns/schedule.js';
import { handedBack } from '../views/handling.js';
import { houseRulesForm, houseRulesView } from '../views/lobby.js';
import type { SlashCommand } from './command.js';
import {
  refused,
  told,
  unlessRefused,
  type Answer,
  type InteractionContext,
  type PressHandlers,
} from './context.js';
import { gameCommand, playerOption, withGame } from './options.js';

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

  // The host's panel of house rules.
  terms: (context, { game }, { setting }) => showPanel(context, game, setting),
  'type-terms': (context, { game }) =>
    asHost(context, game, (match) => ({ form: houseRulesForm(match, context.say) })),

  preset(context, { game }, { name }) {
    const { table, person } = context;
    const changed = changeRules(table, game, person, (match) =>
      presetTerms(match, name, table.catalogues, match.row.terms),
    );
    return unlessRefused(context, changed, () => showPanel(context, game));
  },
  term(context, { game }, { name, values }) {
    const changed = changeRules(context.table, game, context.person, (match) =>
      withOffered(match, name, values),
    );
    return unlessRefused(context, changed, () => showPanel(context, game));
  },
  'typed-terms'(context, { game }, { deadline, rules }) {
    const { table, person, say } = context;
    const read = (match: Match): Outcome<Terms> => readTerms(match, match.row.terms, rules, table.catalogues);
    const schedule = deadline.trim() === '' ? accept(undefined) : readSchedule(deadline);
    const changed = schedule.ok ? changeRules(table, game, person, read, schedule.value) : schedule;
    if (changed.ok) return showPanel(context, game);
    const filledIn = rules.split('\n').filter((rule) => !rule.trimEnd().endsWith(':'));
    return { ...handedBack(changed.reason, filledIn.join('\n'), say), apart: true };
  },
} satisfies Partial<PressHandlers>;

function showLobby(context: InteractionContext, gameId: number, outcome: Outcome<void>): Answer {
  if (!outcome.ok) return refused(context, outcome);
  const lobby = readMatch(context.table, gameId);
  return lobby ? { lobby } : told(context, 'bot-done');
}

function showPanel(context: InteractionContext, gameId: number, setting?: string): Answer {
  return asHost(context, gameId, (match) => houseRulesView(match, setting, context.say));
}

function asHost(context: InteractionContext, gameId: number, answer: (match: Match) => Answer): Answer {
  return withGame(context, gameId, (match) => {
    const refusal = checkMayChangeRules(match, context.person);
    return refusal ? refused(context, refusal) : answer(match);
  });
}
