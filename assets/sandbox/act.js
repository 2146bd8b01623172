import { element } from './dom.js';
import { awaitNextMessage } from './scrolling.js';
import { closeSheet, labelled, openFormSheet, showProblem } from './sheet.js';
import { busy, choose, here, post, refresh, whenAt } from './state.js';

/**
 * Does something as the person on show, and shows what comes of it to that person in that place alone.
 * Resolves with whether it was allowed.
 */
export function act(action) {
  const spot = here();
  showProblem('');
  awaitNextMessage();
  return busy(async () => {
    try {
      const answer = await post(await action);
      whenAt(spot, () => show(answer));
      return true;
    } catch (error) {
      whenAt(spot, () => showProblem(error.message));
      return false;
    } finally {
      await refresh();
    }
  });
}

function show(answer) {
  if (answer.kind === 'form') openForm(answer);
  else if (answer.kind === 'thread') choose({ place: answer.id });
  else closeSheet();
}

function openForm({ id, title, notes, fields }) {
  const inputs = fields.map(inputFor);
  const parts = [
    notes.map((note) => element('p', { class: 'note' }, note)),
    fields.map((field, index) => labelled(field.label, field.description, inputs[index])),
  ];
  openFormSheet(title, parts, () =>
    act({
      kind: 'submit',
      form: id,
      values: Object.fromEntries(inputs.map(({ name, value }) => [name, value])),
    }),
  );
}

function inputFor({ customId, multiline, placeholder, required, maxLength, value }) {
  const attributes = { name: customId, placeholder, required, maxlength: maxLength, rows: multiline && 6 };
  return Object.assign(element(multiline ? 'textarea' : 'input', attributes), { value });
}
