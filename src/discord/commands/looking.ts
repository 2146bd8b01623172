// Commands that change nothing.
import { refuse } from '../../engine/outcome.js';
import { heading } from '../../language/passage.js';
import { phrase } from '../../language/phrase.js';
import { openGamesOf } from '../../table/find-game.js';
import { nameOf, type Match } from '../../table/match.js';
import { standingsIn } from '../../table/results/ratings.js';
import { findTurn } from '../../table/turns/history.js';
import type { View } from '../layout/view.js';
import { titleOf } from '../views/names.js';
import { boardOf, historyView, recordFile } from '../views/posts.js';
import { gamesView, standingsView, statusView } from '../views/status.js';
import { command, type SlashCommand } from './command.js';
import {
  refused,
  told,
  unlessRefused,
  type Answer,
  type InteractionContext,
  type PressHandlers,
} from './context.js';
import { gameCommand, kindOption, withGame } from './options.js';

const turnOption = { name: 'turn', type: 'number', about: 'command-option-turn' } as const;

export const lookingCommands: readonly SlashCommand[] = [
  gameCommand('game export', 'command-game-export', [], (context, match) =>
    onceStarted(context, match, () => ({ later: () => exportView(context, match) })),
  ),
  gameCommand('board', 'command-board', [turnOption], (context, match, { turn }) =>
    onceStarted(context, match, () => showBoard(context, match, turn)),
  ),
  gameCommand('history', 'command-history', [turnOption], (context, match, { turn }) =>
    showHistory(context, match, turn),
  ),
  gameCommand('status', 'command-status', [], ({ place, say }, match) => statusView(match, place, say)),
  command('games', 'command-games', [], ({ table, person, place, say }) =>
    gamesView(openGamesOf(table, person.id), person.id, place, say),
  ),
  command('standings', 'command-standings', [kindOption], (context, { game }) =>
    showStandings(context, game),
  ),
];

export const lookingPresses = {
  history: (context, { game }, { turn }) =>
    withGame(context, game, (match) => showHistory(context, match, turn)),
} satisfies Partial<PressHandlers>;

function onceStarted(context: InteractionContext, { seats }: Match, answer: () => Answer): Answer {
  return seats.length === 0 ? refused(context, refuse('table-not-started')) : answer();
}

async function exportView(context: InteractionContext, match: Match): Promise<View> {
  const { id: gameId, ending } = match.row;
  return unlessRefused(context, await context.jobs.record({ gameId }), (bytes) => ({
    ...told(context, phrase(ending ? 'bot-export-whole' : 'bot-export-so-far', { game: nameOf(match) })),
    attachments: [recordFile(match, bytes)],
  }));
}

function showBoard(context: InteractionContext, match: Match, number: number | null): Answer {
  const { say } = context;
  const found = findTurn(match, number ?? undefined);
  if (!found.ok && number !== null) return refused(context, found);
  const span = found.ok ? found.value.span : undefined;
  return {
    text: [heading(span ? titleOf(match, say, span.turn) : say(nameOf(match)))],
    attachments: [boardOf(match.row.id, span ?? match.row.step, say)],
  };
}

function showHistory(context: InteractionContext, match: Match, number: number | null): Answer {
  return unlessRefused(context, findTurn(match, number ?? undefined), (found) => ({
    later: () => historyView(match, found, context.jobs, context.say),
    replaces: true,
  }));
}

function showStandings(context: InteractionContext, kind: string | null): Answer {
  const { table, person, place, say } = context;
  if (place.kind === 'direct') return refused(context, refuse('bot-standings-in-server'));
  const games = table.games.filter(({ name }) => kind === null || name === kind);
  const tables = games.map(({ name, title }) => ({ title, ranked: standingsIn(table, place.guildId, name) }));
  return standingsView(tables, person.id, say);
}
