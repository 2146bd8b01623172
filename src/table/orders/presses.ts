// Orders given with no typing.
import { isDeepStrictEqual } from 'node:util';
import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import { topMenu, type Menu } from '../../engine/presenter.js';
import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { Match, Table } from '../match.js';
import { awaitedSeats, hasMove, holderOf, isHuman } from '../players.js';
import { changing, lastChange, restored, withBoth } from './changes.js';
import { orderNow, withdraw } from './order-text.js';
import {
  isCurrent,
  updateOrders,
  type Effect,
  type PlayerOrders,
  type Stamp,
  type WritableOrders,
} from './player-orders.js';
import { savedOrder, saveOrder } from './saved-order.js';

export interface Press {
  readonly stamp: Stamp;
  readonly personId: string;
  readonly sentAt: number;
}

/** Seats whose choices are the same, and which can share the buttons under the public post. */
export interface SharedMenu {
  readonly seats: readonly [SeatRow, ...SeatRow[]];
  readonly menu: Menu;
}

/** With no order for any of a person's seats, the defaults are meant. */
export function ready(table: Table, press: Press): Outcome<PlayerOrders> {
  return onPress(table, press, ({ match, seats }) => {
    const moving = seats.filter((seat) => hasMove(match, seat));
    const ordered = moving.filter(({ order }) => order);
    for (const seat of ordered.length > 0 ? ordered : moving) {
      const order = savedOrder(match, seat) ?? match.rules.fallback(match.position, seat.name);
      if (order === undefined) return refuse('table-nothing-to-ready');
      const { typed, isStanding } = seat.order ?? {};
      saveOrder(match, seat, order, { typed, isStanding, ready: true, givenAt: press.sentAt });
      seat.autopilot = null;
    }
    for (const seat of seats) seat.refused = null;
    return accept({});
  });
}

export function clear(table: Table, press: Press): Outcome<PlayerOrders> {
  return onPress(table, press, (playerOrders) => changeEach(playerOrders, withdraw));
}

/** Takes back the change that was made at this time, if it is still the last. */
export function undoChange(table: Table, press: Press, changedAt: number): Outcome<PlayerOrders> {
  return onLastChange(table, press, changedAt, (match, seat) => {
    const was = restored(match, seat);
    return { ...was, order: was.order && { ...was.order, givenAt: press.sentAt } };
  });
}

/** Adds back what the message of this time replaced. */
export function keepBoth(table: Table, press: Press, changedAt: number): Outcome<PlayerOrders> {
  return onLastChange(table, press, changedAt, (match, seat) => withBoth(match, seat, press.sentAt));
}

/**
 * Leaves to the computer whatever a person has not ordered, in this turn or from now on; or takes the seats back.
 * Their own orders are played first.
 */
export function setAutopilot(
  table: Table,
  press: Press,
  autopilot: SeatRow['autopilot'],
): Outcome<PlayerOrders> {
  const act = ({ match, seats }: WritableOrders): Outcome<Effect> => {
    for (const seat of seats) {
      if (autopilot !== null && seat.order) seat.order = { ...seat.order, ready: true };
      if (autopilot !== 'this-turn') seat.autopilot = autopilot;
      else if (hasMove(match, seat) && !seat.order) seat.autopilot ??= autopilot;
    }
    return accept({});
  };
  return autopilot === 'this-turn'
    ? onPress(table, press, act)
    : updateOrders(table, press.stamp.game, press.personId, act);
}

export interface Chosen {
  readonly seat: number;
  readonly topic: string;
  readonly key: string;
  /** Stands for the orders that the menu was shown with. */
  readonly screen?: string;
}

/** A choice from a seat's own menu. The receipt comes with the topic of the menu to show next. */
export function choose(
  table: Table,
  press: Press,
  { seat: number, topic, key, screen }: Chosen,
  say: Say,
): Outcome<PlayerOrders & { readonly topic: string }> {
  let next = topMenu;
  const pressed = onPress(table, press, (playerOrders) => {
    const { match, seats } = playerOrders;
    const seat = seats.find((theirs) => theirs.number === number);
    if (!seat) return refuse('table-not-your-seat');
    if (!hasMove(match, seat)) return refuse('table-no-move', { seat: seat.name });

    const cause = { kind: 'choice', press: [screen, number, topic, key].join(' ') } as const;
    const isDoubleTap = screen !== undefined && isDeepStrictEqual(seat.replaced?.by, cause);
    const { choices } = menuOf(match, isDoubleTap ? restored(match, seat) : seat, topic, say);
    const choice = choices.find((offered) => offered.key === key);
    if (!choice) return refuse('table-choice-gone');
    next = choice.opens ?? topMenu;
    const { text } = choice;
    if (text === undefined || isDoubleTap) return accept({ seats: [seat], isChange: isDoubleTap });

    const order = (): Effect => orderNow(match, seat, { text, sentAt: press.sentAt, whole: false });
    const effect = changing(playerOrders, order, () => cause);
    if (choice.refines) for (const one of seats) one.replaced = null;
    return accept({ ...effect, seats: [seat] });
  });
  return pressed.ok ? accept({ ...pressed.value, topic: next }) : pressed;
}

/** A choice from the menu that the public post offers to the seat of this number, and to those like it. */
export function chooseShared(table: Table, press: Press, number: number, key: string): Outcome<PlayerOrders> {
  return onPress(table, press, (playerOrders) => {
    const { match, seats } = playerOrders;
    const shared = sharedMenus(match).find((one) => one.seats.some((seat) => seat.number === number));
    const text = shared?.menu.choices.find((offered) => offered.key === key)?.text;
    const theirs = seats.filter((seat) => shared?.seats.includes(seat));
    if (text === undefined || theirs.length === 0) return refuse('table-not-your-buttons');
    const order = (seat: SeatRow): PlayerOrders['problems'] =>
      orderNow(match, seat, { text, sentAt: press.sentAt, whole: true }).problems ?? [];
    return accept(changing(playerOrders, () => ({ problems: theirs.flatMap(order) })));
  });
}

export function menuOf(match: Match, seat: SeatRow, topic: string, say: Say): Menu {
  return match.presenter.menu(match.position, seat.name, savedOrder(match, seat), topic, say);
}

/** Made from the position alone, so that they give nothing away. */
export function sharedMenus(match: Match): SharedMenu[] {
  const { presenter, position, table, row } = match;
  if (!presenter.onePress) return [];
  const shared: { seats: [SeatRow, ...SeatRow[]]; menu: Menu }[] = [];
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

function onPress(
  table: Table,
  press: Press,
  act: (playerOrders: WritableOrders) => Outcome<Effect>,
): Outcome<PlayerOrders> {
  return updateOrders(table, press.stamp.game, press.personId, (playerOrders) =>
    isCurrent(playerOrders.match, press.stamp) ? act(playerOrders) : refuse('table-old-button'),
  );
}

function onLastChange(
  table: Table,
  press: Press,
  at: number,
  revised: (match: Match, seat: SeatRow) => SeatRow | undefined,
): Outcome<PlayerOrders> {
  return onPress(table, press, (playerOrders) =>
    lastChange(playerOrders.seats)?.at === at
      ? changeEach(playerOrders, (seat) => Object.assign(seat, revised(playerOrders.match, seat)))
      : refuse('table-changed-since'),
  );
}

function changeEach(playerOrders: WritableOrders, change: (seat: SeatRow) => unknown): Outcome<Effect> {
  const changeAll = (): Effect => {
    playerOrders.seats.forEach(change);
    return {};
  };
  return accept(changing(playerOrders, changeAll));
}
