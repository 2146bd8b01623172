// A practice game's lesson: whole under the turn's post, and a tap at a time above the buttons.
import { gap, heading, line, type Passage } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { ShownLesson } from '../../table/lessons.js';
import type { OpenMenu } from '../../table/orders/private-status.js';
import { hasTallPad } from './order-controls.js';

/** What is typed in a thread is no order, so there the example is given with its command. */
export function lessonText(lesson: ShownLesson, isInThread: boolean, say: Say): Passage {
  return [
    gap,
    heading(lesson.title),
    line(lesson.text),
    line(allTaps(lesson, say), say('bot-lesson-tap')),
    line(lesson.typed, say(isInThread ? 'bot-lesson-command' : 'bot-lesson-type')),
  ];
}

/** One line, so that the picture stays on the screen. The first tap has the lesson's text too, if its pad leaves room. */
export function lessonStep(menu: OpenMenu, say: Say): Passage {
  if (!menu.progress) return [];
  const { lesson, next } = menu.progress;
  const lead = say('bot-lesson');
  if (!next) return [line(menu.seat.order ? say('bot-lesson-ready') : allTaps(lesson, say), lead)];
  const tap = line(say('bot-lesson-next', { label: next.label }), lead);
  return next.isFirst && !hasTallPad(menu) ? [line(lesson.text), tap] : [tap];
}

function allTaps({ labels }: ShownLesson, say: Say): string {
  return [say('bot-my-orders'), ...labels, say('bot-ready')].join(' → ');
}
