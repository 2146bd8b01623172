// Commands that change nothing.
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { heading } from '../../language/passage.js';
import { phrase } from '../../language/phrase.js';
import { openGamesOf } from '../../table/find-game.js';
import type { Match } from '../../table/match.js';
import { nameOf } from '../../table/posts/notices.js';
import { standingsIn } from '../../table/results/ratings.js';
import { pastTurns, type PastTurn } from '../../table/turns/history.js';
import { recordFile } from '../views/finale.js';
import { titleOf } from '../views/names.js';
import { gamesView, standingsView, statusView } from '../views/status.js';
import { boardOf, historyView } from '../views/turn.js';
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
    onceStarted(context, match, () => ({
      ...told(
        context,
        phrase(match.row.ending ? 'bot-export-whole' : 'bot-export-so-far', {
          game: nameOf(match),
        }),
      ),
      attachments: [recordFile(match)],
    })),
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

function showBoard(context: InteractionContext, match: Match, number: number | null): Answer {
  const { say } = context;
  const turns = pastTurns(match);
  const found = number === null ? accept(turns.at(-1)) : turnNumbered(turns, number);
  return unlessRefused(context, found, (turn) => ({
    text: [heading(turn ? titleOf(match, say, turn.turn) : say(nameOf(match)))],
    attachments: [boardOf(match, turn, say)],
  }));
}

function showHistory(context: InteractionContext, match: Match, number: number | null): Answer {
  const turns = pastTurns(match);
  return unlessRefused(context, turnNumbered(turns, number), (turn) =>
    historyView(match, turns, turn, context.say),
  );
}

/** With no number, the latest. */
function turnNumbered(turns: readonly PastTurn[], number: number | null): Outcome<PastTurn> {
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last) return refuse('bot-no-turns');
  const turn = number === null ? last : turns.find((one) => one.turn === number);
  return turn ? accept(turn) : refuse('bot-no-such-turn', { first: first.turn, last: last.turn });
}

function showStandings(context: InteractionContext, kind: string | null): Answer {
  const { table, person, place, say } = context;
  if (place.kind === 'direct') return refused(context, refuse('bot-standings-in-server'));
  const games = table.games.filter(({ name }) => kind === null || name === kind);
  const tables = games.map(({ name, title }) => ({ title, ranked: standingsIn(table, place.guildId, name) }));
  return standingsView(tables, person.id, say);
}
