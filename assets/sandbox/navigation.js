import { act } from './act.js';
import { button, byId, drawList, element } from './dom.js';
import { avatarOf, facesOf } from './people.js';
import { labelled, openFormSheet } from './sheet.js';
import { choose, placeOnShow, say, state } from './state.js';
import { markFor } from './unread.js';

const placeKinds = {
  text: { sign: '#', label: 'sandbox-page-channel' },
  dm: { sign: '@', label: 'sandbox-page-dm' },
  thread: { sign: '↳', label: 'sandbox-page-thread' },
  private: { sign: '⊘', label: 'sandbox-page-private-thread' },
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
  drawList(
    byId('places'),
    [...placeTabs, undefined],
    (tab) => (tab ? placeTabOf(tab) : addThreadTab()),
    state.language,
  );
}

function personTabOf({ id, name, moderator, current, called }) {
  const onclick = () => choose(placeOnShow().kind === 'dm' ? { person: id, place: 'dm' } : { person: id });
  return button(
    { 'aria-current': String(current), onclick },
    avatarOf(id),
    captionOf(name, moderator && say('sandbox-page-moderator')),
    called && markOf('called'),
  );
}

function placeTabOf({ id, kind, name, members, closed, current, mark }) {
  const { sign, label } = placeKinds[kind];
  const onclick = () => choose({ place: id });
  return button(
    { 'aria-current': String(current), 'data-kind': kind, 'data-closed': closed, onclick },
    signOf(sign),
    captionOf(name, [say(label), members && facesOf(say('sandbox-page-members'), members)]),
    mark && markOf(mark),
  );
}

function addThreadTab() {
  const caption = captionOf(say('sandbox-page-private-thread'), say('sandbox-page-create'));
  return button({ class: 'add', onclick: askForThread }, signOf('+'), caption);
}

function askForThread() {
  const place = state.view.places.find(({ kind }) => kind === 'text').id;
  const name = element('input', { required: true, maxlength: 100, pattern: '.*\\S.*', autocomplete: 'off' });
  openFormSheet(say('sandbox-page-private-thread'), labelled(say('sandbox-page-thread-name'), '', name), () =>
    act({ kind: 'private-thread', place, name: name.value }),
  );
}

function signOf(sign) {
  return element('span', { class: 'sign', 'aria-hidden': 'true' }, sign);
}

function captionOf(name, note) {
  return element('span', { class: 'caption' }, element('b', {}, name), note && element('small', {}, note));
}

function markOf(mark) {
  return element('span', { class: `mark ${mark}`, role: 'img', 'aria-label': say(markLabels[mark]) });
}
