import { act } from './act.js';
import { readCommandLine } from './command-line.js';
import { button, element } from './dom.js';
import { fieldFor } from './option-fields.js';
import { labelled, openFormSheet, showProblem } from './sheet.js';
import { busy, post, say, state } from './state.js';

/** Runs a typed command, or asks for whatever it lacks. Resolves with whether the line was taken. */
export async function runCommandLine(line) {
  const reading = readCommandLine(line, state.view.commands);
  if (!reading) {
    showProblem(say('sandbox-page-no-commands'));
    return false;
  }
  const { command, texts } = reading;
  const fields = fieldsOf(command, texts);
  const lacks = ({ option, read }) => (option.required || texts.has(option.name)) && read() === undefined;
  if (!fields.some(lacks)) return run(command, fields);
  askForOptions(command, fields, texts);
  return true;
}

/** Asks for a command's options, or runs it if it has none. */
export function openCommand(name) {
  const command = state.view.commands.find((one) => one.name === name);
  if (command?.options.length) askForOptions(command, fieldsOf(command, new Map()), new Map());
  else runCommandLine(`/${name}`);
}

function fieldsOf({ name, options }, texts) {
  const fields = options.map((option) => ({
    option,
    ...fieldFor(option, texts.get(option.name), (text) => busy(() => suggest(option.name, text))),
  }));
  async function suggest(option, text) {
    const values = Object.fromEntries(entriesOf(fields).filter(([, value]) => !(value instanceof File)));
    const action = { kind: 'autocomplete', place: state.view.place, name, option, text, values };
    const answer = await post(action).catch((error) => showProblem(error.message));
    return answer?.choices ?? [];
  }
  return fields;
}

function askForOptions(command, fields, texts) {
  const shown = element('div');
  function show({ option, control, below }) {
    shown.append(element('div', {}, labelled(option.label, option.description, control), below));
  }
  function offer(field) {
    function onclick({ currentTarget }) {
      currentTarget.remove();
      show(field);
      field.control.focus();
    }
    const { name, label, description } = field.option;
    return button({ 'data-option': name, title: description, onclick }, `+ ${label}`);
  }
  const first = fields.filter(
    ({ option }, index) => index === 0 || option.required || texts.has(option.name),
  );
  first.forEach(show);
  const offers = fields.filter((field) => !first.includes(field)).map(offer);
  const more = element(
    'div',
    { class: 'more' },
    element('small', {}, say('sandbox-page-more-options')),
    offers,
  );
  const note = element('p', { class: 'note' }, command.description);
  openFormSheet(`/${command.name}`, [note, shown, more], () => run(command, fields));
}

function entriesOf(fields) {
  return fields.map(({ option, read }) => [option.name, read()]).filter(([, value]) => value !== undefined);
}

function run({ name }, fields) {
  const { place } = state.view;
  const encoded = entriesOf(fields).map(async ([option, value]) => [
    option,
    value instanceof File ? await uploadOf(value) : value,
  ]);
  return act(
    Promise.all(encoded).then((entries) => ({
      kind: 'command',
      place,
      name,
      values: Object.fromEntries(entries),
    })),
  );
}

async function uploadOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return {
    filename: file.name,
    bytes: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
  };
}
