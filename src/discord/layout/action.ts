// What a button, a menu or a form does, as written in its `custom_id`. Posted buttons outlive releases, so a
// verb and the meaning of its arguments never change.
import type { Stamp } from '../../table/orders/player-orders.js';

const version = '1';

const verbs = [
  ...(['desk', 'open', 'choose', 'shared', 'ready', 'clear', 'autopilot'] as const),
  ...(['edit', 'form', 'draft', 'use', 'restore', 'keep-both'] as const),
  ...(['join', 'leave', 'computer', 'start', 'pick', 'rematch', 'practice'] as const),
  ...(['terms', 'preset', 'term', 'type-terms', 'typed-terms'] as const),
  ...(['vote', 'seat', 'resume', 'resign', 'abort'] as const),
  ...(['history', 'rulebook', 'language', 'reminders', 'forget'] as const),
];
export type Verb = (typeof verbs)[number];

export interface Action {
  readonly verb: Verb;
  readonly stamp: Stamp;
  /** What was chosen in a menu, or typed in a form, comes after the action's own arguments. */
  readonly args: readonly string[];
}

/** For an action that concerns no game. */
export const noGame: Stamp = { game: 0, turn: 0, attempt: 0 };

export function action(verb: Verb, stamp: Stamp, ...args: readonly (string | number)[]): Action {
  return { verb, stamp, args: args.map(String) };
}

/** `copy` tells apart menus, or forms, that do the same thing. */
export function writeAction({ verb, stamp, args }: Action, copy = 0): string {
  const escaped = args.map((arg) => arg.replace(/[%:|]/g, encodeURIComponent));
  const id = [version, verb, stamp.game, stamp.turn, stamp.attempt, ...escaped].join(':');
  return copy === 0 ? id : `${id}|${copy}`;
}

export function readAction(id: string): Action | undefined {
  const [written, name, ...rest] = id.replace(/\|\d+$/, '').split(':');
  const verb = verbs.find((known) => known === name);
  const [game = NaN, turn = NaN, attempt = NaN] = rest.map(Number);
  if (written !== version || !verb || ![game, turn, attempt].every(Number.isInteger)) return undefined;
  const args = rest.slice(3).map((arg) => arg.replace(/%(25|3A|7C)/g, decodeURIComponent));
  return { verb, stamp: { game, turn, attempt }, args };
}
