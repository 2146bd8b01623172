import { runCommandLine } from './commands.js';
import { button, byId, drawList, element } from './dom.js';
import { say, state } from './state.js';

const steps = ['sandbox-page-start-open', 'sandbox-page-start-join', 'sandbox-page-start-play'];

/** What stands above a place's first message. */
export function drawWelcome() {
  const { kind } = state.view.places.find(({ id }) => id === state.view.place);
  drawList(byId('welcome'), [kind], welcomeTo, state.language);
}

function welcomeTo(kind) {
  if (kind !== 'text') {
    return element(
      'p',
      { class: 'note' },
      say(kind === 'dm' ? 'sandbox-page-about-dm' : 'sandbox-page-about-thread'),
    );
  }
  const shortcut = (line, style) => button({ class: style, onclick: () => runCommandLine(line) }, line);
  return element(
    'section',
    {},
    element('h2', {}, say('sandbox-page-start')),
    element('p', {}, say('sandbox-page-start-what')),
    element(
      'ol',
      {},
      steps.map((step) => element('li', {}, say(step))),
    ),
    element('div', { class: 'row' }, shortcut('/game new', 'primary'), shortcut('/help')),
  );
}
