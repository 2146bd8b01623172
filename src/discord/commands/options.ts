// Options that several commands share, and finding the game that a command or a press is about.
import type { Outcome } from '../../engine/outcome.js';
import { foldCase } from '../../language/clean.js';
import { languages, phrase, type PlainKey } from '../../language/phrase.js';
import { gamesInView, matchMeant } from '../../table/find-game.js';
import { nameOf, readMatch, type Match } from '../../table/match.js';
import { most, type Item } from '../layout/controls.js';
import { namesOf } from '../views/names.js';
import { valuesOf, type CommandOptions, type Option, type SlashCommand, type ValuesOf } from './command.js';
import { unlessRefused, type Answer, type InteractionContext } from './context.js';

/** Picks a game by its number, for use outside its thread. */
export const gameOption = {
  name: 'game',
  type: 'text',
  about: 'command-option-game',
  suggest({ table, person, place, say }, typed) {
    const [, number] = /^[#№]?\s*(\d+)$/.exec(typed) ?? [];
    const items = gamesInView(table, person.id, place)
      .filter((id) => String(id).startsWith(number ?? ''))
      .slice(0, 2 * most.items)
      .flatMap((id) => readMatch(table, id) ?? [])
      .map((match) => ({
        value: String(match.row.id),
        label: `${say(nameOf(match))} · ${namesOf(match.players)}`,
      }));
    return matching(items, number ?? typed);
  },
} as const satisfies Option;

/** Picks one of the games that the bot knows the rules of. */
export const kindOption = {
  name: 'game',
  type: 'text',
  about: 'command-option-kind',
  choices: ({ games }) => games.map(({ name, title }) => ({ value: name, label: title })),
} as const satisfies Option;

export const playerOption = {
  name: 'player',
  type: 'text',
  about: 'command-option-player',
  required: true,
  suggest(context, typed, others) {
    const match = gameNamedIn(context, others);
    const players = match.ok ? match.value.players : [];
    return matching(
      players.map(({ name }) => ({ value: name, label: name })),
      typed,
    );
  },
} as const satisfies Option;

export const languageChoices = languages.map((value) => ({ value, label: phrase(`bot-language-${value}`) }));

export function matching(items: readonly Item[], typed: string): Item[] {
  return items.filter(({ value, label }) => foldCase(`${value} ${label}`).includes(foldCase(typed)));
}

function gameNamedIn({ table, person, place }: InteractionContext, given: CommandOptions): Outcome<Match> {
  return matchMeant(table, person.id, place, valuesOf([gameOption], given).game);
}

/** A command about one game: the one that is named, or else the one that is plainly meant. */
export function gameCommand<const Options extends readonly Option[]>(
  name: string,
  about: PlainKey,
  options: Options,
  run: (context: InteractionContext, match: Match, values: ValuesOf<Options>) => Answer,
): SlashCommand {
  return {
    name,
    about,
    options: [...options, gameOption],
    run: (context, given) =>
      unlessRefused(context, gameNamedIn(context, given), (match) =>
        run(context, match, valuesOf(options, given)),
      ),
  };
}

/** The game that a press is about. */
export function withGame(
  context: InteractionContext,
  gameId: number,
  answer: (match: Match) => Answer,
): Answer {
  return unlessRefused(
    context,
    matchMeant(context.table, context.person.id, context.place, String(gameId)),
    answer,
  );
}
