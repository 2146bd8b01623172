import type { Game } from '../../engine/game.js';
import { gap, heading, line } from '../../language/passage.js';
import { gameMeant } from '../../table/find-game.js';
import { gameNamed } from '../../table/match.js';
import { nameOf } from '../../table/posts/notices.js';
import { action, noGame } from '../layout/action.js';
import { button, buttonRows, menuRows, type Row } from '../layout/controls.js';
import { rulesInForce } from '../views/lobby.js';
import { told, type Command, type PressHandler, type Reply, type Visit } from './context.js';
import { kindOption } from './options.js';

const topics = ['start', 'order', 'time', 'look', 'host', 'you'] as const;

export const helpCommands: readonly Command[] = [
  {
    name: 'rules',
    options: [kindOption],
    run(visit, given) {
      const { table, person, place } = visit;
      const here = gameMeant(table, person.id, place, null);
      const kind = given.getString(kindOption.name) ?? (here.ok ? here.value.name : undefined);
      return kind === undefined
        ? { ...told(visit, 'bot-which-rules'), controls: rulebookRows(visit) }
        : rulebookPage(visit, gameNamed(table, kind), 0);
    },
  },
  { name: 'help', options: [], run: help },
];

export const helpPresses = {
  rulebook: (visit, _, [kind = '', page]) => rulebookPage(visit, gameNamed(visit.table, kind), Number(page)),
} satisfies Record<string, PressHandler>;

function help(visit: Visit): Reply {
  const { table, say } = visit;
  const practices = table.games
    .filter(({ lobby }) => lobby.practice)
    .map(({ name, title }) =>
      button(say('bot-practice', { game: title }), action('practice', noGame, name), 'main'),
    );
  return {
    text: [
      line(say('bot-help', { games: table.games.map(({ title }) => title) })),
      ...topics.flatMap((topic) => [gap, line(say(`bot-help-${topic}`), say(`bot-help-${topic}-lead`))]),
    ],
    controls: [...buttonRows(practices), ...rulebookRows(visit)],
  };
}

function rulebookRows({ table, say }: Visit): Row[] {
  return buttonRows(
    table.games.map(({ name, title }) =>
      button(say('bot-rules-of', { game: title }), action('rulebook', noGame, name, 0)),
    ),
  );
}

/** Where a game of this kind is being played, its own terms make a last page. */
function rulebookPage(
  { table, person, place, say }: Visit,
  { name, presenter }: Game,
  number: number,
): Reply {
  const here = gameMeant(table, person.id, place, null);
  const inForce =
    here.ok && here.value.name === name
      ? [[heading(say('bot-rules-in-force', { game: nameOf(here.value) })), ...rulesInForce(here.value, say)]]
      : [];
  const pages = [...presenter.rulebook(say), ...inForce];
  const items = pages.map(([first], index) => ({
    value: String(index),
    label: first?.kind === 'heading' ? first.text : String(index + 1),
    chosen: index === number,
  }));
  return {
    text: pages[number] ?? pages[0] ?? [],
    controls:
      pages.length > 1 ? menuRows(say('bot-choose-page'), action('rulebook', noGame, name), items) : [],
  };
}
