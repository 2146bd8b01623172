// What everyone may know of a turn's orders: who is ready, and the choices that the position alone gives.
import { topMenu, type Menu } from '../../engine/presenter.js';
import type { Match } from '../match.js';
import {
  awaitedSeats,
  hasLeft,
  heldBy,
  holderOf,
  holdersOf,
  idsOf,
  isHuman,
  linedUp,
  waitingPeople,
  waitingSeats,
} from '../players.js';
import type { SeatState } from './player-orders.js';

export interface PublicStatus {
  /** The ids of the people who hold up the next step. */
  readonly waiting: readonly string[];
  /** The ids of the others who were asked. One who has left the choice to the computer is ready too. */
  readonly ready: readonly string[];
  /** One person holds every seat, and may leave this turn, or all of them, to the computer. */
  readonly offersAutopilot: boolean;
}

/** Seats whose choices are the same, and which can share the buttons under the public post. */
export interface SharedMenu {
  readonly seats: readonly [SeatState, ...SeatState[]];
  readonly menu: Menu;
}

export function publicStatus(match: Match): PublicStatus {
  const waiting = idsOf(waitingPeople(match));
  const asked = holdersOf(match, awaitedSeats(match)).filter((one) => !hasLeft(one));
  return {
    waiting,
    ready: idsOf(asked).filter((id) => !waiting.includes(id)),
    offersAutopilot: match.players.length === 1 && match.rules.plans !== undefined,
  };
}

/** Where seats are asked one at a time, the one that is up, if its player holds others too. */
export function seatUp(match: Match): { readonly name: string; readonly isWaiting: boolean } | undefined {
  const [seat] = linedUp(match, awaitedSeats(match));
  return seat && heldBy(match, holderOf(match, seat)).length > 1
    ? { name: seat.name, isWaiting: waitingSeats(match).includes(seat) }
    : undefined;
}

/** Made from the position alone, so that they give nothing away. */
export function sharedMenus(match: Match): SharedMenu[] {
  const { presenter, position, table, row } = match;
  if (!presenter.onePress) return [];
  const shared: { seats: [SeatState, ...SeatState[]]; menu: Menu }[] = [];
  for (const seat of awaitedSeats(match)) {
    const holder = holderOf(match, seat);
    if (!isHuman(holder) || holder.resigned) continue;
    const menu = presenter.menu(position, seat.name, undefined, topMenu, table.catalogues[row.language]);
    const same = shared.find(
      (one) =>
        JSON.stringify(one.menu.choices) === JSON.stringify(menu.choices) &&
        // One press must not choose for two of a player's seats, unless there is nothing to choose.
        (menu.choices.length === 1 || one.seats.every((other) => other.player !== seat.player)),
    );
    if (same) same.seats.push(seat);
    else shared.push({ seats: [seat], menu });
  }
  return shared;
}
