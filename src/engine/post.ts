import { gap, heading, line, type Passage } from '../language/passage.js';
import type { Say } from '../language/phrase.js';
import type { Frame } from '../picture/animation.js';
import type { AnyPosition, AnyScene, GameDefinition } from './game.js';
import type { GameResult } from './result.js';

/** A position in which nothing has happened yet. */
export function stillScene(position: AnyPosition): AnyScene {
  return { before: position, events: [], after: position };
}

/** What is published for a turn: its heading, summary and tally, and the ending if it was the last. */
export function turnPost(
  { rules, presenter }: GameDefinition,
  played: AnyScene,
  ending: GameResult | null,
  say: Say,
): Passage {
  const scene = { ...played, result: ending };
  return [
    heading(presenter.turnName(rules.turn(scene.before), say)),
    ...presenter.summary(scene, say),
    gap,
    ...presenter.tally(scene, say),
    ...(ending ? [gap, line(endingText(ending, say))] : []),
  ];
}

export function endingText({ winners, reason, sides }: GameResult, say: Say): string {
  if (reason === 'called-off') return say('record-aborted');
  if (reason === 'agreed') return say('record-draw-agreed', { winners });
  if (winners.length === 0) return say('record-no-winner');
  const ending = say(winners.length === 1 ? 'record-winner' : 'record-draw', { winners });
  if (reason === 'played') return ending;
  const leavers = sides.filter(({ hasLeft }) => hasLeft).map(({ name }) => name);
  return say('record-forfeit', { ending, leavers, count: leavers.length });
}

/** A line for each side, best first. */
export function placesText({ sides }: GameResult, say: Say): string[] {
  return sides.map(({ place, name, hasLeft }) =>
    say(hasLeft ? 'record-place-left' : 'record-place', { place, name }),
  );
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
