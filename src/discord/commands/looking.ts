// Commands that change nothing.
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { gap, heading, line } from '../../language/passage.js';
import { gamesOfPerson, isOpen } from '../../store/listings.js';
import { pastTurns, type PastTurn } from '../../table/history.js';
import { nameOf, shownAs } from '../../table/notices.js';
import { standingsIn } from '../../table/ratings.js';
import { viewGame, type Sitting } from '../../table/sitting.js';
import { aside } from '../layout/text.js';
import { recordFile } from '../views/finale.js';
import { gamesView, statusView } from '../views/status.js';
import { boardOf, historyView } from '../views/turn.js';
import { gameCommand, kindOption, withGame } from './options.js';
import { refused, told, unlessRefused } from './visit.js';
import type { Answer, Command, Given, Option, PressHandler, Visit } from './visit.js';

const turnOption: Option = { name: 'turn', type: 'number', about: 'command-option-turn' };
const longestStandings = 20;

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
  gameCommand('status', [], ({ say }, sitting) => statusView(sitting, say)),
  {
    name: 'games',
    options: [],
    run({ table, person, say }) {
      const open = gamesOfPerson(table.store, person.id).filter(isOpen);
      return gamesView(
        open.flatMap(({ id }) => viewGame(table, id) ?? []),
        person.id,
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
    text: [
      heading(
        [say(nameOf(sitting)), ...(turn ? [sitting.presenter.turnName(turn.turn, say)] : [])].join(' · '),
      ),
    ],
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
  const tables = table.games
    .filter(({ name }) => kind === null || name === kind)
    .flatMap(({ name, title }) => {
      const lines = standingsIn(table, place.guildId, name).flatMap(
        ({ personId, rating, games, wins }, index) =>
          index < longestStandings || personId === person.id
            ? line(
                say('bot-standing-line', {
                  place: index + 1,
                  person: shownAs.person(personId),
                  rating,
                  games,
                  wins,
                }),
              )
            : [],
      );
      return [heading(say(title)), ...(lines.length > 0 ? lines : [line(say('bot-standings-empty'))]), gap];
    });
  return { text: [...tables, aside(say('bot-standings-note'))] };
}
