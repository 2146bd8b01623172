// Options that several commands share.
import type { Outcome } from '../../engine/outcome.js';
import { foldCase } from '../../language/clean.js';
import { languages, phrase, type PlainKey } from '../../language/phrase.js';
import { isOpen } from '../../store/listings.js';
import { gamesInView, matchMeant } from '../../table/find-game.js';
import { readMatch, type Match } from '../../table/match.js';
import { nameOf } from '../../table/posts/notices.js';
import { most, type Item } from '../layout/controls.js';
import { namesOf } from '../views/names.js';
import {
  unlessRefused,
  type Answer,
  type CommandOptions,
  type InteractionContext,
  type Option,
  type SlashCommand,
} from './context.js';

/** Picks a game by its number, for use outside its thread. */
export const gameOption: Option = {
  name: 'game',
  type: 'text',
  about: 'command-option-game',
  suggest({ table, person, place, say }, typed) {
    const [, number] = /^[#№]?\s*(\d+)$/.exec(typed) ?? [];
    const listed = gamesInView(table, person.id, place)
      .filter(({ id }) => String(id).startsWith(number ?? ''))
      .toSorted((one, other) => Number(isOpen(other)) - Number(isOpen(one)));
    const items = listed
      .slice(0, 2 * most.items)
      .flatMap(({ id }) => readMatch(table, id) ?? [])
      .map((match) => ({
        value: String(match.row.id),
        label: `${say(nameOf(match))} · ${namesOf(match.players)}`,
      }));
    return matching(items, number ?? typed);
  },
};

/** Picks one of the games that the bot knows the rules of. */
export const kindOption: Option = {
  name: 'game',
  type: 'text',
  about: 'command-option-kind',
  choices: ({ games }) => games.map(({ name, title }) => ({ value: name, label: title })),
};

export const playerOption: Option = {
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
};

export const languageChoices = languages.map((value) => ({ value, label: phrase(`bot-language-${value}`) }));

export function matching(items: readonly Item[], typed: string): Item[] {
  return items.filter(({ value, label }) => foldCase(`${value} ${label}`).includes(foldCase(typed)));
}

function gameNamedIn(
  { table, person, place }: InteractionContext,
  options: Pick<CommandOptions, 'getString'>,
): Outcome<Match> {
  return matchMeant(table, person.id, place, options.getString(gameOption.name));
}

/** A command about one game: the one that is named, or else the one that is plainly meant. */
export function gameCommand(
  name: string,
  about: PlainKey,
  options: readonly Option[],
  run: (context: InteractionContext, match: Match, options: CommandOptions) => Answer,
): SlashCommand {
  return {
    name,
    about,
    options: [...options, gameOption],
    run: (context, options) =>
      unlessRefused(context, gameNamedIn(context, options), (match) => run(context, match, options)),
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
