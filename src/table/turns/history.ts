// What is public of a game's past. A turn is first found as a span of steps, and loaded only if it is to be shown.
import type { AnyPosition, AnyScene } from '../../engine/game.js';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { stillScene } from '../../engine/post.js';
import type { PlayedOrder } from '../../store/shapes.js';
import {
  lastStandingMove,
  movesBetween,
  outlinesBetween,
  positionAfter,
  standingOutlines,
  standingStepAfter,
  standingStepBefore,
  type StepOutline,
} from '../../store/steps.js';
import { checkStored, type Match } from '../match.js';
import { scrubbed } from '../privacy/alias.js';

/** The steps of one turn, or of as much of it as has been played. */
export interface TurnSpan {
  readonly turn: number;
  /** The step whose position the turn starts from. */
  readonly from: number;
  readonly first: number;
  readonly last: number;
}

export interface PastTurn extends AnyScene {
  readonly turn: number;
  readonly orders: readonly PlayedOrder[];
}

export interface FoundTurn {
  readonly span: TurnSpan;
  /** The numbers of the turns on either side, where there are any. */
  readonly earlier?: number;
  readonly later?: number;
}

/** Every turn that has not been taken back. */
export function pastSpans({ table, row }: Match): TurnSpan[] {
  return spansOf(standingOutlines(table.store, row.id));
}

/** What was played after one step up to another, whether or not it has since been taken back. */
export function spansBetween({ table, row }: Match, after: number, upTo: number): TurnSpan[] {
  return spansOf(outlinesBetween(table.store, row.id, after, upTo));
}

/** With no number, the latest. */
export function findTurn({ table: { store }, row }: Match, number?: number): Outcome<FoundTurn> {
  const [first, last] = [
    standingStepAfter(store, row.id, 0),
    standingStepBefore(store, row.id, row.step + 1),
  ];
  if (!first || !last) return refuse('bot-no-turns');
  const steps = standingOutlines(store, row.id, number ?? last.turn).filter(({ kind }) => kind !== 'start');
  const before = steps[0] && standingStepBefore(store, row.id, steps[0].number);
  const [span] = before ? spansOf([before, ...steps]) : [];
  if (!before || !span) return refuse('bot-no-such-turn', { first: first.turn, last: last.turn });
  const earlier = before.kind === 'start' ? undefined : before.turn;
  return accept({ span, earlier, later: standingStepAfter(store, row.id, span.last)?.turn });
}

/** The first step only supplies the position to start from. */
function spansOf(steps: readonly StepOutline[]): TurnSpan[] {
  const spans: TurnSpan[] = [];
  for (const [index, { number, kind, turn }] of steps.entries()) {
    const previous = steps[index - 1];
    if (!previous || kind === 'undo') continue;
    const soFar = spans.at(-1)?.turn === turn && previous.kind !== 'undo' ? spans.pop() : undefined;
    spans.push({ turn, from: previous.number, first: number, ...soFar, last: number });
  }
  return spans;
}

export function loadTurn(match: Match, span: TurnSpan, before = positionAt(match, span.from)): PastTurn {
  const moves = movesBetween(match.table.store, match.row.id, span.first, span.last).map((move) =>
    scrubbed(match, move),
  );
  const events = moves.flatMap((move) => move.events);
  for (const event of events) checkStored(match.stored?.event, event, 'events');
  const orders = moves.flatMap((move) => move.orders);
  return { turn: span.turn, before, events, after: positionAt(match, span.last), orders };
}

/** The whole game, which may be large. Each turn starts from the very position that the last one ended in. */
export function pastTurns(match: Match): PastTurn[] {
  const turns: PastTurn[] = [];
  for (const span of pastSpans(match)) turns.push(loadTurn(match, span, turns.at(-1)?.after));
  return turns;
}

export function positionAt(match: Match, number: number): AnyPosition {
  const position = positionAfter(match.table.store, match.row.id, number);
  if (position === undefined) throw new Error(`The game has no step ${number}`);
  checkStored(match.stored?.position, position, 'position');
  return scrubbed(match, { number, position }).position;
}

/** A move has been made since the secret set-up, if the game has one. */
export function wasPlayed({ table, row }: Match): boolean {
  return (lastStandingMove(table.store, row.id)?.turn ?? 0) > 0;
}

/** A turn, or the position after a step with nothing happening in it. */
export function sceneOf(match: Match, of: TurnSpan | number): AnyScene {
  return typeof of === 'number' ? stillScene(positionAt(match, of)) : loadTurn(match, of);
}
