// Playing a game a step at a time. Live games and records both go through here, so they cannot come out differently.
import { lotsOf, noLots, type Dice } from './dice.js';
import type { AnyEvent, AnyOptions, AnyOrder, AnyPosition, AnyRules } from './game.js';
import type { Seat, Step } from './rules.js';

type AnyStep = Step<AnyPosition, AnyEvent>;

interface PlayedStep extends AnyStep {
  /** Those that the rules were given. */
  readonly orders: ReadonlyMap<Seat, AnyOrder>;
  readonly endsTurn: boolean;
}

/** The first position. With no seed, no lots are drawn and everything stays in the order given. */
export function startPosition(
  rules: AnyRules,
  options: AnyOptions,
  seats: readonly Seat[],
  seed: string | undefined,
): { readonly position: AnyPosition; readonly isDrawn: boolean } {
  const lots = seed === undefined ? undefined : lotsOf(seed);
  return { position: rules.begin(options, seats, lots ?? noLots), isDrawn: Boolean(lots?.rolls.length) };
}

/** The seat still has a move to make in this turn. */
export function canMove(rules: AnyRules, position: AnyPosition, seat: Seat): boolean {
  const part = rules.part(position, seat);
  return part === 'chooses' || part === 'forced';
}

/** Plays the next step. `given` holds an order for every awaited seat. Those of seats with no move are left out. */
export function playStep(
  rules: AnyRules,
  position: AnyPosition,
  given: ReadonlyMap<Seat, AnyOrder>,
  dice: Dice,
): PlayedStep {
  const orders = new Map([...given].filter(([seat]) => canMove(rules, position, seat)));
  const step = rules.resolve(position, orders, dice);
  return { ...step, orders, endsTurn: rules.turn(step.position) !== rules.turn(position) };
}

/** Absent where the seat stays in the game, for the computer to play. */
export function playResignation(rules: AnyRules, position: AnyPosition, seat: Seat): AnyStep | undefined {
  const step = rules.withdraw(position, seat);
  return rules.part(step.position, seat) === 'out' ? step : undefined;
}
