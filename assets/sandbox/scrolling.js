import { state } from './state.js';

const main = document.querySelector('main');

const newest = () => BigInt(state.view.messages.at(-1)?.id ?? 0);

/** The newest message at the person's last act, for as long as they are waiting for what comes of it. */
let awaitedAfter;

for (const gesture of ['wheel', 'pointerdown', 'keydown'])
  main.addEventListener(gesture, () => (awaitedAfter = undefined), { passive: true });

export function scrollToLatest() {
  awaitedAfter = undefined;
  // The history is laid out from the bottom, so that it stays there as pictures load and messages come.
  main.scrollTop = 0;
}

/** Has the next message scrolled to, however late it comes, unless the person goes back to reading first. */
export function awaitNextMessage() {
  awaitedAfter = newest();
}

export function scrollToAwaited() {
  if (awaitedAfter !== undefined && newest() > awaitedAfter) scrollToLatest();
}
