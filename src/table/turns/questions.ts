// What a timer needs to know and cannot work out inside its transaction, as that would hold up every other game.
import { isDeepStrictEqual } from 'node:util';
import type { AnyOrder, AnyPosition } from '../../engine/game.js';
import type { Manner, Seat } from '../../engine/rules.js';
import type { Aliases } from '../privacy/alias.js';

/** What the computer is asked. It holds no saved order. */
export interface OrdersQuestion {
  readonly game: string;
  readonly position: AnyPosition;
  readonly seats: readonly { readonly seat: Seat; readonly level: Manner; readonly seed: string }[];
}
export type ComputerOrders = ReadonlyMap<Seat, AnyOrder>;

/** Whether a game still plays as it did under these aliases. */
export interface AliasQuestion {
  readonly gameId: number;
  readonly aliases: Aliases;
}

export type Question = OrdersQuestion | AliasQuestion;

export interface Thought {
  readonly question: Question;
  readonly answer: ComputerOrders | boolean;
}

/** Rolls the transaction back, so that the question can be answered outside it. */
export class ThoughtNeeded extends Error {
  constructor(readonly question: Question) {
    super();
  }
}

/** A thought serves only if the game has not moved meanwhile, and so still asks the same. */
export function answerTo(question: OrdersQuestion, thought: Thought | undefined): ComputerOrders;
export function answerTo(question: AliasQuestion, thought: Thought | undefined): boolean;
export function answerTo(question: Question, thought: Thought | undefined): Thought['answer'] {
  if (!thought || !isDeepStrictEqual(thought.question, question)) throw new ThoughtNeeded(question);
  return thought.answer;
}
