// A practice game's lesson: whole under the turn's post, and in brief beside the buttons.
import { gap, heading, line, type Passage } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { ShownLesson } from '../../table/lessons.js';

/** What is typed in a thread is no order, so there the example is given with its command. */
export function lessonText({ title, text, labels, typed }: ShownLesson, isInThread: boolean, say: Say): Passage {
  return [
    gap,
    heading(title),
    line(text),
    line(inTurn([say('bot-my-orders'), ...labels], say), say('bot-lesson-tap')),
    line(typed, say(isInThread ? 'bot-lesson-command' : 'bot-lesson-type')),
  ];
}

/** Only the taps, so that the picture stays on the screen above a pad. */
export function lessonReminder({ labels }: ShownLesson, say: Say): Passage {
  return [line(inTurn(labels, say), say('bot-lesson'))];
}

function inTurn(labels: readonly string[], say: Say): string {
  return [...labels, say('bot-ready')].join(' → ');
}
