import type { GameDefinition } from '../../engine/game.js';
import { gap, heading, line } from '../../language/passage.js';
import { matchMeant } from '../../table/find-game.js';
import { gameNamed, nameOf } from '../../table/match.js';
import { action, noGame } from '../layout/action.js';
import { button, buttonRows, itemButton, menuRows, type Row } from '../layout/controls.js';
import { rulesInForce } from '../views/lobby.js';
import { command, type SlashCommand } from './command.js';
import { told, type InteractionContext, type PressHandlers, type Reply } from './context.js';
import { kindOption } from './options.js';

const topics = ['start', 'order', 'time', 'look', 'host', 'you'] as const;

export const helpCommands: readonly SlashCommand[] = [
  command('rules', 'command-rules', [kindOption], (context, { game }) => {
    const { table, person, place } = context;
    const here = matchMeant(table, person.id, place, null);
    const kind = game ?? (here.ok ? here.value.name : undefined);
    return kind === undefined
      ? { ...told(context, 'bot-which-rules'), controls: rulebookRows(context) }
      : rulebookPage(context, gameNamed(table, kind), 0);
  }),
  command('help', 'command-help', [], help),
];

export const helpPresses = {
  rulebook: (context, _, { kind, page }) => rulebookPage(context, gameNamed(context.table, kind), page),
} satisfies Partial<PressHandlers>;

function help(context: InteractionContext): Reply {
  const { table, say } = context;
  const practices = table.games
    .filter(({ lobby }) => lobby.practice)
    .map(({ name, title }) =>
      button(say('bot-practice', { game: title }), action('practice', noGame, { kind: name }), 'main'),
    );
  return {
    text: [
      line(say('bot-help', { games: table.games.map(({ title }) => title) })),
      ...topics.flatMap((topic) => [gap, line(say(`bot-help-${topic}`), say(`bot-help-${topic}-lead`))]),
    ],
    controls: [...buttonRows(practices), ...rulebookRows(context)],
  };
}

function rulebookRows({ table, say }: InteractionContext): Row[] {
  return buttonRows(
    table.games.map(({ name, title }) =>
      itemButton(action('rulebook', noGame, { kind: name }), {
        value: '0',
        label: say('bot-rules-of', { game: title }),
      }),
    ),
  );
}

/** Where a game of this kind is being played, its house rules are added as a last page. */
function rulebookPage(
  { table, person, place, say }: InteractionContext,
  { name, presenter }: GameDefinition,
  number: number,
): Reply {
  const here = matchMeant(table, person.id, place, null);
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
      pages.length > 1
        ? menuRows(say('bot-choose-page'), action('rulebook', noGame, { kind: name }), items)
        : [],
  };
}
