// Options that several commands share.
import type { Outcome } from '../../engine/outcome.js';
import { languages, phrase } from '../../language/phrase.js';
import { folded } from '../../records/document.js';
import { isOpen } from '../../store/listings.js';
import { gameMeant, gamesInView } from '../../table/find-game.js';
import { viewGame, type Sitting } from '../../table/match.js';
import { nameOf } from '../../table/posts/notices.js';
import { most, type Item } from '../layout/controls.js';
import { namesOf } from '../views/names.js';
import { unlessRefused, type Answer, type Command, type Given, type Option, type Visit } from './context.js';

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
      .flatMap(({ id }) => viewGame(table, id) ?? [])
      .map((sitting) => ({
        value: String(sitting.game.id),
        label: `${say(nameOf(sitting))} · ${namesOf(sitting.players)}`,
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
  suggest(visit, typed, others) {
    const sitting = gameNamedIn(visit, others);
    const players = sitting.ok ? sitting.value.players : [];
    return matching(
      players.map(({ name }) => ({ value: name, label: name })),
      typed,
    );
  },
};

export const languageChoices = languages.map((value) => ({ value, label: phrase(`bot-language-${value}`) }));

export function matching(items: readonly Item[], typed: string): Item[] {
  return items.filter(({ value, label }) => folded(`${value} ${label}`).includes(folded(typed)));
}

function gameNamedIn({ table, person, place }: Visit, given: Pick<Given, 'getString'>): Outcome<Sitting> {
  return gameMeant(table, person.id, place, given.getString(gameOption.name));
}

/** A command about one game: the one that is named, or else the one that is plainly meant. */
export function gameCommand(
  name: string,
  options: readonly Option[],
  run: (visit: Visit, sitting: Sitting, given: Given) => Answer,
): Command {
  return {
    name,
    options: [...options, gameOption],
    run: (visit, given) =>
      unlessRefused(visit, gameNamedIn(visit, given), (sitting) => run(visit, sitting, given)),
  };
}

/** The game that a press is about. */
export function withGame(visit: Visit, gameId: number, answer: (sitting: Sitting) => Answer): Answer {
  return unlessRefused(visit, gameMeant(visit.table, visit.person.id, visit.place, String(gameId)), answer);
}
