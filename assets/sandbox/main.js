import { drawComposer, startComposer } from './composer.js';
import { byId } from './dom.js';
import { drawMessages } from './messages.js';
import { drawNavigation } from './navigation.js';
import { keepingPlace, scrollToAwaited, scrollToLatest } from './scrolling.js';
import { closeSheet, showProblem } from './sheet.js';
import { busy, changes, choose, here, refresh, say, state, watch } from './state.js';
import { updateRelativeTimes } from './time.js';
import { markRead } from './unread.js';
import { drawWelcome } from './welcome.js';

const languageButtons = [...byId('languages').children];
let shown = {};

function drawLabels() {
  document.documentElement.lang = state.language;
  document.title = say('sandbox-page-title');
  for (const node of document.querySelectorAll('[data-text]')) node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll('[data-label]')) node.ariaLabel = say(node.dataset.label);
  for (const button of languageButtons) button.ariaPressed = String(button.lang === state.language);
}

function statusLine() {
  if (!state.reachable) return say('sandbox-page-server-away');
  return state.view.connected ? '' : say('sandbox-page-bot-away');
}

function arrive() {
  closeSheet();
  showProblem('');
  scrollToLatest();
  document
    .querySelector('#places [aria-current=true]')
    .scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function draw() {
  markRead(state.view);
  drawLabels();
  drawNavigation();
  drawWelcome();
  keepingPlace(drawMessages);
  drawComposer();
  document.body.toggleAttribute('data-updating', state.view.updating);
  byId('status').textContent = statusLine();
  if (state.reachable && !shown.reachable) showProblem('');
  if (here() !== shown.spot) arrive();
  scrollToAwaited();
  shown = { spot: here(), reachable: state.reachable };
}

changes.addEventListener('change', draw);
for (const button of languageButtons)
  button.addEventListener('click', () => choose({ language: button.lang }));
await busy(refresh);
startComposer();
setInterval(updateRelativeTimes, 5000);
watch();
