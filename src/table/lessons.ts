// A practice game's lesson, with its example as the labels that the learner will see.
import type { AnyPosition } from '../engine/game.js';
import type { Lesson } from '../engine/presenter.js';
import type { Say } from '../language/phrase.js';
import type { Match } from './match.js';
import { labelsFor } from './orders/open-menu.js';
import { holderOf, isHuman } from './players.js';

export interface ShownLesson extends Omit<Lesson, 'taps'> {
  /** What to tap between My orders and Ready. */
  readonly labels: readonly string[];
}

/** Absent unless this is a practice game, and its learner has a choice to make in the position. */
export function lessonAt(match: Match, position: AnyPosition, say: Say): ShownLesson | undefined {
  const { row, seats, presenter, rules } = match;
  const learner = row.practice ? seats.find((seat) => isHuman(holderOf(match, seat))) : undefined;
  if (!learner || rules.part(position, learner.name) !== 'chooses') return undefined;
  const lesson = presenter.lesson?.(position, learner.name, say);
  if (!lesson) return undefined;
  const { taps, ...words } = lesson;
  return { ...words, labels: taps.flatMap(labelsFor) };
}
