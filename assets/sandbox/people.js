import { element } from './dom.js';
import { placeOnShow, say, state } from './state.js';

const everybody = () => [...state.view.people, state.view.bot];

export function nameOf(userId) {
  return everybody().find(({ id }) => id === userId)?.name ?? say('sandbox-page-unknown-user');
}

/** The name that a mention in `message` shows. An app is sure to know only those listed, and its own user. */
export function mentionedName(userId, { unresolved }) {
  const isKnown = userId === state.view.person || !unresolved.includes(userId);
  return isKnown ? nameOf(userId) : say('sandbox-page-unknown-user');
}

/** Those who can be mentioned in the place on show. */
export function mentionable() {
  const { person, bot } = state.view;
  return everybody().filter(({ id }) => placeOnShow().kind !== 'dm' || id === person || id === bot.id);
}

export function avatarOf(userId) {
  const { people } = state.view;
  const seat = people.findIndex(({ id }) => id === userId);
  if (seat < 0) return element('img', { class: 'avatar', src: 'icon.svg', alt: '' });
  const [initial] = people[seat].name;
  return element('span', { class: 'avatar', 'data-colour': seat % 4, 'aria-hidden': 'true' }, initial);
}

export const namesOf = (userIds) => userIds.map(nameOf).join(', ');

/** A row of small avatars, whose tooltip gives `heading` and the names. */
export function facesOf(heading, userIds) {
  const title = `${heading}: ${namesOf(userIds)}`;
  return element('span', { class: 'faces', role: 'img', title, 'aria-label': title }, userIds.map(avatarOf));
}
