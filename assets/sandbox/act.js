import { element } from './dom.js';
import { closeSheet, labelled, openFormSheet, showProblem } from './sheet.js';
import { busy, post, refresh, state } from './state.js';

/** Does something as the chosen person and shows what comes of it. Resolves with whether it was allowed. */
export function act(action) {
  return busy(async () => {
    const last = state.view.messages.at(-1)?.id;
    showProblem('');
    try {
      const answer = await post(await action);
      if (answer.kind === 'form') openForm(answer);
      else closeSheet();
    } catch (error) {
      showProblem(error.message);
      return false;
    }
    await refresh();
    if (state.view.messages.at(-1)?.id !== last) scrollToLatest();
    return true;
  });
}

export function scrollToLatest() {
  // The history is laid out from the bottom, so that it stays there as pictures load.
  document.querySelector('main').scrollTop = 0;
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
