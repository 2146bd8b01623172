// Commands that change nothing.
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { heading } from '../../language/passage.js';
import { gamesOfPerson, isOpen } from '../../store/listings.js';
import { viewGame, type Sitting } from '../../table/match.js';
import { nameOf } from '../../table/posts/notices.js';
import { standingsIn } from '../../table/results/ratings.js';
import { pastTurns, type PastTurn } from '../../table/turns/history.js';
import { recordFile } from '../views/finale.js';
import { titleOf } from '../views/names.js';
import { standingsView } from '../views/standings.js';
import { gamesView, statusView } from '../views/status.js';
import { boardOf, historyView } from '../views/turn.js';
import {
  refused,
  told,
  unlessRefused,
  type Answer,
  type Command,
  type Given,
  type Option,
  type PressHandler,
  type Visit,
} from './context.js';
import { gameCommand, kindOption, withGame } from './options.js';

const turnOption: Option = { name: 'turn', type: 'number', about: 'command-option-turn' };

export const lookingCommands: readonly Command[] = [
  gameCommand('game export', [], (visit, sitting) =>
    onceStarted(visit, sitting, () => ({
      ...told(visit, sitting.game.ending ? 'bot-export-whole' : 'bot-export-so-far', {
        game: nameOf(sitting),
      }),
      attachments: [recordFile(sitting)],
    })),
  ),
  gameCommand('board', [turnOption], (visit, sitting, given) =>
    onceStarted(visit, sitting, () => showBoard(visit, sitting, given.getInteger(turnOption.name))),
  ),
  gameCommand('history', [turnOption], (visit, sitting, given) =>
    showHistory(visit, sitting, given.getInteger(turnOption.name)),
  ),
  gameCommand('status', [], ({ place, say }, sitting) => statusView(sitting, place, say)),
  {
    name: 'games',
    options: [],
    run({ table, person, place, say }) {
      const open = gamesOfPerson(table.store, person.id).filter(isOpen);
      return gamesView(
        open.flatMap(({ id }) => viewGame(table, id) ?? []),
        person.id,
        place,
        say,
      );
    },
  },
  { name: 'standings', options: [kindOption], run: showStandings },
];

export const lookingPresses = {
  history: (visit, { game }, [turn]) =>
    withGame(visit, game, (sitting) => showHistory(visit, sitting, Number(turn))),
} satisfies Record<string, PressHandler>;

function onceStarted(visit: Visit, { position }: Sitting, answer: () => Answer): Answer {
  return position === null ? refused(visit, refuse('table-not-started')) : answer();
}

function showBoard(visit: Visit, sitting: Sitting, number: number | null): Answer {
  const { say } = visit;
  const turns = pastTurns(sitting);
  const found = number === null ? accept(turns.at(-1)) : turnNumbered(turns, number);
  return unlessRefused(visit, found, (turn) => ({
    text: [heading(turn ? titleOf(sitting, say, turn.turn) : say(nameOf(sitting)))],
    attachments: [boardOf(sitting, turn, say)],
  }));
}

function showHistory(visit: Visit, sitting: Sitting, number: number | null): Answer {
  const turns = pastTurns(sitting);
  return unlessRefused(visit, turnNumbered(turns, number), (turn) =>
    historyView(sitting, turns, turn, visit.say),
  );
}

/** With no number, the latest. */
function turnNumbered(turns: readonly PastTurn[], number: number | null): Outcome<PastTurn> {
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last) return refuse('bot-no-turns');
  const turn = number === null ? last : turns.find((one) => one.turn === number);
  return turn ? accept(turn) : refuse('bot-no-such-turn', { first: first.turn, last: last.turn });
}

function showStandings(visit: Visit, given: Given): Answer {
  const { table, person, place, say } = visit;
  if (place.kind === 'direct') return refused(visit, refuse('bot-standings-in-server'));
  const kind = given.getString(kindOption.name);
  const games = table.games.filter(({ name }) => kind === null || name === kind);
  const tables = games.map(({ name, title }) => ({ title, ranked: standingsIn(table, place.guildId, name) }));
  return standingsView(tables, person.id, say);
}
