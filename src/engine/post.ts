import { gap, heading, line, type Passage } from '../language/passage.js';
import type { Say } from '../language/phrase.js';
import type { Frame } from '../picture/animation.js';
import type { AnyPosition, AnyScene, GameDefinition } from './game.js';
import type { GameResult } from './rules.js';

/** A position in which nothing has happened yet. */
export function stillScene(position: AnyPosition): AnyScene {
  return { before: position, events: [], after: position };
}

/** What is published for a turn: its heading, summary and tally, and the ending if it was the last. */
export function turnPost(
  { rules, presenter }: GameDefinition,
  scene: AnyScene,
  ending: GameResult | null,
  say: Say,
): Passage {
  return [
    heading(presenter.turnName(rules.turn(scene.before), say)),
    ...presenter.summary(scene, say),
    gap,
    ...presenter.tally(scene, say),
    ...(ending ? [gap, line(endingText(ending, say))] : []),
  ];
}

export function endingText({ winners, end }: GameResult, say: Say): string {
  if (end === 'abort') return say('record-aborted');
  if (end === 'draw') return say('record-draw-agreed', { winners });
  if (winners.length === 0) return say('record-no-winner');
  return say(winners.length === 1 ? 'record-winner' : 'record-draw', { winners });
}

/** The frames of a game's replay: the start, unless it is a secret set-up with nothing to see, then each turn. */
export function replayFrames(
  { rules, presenter }: GameDefinition,
  turns: readonly (() => AnyScene)[],
  say: Say,
): Frame[] {
  const start = turns[0]?.().before;
  const opening = start !== undefined && rules.turn(start) > 0 ? [() => stillScene(start)] : [];
  return [...opening, ...turns].map((scene) => () => presenter.board(scene(), say));
}
