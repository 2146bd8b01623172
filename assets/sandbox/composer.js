import { act } from './act.js';
import { readCommandLine } from './command-line.js';
import { openCommand, runCommandLine } from './commands.js';
import { button, byId, drawList, element } from './dom.js';
import { withMentions } from './mentions.js';
import { mentionable } from './people.js';
import { here, say, state } from './state.js';

const [form, draft, picker] = ['composer', 'draft', 'picker'].map(byId);

const begunMention = /(?<!\S)@(\S*)$/;

/** What has been typed and not sent, by spot. */
const drafts = new Map();

export function startComposer() {
  draft.addEventListener('input', () => write(draft.value));
  draft.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  byId('slash').addEventListener('click', () => {
    write(draft.value.startsWith('/') ? draft.value.slice(1) : `/${draft.value}`);
    draft.focus();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    send(draft.value.trim());
  });
}

export function drawComposer() {
  const text = drafts.get(here()) ?? '';
  // Setting the value would break off a word that a phone's keyboard is composing.
  if (draft.value !== text) draft.value = text;
  draft.placeholder = say('sandbox-page-message-hint');
  const offered = [...matches(text), ...peopleMatching(text)];
  picker.hidden = offered.length === 0;
  drawList(picker, offered, (offer) => (offer.id ? personOffer(offer) : commandOffer(offer)));
}

function commandOffer({ name, description }) {
  return button(
    { 'data-command': name, onclick: () => pick(name) },
    element('b', {}, `/${name}`),
    element('small', {}, description),
  );
}

function personOffer({ name }) {
  function onclick() {
    write(draft.value.replace(begunMention, () => `@${name} `));
    draft.focus();
  }
  return button({ onclick }, `@${name}`);
}

function peopleMatching(text) {
  const begun = begunMention.exec(text)?.[1].toLowerCase();
  if (begun === undefined) return [];
  return mentionable().filter(({ name }) => name.toLowerCase().startsWith(begun));
}

function write(text, spot = here()) {
  drafts.set(spot, text);
  drawComposer();
}

function matches(text) {
  if (!text.startsWith('/')) return [];
  return state.view.commands.filter(({ name }) => ` ${name}`.includes(` ${text.slice(1).toLowerCase()}`));
}

function pick(name) {
  write('');
  openCommand(name);
}

/** A line that starts with a slash is never posted: it may be a secret order with a slip in it. */
async function send(text) {
  if (!text) return;
  const offered = readCommandLine(text, state.view.commands) ? [] : matches(text);
  if (offered.length === 1) pick(offered[0].name);
  if (offered.length > 0) return;
  const spot = here();
  write('');
  const taken = text.startsWith('/')
    ? runCommandLine(text)
    : act({ kind: 'say', place: state.view.place, text: withMentions(text, mentionable()) });
  if (!(await taken) && !drafts.get(spot)) write(text, spot);
}
