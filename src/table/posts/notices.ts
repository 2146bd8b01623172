import { phrase, type Phrase } from '../../language/phrase.js';
import { venueOfPerson } from '../../store/destinations.js';
import { addPost } from '../../store/outbox.js';
import { noteMention, preferencesOf } from '../../store/people.js';
import type { Notice, Post } from '../../store/shapes.js';
import type { Sitting } from '../match.js';

/** Facts that are shown by whatever publishes them, in its own way, and not by the catalogues. */
export const shownAs = {
  person: (id: string): Phrase => phrase('@person', { id }),
  channel: (id: string): Phrase => phrase('@channel', { id }),
  /** In each reader's own time. */
  moment: (at: number): Phrase => phrase('@moment', { at }),
};

/** The id of the person that a value shows, if it shows one. */
export function personShownBy(value: unknown): string | undefined {
  const { key, facts } = (value ?? {}) as Partial<Phrase>;
  return key === '@person' && typeof facts?.id === 'string' ? facts.id : undefined;
}

export function post({ table, game, now }: Sitting, what: Post): void {
  addPost(table.store, game.venueId, game.id, what, now);
}

export function announce(sitting: Sitting, text: Phrase, more?: Pick<Notice, 'pings' | 'invites'>): void {
  noteMentions(sitting, [text, more?.pings?.map(shownAs.person)]);
  post(sitting, { kind: 'notice', text, ...more });
}

/** Says something at the head of the next turn's post. */
export function addNews(sitting: Sitting, text: Phrase): void {
  noteMentions(sitting, text);
  sitting.game.news = [...sitting.game.news, text];
}

function noteMentions(sitting: Sitting, within: unknown): void {
  const personId = personShownBy(within);
  if (personId !== undefined) noteMention(sitting.table.store, sitting.game.id, personId);
  else if (typeof within === 'object' && within !== null)
    for (const part of Object.values(within)) noteMentions(sitting, part);
}

/** Tells one person in private, if their direct messages are open. */
export function tell(sitting: Sitting, personId: string, what: Phrase): void {
  const { table, game, now } = sitting;
  const { language, locale } = preferencesOf(table.store, personId);
  const text = phrase('table-about-game', { game: nameOf(sitting), what });
  const notice: Notice = { kind: 'notice', text, language: language ?? locale ?? game.language };
  addPost(table.store, venueOfPerson(table.store, personId).id, game.id, notice, now);
}

export function nameOf({ title, game }: Sitting): Phrase {
  return phrase('table-game-name', { title, number: String(game.id) });
}
