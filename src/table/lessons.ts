// A practice game's lesson, with its example as the labels that the learner will see.
import type { AnyPosition } from '../engine/game.js';
import { shownChoices, type Lesson, type Tap } from '../engine/presenter.js';
import type { Say } from '../language/phrase.js';
import type { Match } from './match.js';
import { labelsFor, wholeTopic, type ShownMenu } from './orders/open-menu.js';
import type { SeatState } from './orders/player-orders.js';
import { savedOrder } from './orders/saved-order.js';
import { holderOf, isHuman } from './players.js';

export interface ShownLesson extends Omit<Lesson, 'taps'> {
  /** What to tap between My orders and Ready. */
  readonly labels: readonly string[];
}

/** How far the learner has got with a lesson's example. */
export interface Progress {
  readonly lesson: ShownLesson;
  /** Absent once the example is done, or the learner has left it. */
  readonly next: { readonly label: string; readonly isFirst: boolean } | undefined;
}

export function lessonAt(match: Match, position: AnyPosition, say: Say): ShownLesson | undefined {
  const lesson = lessonFor(match, position, say);
  return lesson && shown(lesson);
}

/** The place in the example is told from the open menu and the saved order, so nothing of it is stored. */
export function progressOf(match: Match, seat: SeatState, open: ShownMenu, say: Say): Progress | undefined {
  const lesson = lessonFor(match, match.position, say);
  if (!lesson) return undefined;
  const order = savedOrder(match, seat);
  const written = order === undefined ? undefined : match.rules.write(order, say.language);
  const isHere = ({ saved, menu }: Tap): boolean => saved === written && menu.topic === wholeTopic(open);
  const tap = lesson.taps.find(isHere);
  const onScreen = shownChoices(open).map(({ label }) => label);
  const label = tap && labelsFor(tap).find((one) => onScreen.includes(one));
  return {
    lesson: shown(lesson),
    next: label === undefined ? undefined : { label, isFirst: tap === lesson.taps[0] },
  };
}

/** Absent unless this is a practice game, and its learner has a choice to make in the position. */
function lessonFor(match: Match, position: AnyPosition, say: Say): Lesson | undefined {
  const { row, seats, presenter, rules } = match;
  const learner = row.practice ? seats.find((seat) => isHuman(holderOf(match, seat))) : undefined;
  if (!learner || rules.part(position, learner.name) !== 'chooses') return undefined;
  return presenter.lesson?.(position, learner.name, say);
}

function shown({ taps, ...words }: Lesson): ShownLesson {
  return { ...words, labels: taps.flatMap(labelsFor) };
}
