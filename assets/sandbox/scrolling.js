import { state } from './state.js';

const main = document.querySelector('main');

const newest = () => BigInt(state.view.messages.at(-1)?.id ?? 0);

/** The newest message at the person's last act, for as long as they are waiting for what comes of it. */
let awaitedAfter;

for (const gesture of ['wheel', 'pointerdown', 'keydown'])
  main.addEventListener(gesture, () => (awaitedAfter = undefined), { passive: true });

/** The id of the message that the person last touched. */
let touched;

main.addEventListener('click', ({ target }) => (touched = target.closest('article')?.dataset.id));

/** Redraws the history. If that replaces the touched message, its buttons stay where the finger is. */
export function keepingPlace(redraw) {
  const find = () => main.querySelector(`article[data-id="${touched}"]`);
  const before = find();
  const bottom = before?.getBoundingClientRect().bottom;
  const isAtLatest = main.scrollTop === 0;
  redraw();
  const after = find();
  if (before && after && after !== before && !isAtLatest)
    main.scrollTop += after.getBoundingClientRect().bottom - bottom;
}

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
