import { act } from './act.js';
import { button, element } from './dom.js';
import { link } from './rich-text.js';
import { openFormSheet, openSheet } from './sheet.js';
import { say } from './state.js';

const buttonStyles = { 1: 'primary', 3: 'success', 4: 'danger' };

export function rowsOf({ id, components, choices }) {
  function draw(component) {
    const use = (values) => act({ kind: 'use', message: id, customId: component.custom_id, values });
    return component.options
      ? selectOf(withChoice(component, choices[component.custom_id]), use)
      : buttonOf(component, use);
  }
  return components.map((row) => element('div', { class: 'row' }, row.components.map(draw)));
}

/** What the person has chosen takes the place of a select's defaults. */
function withChoice(select, values) {
  if (!values) return select;
  const options = select.options.map((option) => ({ ...option, default: values.includes(option.value) }));
  return { ...select, options };
}

const captionOf = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(' ');

function buttonOf(component, use) {
  const { url, style, disabled } = component;
  if (url) return link(url, { class: 'button' }, `${captionOf(component)} ↗`);
  return button({ class: buttonStyles[style], disabled, onclick: () => use() }, captionOf(component));
}

function selectOf(select, use) {
  const title = select.placeholder || say('sandbox-page-choose');
  const chosen = select.options.filter((option) => option.default).map(captionOf);
  const onclick = () => (select.max_values === 1 ? offerOne : offerSeveral)(title, select.options, use);
  const attributes = { class: 'select', 'aria-haspopup': 'dialog', disabled: select.disabled, onclick };
  return button(attributes, chosen.join(', ') || title);
}

function describe(option) {
  const note = option.description && element('small', {}, option.description);
  return element('span', {}, element('b', {}, captionOf(option)), note);
}

function offerOne(title, options, use) {
  const offers = options.map((option) =>
    button(
      { class: 'option', 'aria-current': option.default && 'true', onclick: () => use([option.value]) },
      describe(option),
    ),
  );
  openSheet(title, [element('p', { role: 'alert' }), offers]);
}

function offerSeveral(title, options, use) {
  const boxes = options.map(({ value, default: checked }) =>
    element('input', { type: 'checkbox', value, checked }),
  );
  const offers = options.map((option, index) =>
    element('label', { class: 'option' }, boxes[index], describe(option)),
  );
  openFormSheet(title, offers, () => use(boxes.filter(({ checked }) => checked).map(({ value }) => value)));
}
