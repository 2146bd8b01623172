import { button, byId, drawList, element } from './dom.js';
import { choose, say, state } from './state.js';
import { markFor } from './unread.js';

const placeKinds = {
  text: { sign: '#', label: 'sandbox-page-channel' },
  dm: { sign: '@', label: 'sandbox-page-dm' },
  thread: { sign: '↳', label: 'sandbox-page-thread' },
  post: { sign: '¶', label: 'sandbox-page-post' },
};

const markLabels = { unread: 'sandbox-page-unread', called: 'sandbox-page-called' };

export function drawNavigation() {
  const { people, places, person, place } = state.view;
  const me = people.find(({ id }) => id === person);
  const personTabs = people.map((one) => {
    const { id, name, moderator } = one;
    return { id, name, moderator, current: id === person, called: markFor(one) === 'called' };
  });
  const placeTabs = places.map((one) => ({ ...one, current: one.id === place, mark: markFor(me, one.id) }));
  drawList(byId('people'), personTabs, personTabOf, state.language);
  drawList(byId('places'), placeTabs, placeTabOf, state.language);
}

export function avatarOf(userId) {
  const { people } = state.view;
  const seat = people.findIndex(({ id }) => id === userId);
  if (seat < 0) return element('img', { class: 'avatar', src: 'icon.svg', alt: '' });
  const [initial] = people[seat].name;
  return element('span', { class: 'avatar', 'data-colour': seat % 4, 'aria-hidden': 'true' }, initial);
}

function personTabOf({ id, name, moderator, current, called }) {
  const isInDms = () => state.view.places.some((one) => one.id === state.view.place && one.kind === 'dm');
  const onclick = () => choose(isInDms() ? { person: id, place: 'dm' } : { person: id });
  return button(
    { 'aria-current': String(current), onclick },
    avatarOf(id),
    captionOf(name, moderator && say('sandbox-page-moderator')),
    called && markOf('called'),
  );
}

function placeTabOf({ id, kind, name, closed, current, mark }) {
  const { sign, label } = placeKinds[kind];
  const onclick = () => choose({ place: id });
  return button(
    { 'aria-current': String(current), 'data-kind': kind, 'data-closed': closed, onclick },
    element('span', { class: 'sign', 'aria-hidden': 'true' }, sign),
    captionOf(name, say(label)),
    mark && markOf(mark),
  );
}

function captionOf(name, note) {
  return element('span', { class: 'caption' }, element('b', {}, name), note && element('small', {}, note));
}

function markOf(mark) {
  return element('span', { class: `mark ${mark}`, role: 'img', 'aria-label': say(markLabels[mark]) });
}
