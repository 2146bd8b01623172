// What happened in a game's turns, in words: for the post that reports them, and for the history.

import { isEqual, memoize } from 'es-toolkit';
import type { AnyScene } from '../../engine/game.js';
import { seatLabel, turnPost } from '../../engine/post.js';
import { gap, heading, line, markUp, type Block, type Passage } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { PlayedOrder, TurnPost } from '../../store/shapes.js';
import { lessonAt, type ShownLesson } from '../lessons.js';
import type { Match } from '../match.js';
import { resultOf } from '../results/record.js';
import {
  loadTurn,
  sceneOf,
  spansBetween,
  type FoundTurn,
  type PastTurn,
  type TurnSpan,
} from '../turns/history.js';
export interface Report {
  /** The name of the first turn, where there are too many to tell in full. */
  readonly briefSince?: string;
  /** The summaries, and then the figures that go with the board. */
  readonly story: Passage;
  readonly lesson: ShownLesson | undefined;
  readonly isOver: boolean;
  /** What the post's board shows. */
  readonly scene: TurnSpan | number;
}

export interface Retelling {
  readonly story: Passage;
  /** Each seat's order, in the reader's language. */
  readonly orders: readonly string[];
}

/** Turns are told in full if they fit in two messages. So many always are, in a game that has no highlights. */
const inFull = { turns: 10, characters: 4_000 };
const glimpsesAt = [1 / 4, 2 / 4, 3 / 4];
/** In characters. With the last turn, they still make one message. */
const roomForHighlights = 1_000;

/** Several turns may share a post. A long stretch is told by its highlights or its figures, and by its last turn. */
export function reportOf(match: Match, { after, upTo }: Pick<TurnPost, 'after' | 'upTo'>, say: Say): Report {
  const { presenter, rules } = match;
  const spans = spansBetween(match, after, upTo);
  const [first, last] = [spans[0], spans.at(-1)];
  const load = memoize((span: TurnSpan) => shownScene(match, span));
  const headed = (span: TurnSpan, part: 'summary' | 'tally'): Passage => [
    gap,
    heading(presenter.turnName(span.turn, say)),
    ...presenter[part](load(span), say),
  ];

  const onTheWay = (): Passage =>
    presenter.highlight
      ? highlightsOf(match, spans.slice(0, -1), load, say)
      : glimpsesAt
          .flatMap((share) => spans[Math.floor(share * spans.length)] ?? [])
          .flatMap((span) => headed(span, 'tally'));

  const alwaysInFull = presenter.highlight ? 1 : inFull.turns;
  const whole = tellInFull(spans, alwaysInFull, (span) => headed(span, 'summary'));
  const summaries = whole ?? [...onTheWay(), ...spans.slice(-1).flatMap((span) => headed(span, 'summary'))];
  // After an undo, the position is not the one that the last turn came to.
  const shown = last?.last === upTo ? last : undefined;
  const scene = shown ? load(shown) : sceneOf(match, upTo);
  return {
    briefSince: whole || !first ? undefined : presenter.turnName(first.turn, say),
    story: [...summaries, gap, ...figuresOf(match, scene, say)],
    lesson: lessonAt(match, scene.after, say),
    isOver: rules.result(scene.after) !== null,
    scene: shown ?? upTo,
  };
}

/** A secret set-up has no figures yet, and the standings of a finished game are left to its finale. */
function figuresOf({ presenter, rules }: Match, scene: AnyScene, say: Say): Passage {
  if (rules.turn(scene.after) === 0) return [];
  const tally = presenter.tally(scene, say);
  return scene.result && isEqual(tally, presenter.standings(scene.after, scene.result, say)) ? [] : tally;
}

/** The last turn of a finished game is shown with its result, so that nobody who left is shown as the winner. */
export function shownScene(match: Match, of: TurnSpan | number): AnyScene {
  const isLatest = (typeof of === 'number' ? of : of.last) === match.row.step;
  return { ...sceneOf(match, of), result: isLatest ? resultOf(match) : null };
}

/** Stops, and gives nothing, as soon as the stretch proves too long. */
function tellInFull(
  spans: readonly TurnSpan[],
  always: number,
  tell: (span: TurnSpan) => Passage,
): Passage | undefined {
  const told: Block[] = [];
  for (const span of spans) {
    told.push(...tell(span));
    if (spans.length > always && markUp(told, 'markdown').length > inFull.characters) return undefined;
  }
  return told;
}

/** The latest that there is room for, oldest first. */
function highlightsOf(
  { presenter }: Match,
  spans: readonly TurnSpan[],
  load: (span: TurnSpan) => AnyScene,
  say: Say,
): Passage {
  const told: Block[] = [];
  for (const span of spans.toReversed()) {
    const text = presenter.highlight?.(load(span), say);
    if (text === undefined) continue;
    told.unshift(line(text, presenter.turnName(span.turn, say)));
    if (markUp(told, 'markdown').length > roomForHighlights) break;
  }
  return told;
}

export function retell(match: Match, { span, later }: FoundTurn, say: Say): Retelling {
  const turn = loadTurn(match, span);
  return {
    story: turnPost(match, turn, later === undefined ? resultOf(match) : null, say),
    orders: turn.orders.map((order) => writeOrder(match, turn, order, say)),
  };
}

/** Orders are kept in English. One that today's reader would refuse is shown as it was kept. */
function writeOrder(
  { rules, presenter }: Match,
  turn: PastTurn,
  { seat, text }: PlayedOrder,
  say: Say,
): string {
  const { order, problems } = rules.read(text, undefined, turn.before, seat);
  const written = order === undefined || problems.length > 0 ? text : rules.write(order, say.language);
  const label = seatLabel({ presenter, position: turn.before }, seat, say);
  return written.includes('\n') ? `${label}:\n${written.replace(/^/gm, '  ')}` : `${label}: ${written}`;
}
