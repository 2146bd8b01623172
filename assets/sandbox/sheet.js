import { button, byId, element } from './dom.js';
import { say } from './state.js';

const sheet = byId('sheet');

// A press that began inside, as when text is being selected, must not close the sheet and lose the text.
sheet.addEventListener('mousedown', ({ target }) => target === sheet && closeSheet());

/** Shows a panel over the page, in place of any other. */
export function openSheet(title, content, kind = 'panel') {
  const close = button({ class: 'round', 'aria-label': say('sandbox-page-close'), onclick: closeSheet }, '×');
  const heading = element('div', { class: 'heading' }, element('h2', { id: 'sheet-title' }, title), close);
  sheet.className = kind;
  sheet.replaceChildren(element('section', {}, heading, content));
  if (!sheet.open) sheet.showModal();
  sheet.querySelector('input, textarea, select')?.focus();
}

export function closeSheet() {
  sheet.close();
}

/** A sheet of fields with a Send button. */
export function openFormSheet(title, fields, send) {
  const submit = element('button', { class: 'primary' }, say('sandbox-page-send'));
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    await send();
    submit.disabled = false;
  }
  const end = element('div', { class: 'end' }, element('p', { role: 'alert' }), submit);
  openSheet(title, element('form', { onsubmit }, fields, end));
}

export function labelled(label, description, control) {
  return element(
    'label',
    { class: 'field' },
    element('b', {}, label),
    description && element('small', {}, description),
    control,
  );
}

/** Says what went wrong, in the sheet if that covers the page. It replaces any earlier problem. */
export function showProblem(text) {
  for (const line of document.querySelectorAll('[role=alert]')) line.textContent = '';
  const line = (sheet.open && sheet.querySelector('[role=alert]')) || byId('problem');
  line.textContent = text;
}
