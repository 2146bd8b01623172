// The story of the turns that share a post.
import { gap, heading } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { Match } from '../../table/match.js';
import type { PastTurn } from '../../table/turns/history.js';
import { aside, toMarkdown, type Text } from '../layout/text.js';
import { messageLength } from '../layout/view.js';

/** So many turns are always told in full, and more of them if they are short. */
const mostTurns = 10;
const mostCharacters = 2 * messageLength;
const glimpsesAt = [1 / 4, 2 / 4, 3 / 4];

/** A long stretch, such as a race run to the flag, is told by its figures on the way and its last turn. */
export function accountOf({ presenter }: Match, turns: readonly PastTurn[], say: Say): Text {
  const nameOf = ({ turn }: PastTurn): string => presenter.turnName(turn, say);
  const inFull = (turn: PastTurn): Text => [gap, heading(nameOf(turn)), ...presenter.summary(turn, say)];
  const whole = turns.flatMap(inFull);
  const [first] = turns;
  if (!first || turns.length <= mostTurns || toMarkdown(whole).length <= mostCharacters) return whole;

  const glimpses = glimpsesAt.flatMap((share) => turns[Math.floor(share * turns.length)] ?? []);
  return [
    gap,
    aside(say('bot-in-brief', { first: nameOf(first) })),
    ...glimpses.flatMap((turn) => [gap, heading(nameOf(turn)), ...presenter.tally(turn, say)]),
    ...turns.slice(-1).flatMap(inFull),
  ];
}
