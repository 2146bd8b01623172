import { mention, peopleMentionedIn, phrase, type Phrase } from '../../language/phrase.js';
import { addPost, destinationOfPerson } from '../../store/outbox.js';
import { noteMention, preferencesOf } from '../../store/people.js';
import type { Notice, Post } from '../../store/shapes.js';
import { nameOf, type WritableMatch } from '../match.js';

export function post({ table, row, now }: WritableMatch, what: Post): void {
  addPost(table.store, row.destinationId, row.id, what, now);
}

export function announce(match: WritableMatch, text: Phrase, more?: Pick<Notice, 'pings' | 'invites'>): void {
  noteMentions(match, [text, more?.pings?.map(mention.person)]);
  post(match, { kind: 'notice', text, ...more });
}

/** Says something at the head of the next turn's post. */
export function addNews(match: WritableMatch, text: Phrase): void {
  noteMentions(match, text);
  match.row.news = [...match.row.news, text];
}

function noteMentions(match: WritableMatch, within: unknown): void {
  for (const personId of peopleMentionedIn(within)) noteMention(match.table.store, match.row.id, personId);
}

/** Tells one person in private, if their direct messages are open. */
export function tell(match: WritableMatch, personId: string, what: Phrase): void {
  const { table, row, now } = match;
  const { language, locale } = preferencesOf(table.store, personId);
  const text = phrase('table-about-game', { game: nameOf(match), what });
  const notice: Notice = { kind: 'notice', text, language: language ?? locale ?? row.language };
  addPost(table.store, destinationOfPerson(table.store, personId).id, row.id, notice, now);
}
