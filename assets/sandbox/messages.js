import { act } from './act.js';
import { attachmentOf } from './attachments.js';
import { rowsOf } from './components.js';
import { button, byId, drawList, element } from './dom.js';
import { avatarOf } from './navigation.js';
import { nameOf, richText } from './rich-text.js';
import { openFormSheet } from './sheet.js';
import { choose, say, state } from './state.js';
import { timeElement } from './time.js';

export function drawMessages() {
  const { messages, person, place, places } = state.view;
  drawList(byId('messages'), messages, messageOf, [state.language, person, place, places]);
}

function messageOf(message) {
  const { id, content, editedAt, onlyFor, loading } = message;
  const isCall = message.mentioned.includes(state.view.person) || message.mentioned.includes('everyone');
  const edited = editedAt && element('span', { class: 'edited' }, ` (${say('sandbox-page-edited')})`);
  return element(
    'article',
    { 'data-id': id, 'data-private': Boolean(onlyFor), 'data-call': isCall },
    causeOf(message),
    bylineOf(message),
    loading && element('p', { class: 'thinking' }, say('sandbox-page-thinking')),
    content && element('div', { class: 'content' }, richText(content), edited),
    message.attachments.map(attachmentOf),
    rowsOf(message),
    threadCardOf(message),
    onlyFor && element('small', { class: 'private' }, say('sandbox-page-private')),
  );
}

/** The command or the message that this one answers. */
function causeOf({ prompt, replyTo }) {
  const replied = state.view.messages.find(({ id }) => id === replyTo);
  const text = prompt?.commandLine ?? replied?.content;
  if (!text) return undefined;
  const plain = text.replace(/<@(\d+)>/g, (_, id) => `@${nameOf(id)}`);
  const who = element('b', {}, nameOf(prompt?.userId ?? replied.authorId));
  return element('small', { class: 'cause', title: plain }, who, ` ${plain}`);
}

function bylineOf(message) {
  const { authorId, createdAt } = message;
  const edit = { class: 'edit', onclick: () => openEditor(message) };
  return element(
    'div',
    { class: 'byline' },
    avatarOf(authorId),
    element('b', {}, nameOf(authorId)),
    authorId === state.view.bot.id && element('span', { class: 'tag' }, say('sandbox-page-bot')),
    timeElement(createdAt, 't'),
    authorId === state.view.person && button(edit, say('sandbox-page-edit')),
  );
}

function openEditor({ id, content }) {
  const input = element(
    'textarea',
    { rows: 6, required: true, 'aria-label': say('sandbox-page-message') },
    content,
  );
  openFormSheet(say('sandbox-page-edit'), input, () => act({ kind: 'edit', message: id, text: input.value }));
}

function threadCardOf({ id }) {
  const thread = state.view.places.find((place) => place.id === id && id !== state.view.place);
  if (!thread) return undefined;
  return button(
    { class: 'card', onclick: () => choose({ place: id }) },
    element('b', {}, thread.name),
    element('small', {}, `${say('sandbox-page-open-thread')} ›`),
  );
}
