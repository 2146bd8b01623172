import { element } from './dom.js';
import { state } from './state.js';

const formats = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const secondsIn = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

/** A moment in the reader's own zone, in one of the styles of Discord's `<t:…>`. */
export function timeElement(milliseconds, style) {
  const date = new Date(milliseconds);
  const written = (how) => date.toLocaleString(state.language, formats[how]);
  const attributes = { datetime: date.toISOString(), title: written('F'), 'data-relative': style === 'R' };
  return element('time', attributes, style === 'R' ? fromNow(date) : written(style));
}

export function updateRelativeTimes() {
  for (const time of document.querySelectorAll('time[data-relative]')) {
    time.textContent = fromNow(new Date(time.dateTime));
  }
}

function fromNow(date) {
  const seconds = (date - Date.now()) / 1000;
  const units = Object.entries(secondsIn);
  const [unit, size] = units.find(([, length]) => Math.abs(seconds) >= 1.5 * length) ?? units.at(-1);
  return new Intl.RelativeTimeFormat(state.language).format(Math.round(seconds / size), unit);
}
