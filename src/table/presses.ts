// Orders given with no typing.
import { accept, refuse, type Outcome } from '../engine/outcome.js';
import { topMenu, type Menu } from '../engine/presenter.js';
import type { Say } from '../language/phrase.js';
import type { SeatRow } from '../store/games.js';
import { awaitedSeats, dropOrders, hasMove, holderOf, isHuman, leaveToComputer } from './holders.js';
import { atDesk, isCurrent, orderNow, type Effect, type Receipt, type Stamp } from './orders.js';
import { savedOrder, saveOrder } from './saved-order.js';
import type { Sitting, Table } from './sitting.js';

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

export function ready(table: Table, press: Press): Outcome<Receipt> {
  return onPress(table, press, ({ sitting, seats }) => {
    const moving = seats.filter((seat) => hasMove(sitting, seat));
    for (const seat of moving) {
      const order = savedOrder(sitting, seat) ?? sitting.rules.fallback(sitting.position, seat.name);
      if (order === undefined) return refuse('table-nothing-to-ready');
      saveOrder(sitting, seat, order, { typed: seat.order?.typed, ready: true, givenAt: press.sentAt });
      seat.autopilot = null;
    }
    return accept({});
  });
}

export function clear(table: Table, press: Press): Outcome<Receipt> {
  return onPress(table, press, ({ seats }) => {
    seats.forEach(dropOrders);
    return accept({});
  });
}

/** Leaves to the computer all a person's seats, or just those with no order this turn; or takes them back. */
export function setAutopilot(table: Table, press: Press, autopilot: SeatRow['autopilot']): Outcome<Receipt> {
  const act = ({ sitting, seats }: Receipt): Outcome<Effect> => {
    for (const seat of seats) {
      if (autopilot === 'always') leaveToComputer(seat);
      else if (autopilot !== null && seat.order) seat.order = { ...seat.order, ready: true };
      if (autopilot !== 'this-turn' || hasMove(sitting, seat)) seat.autopilot = autopilot;
    }
    return accept({});
  };
  return autopilot === 'this-turn'
    ? onPress(table, press, act)
    : atDesk(table, press.stamp.game, press.personId, act);
}

/** A choice from a seat's own menu. The receipt comes with the topic of the menu to show next. */
export function choose(
  table: Table,
  press: Press,
  { seat: number, topic, key }: { seat: number; topic: string; key: string },
  say: Say,
): Outcome<Receipt & { readonly topic: string }> {
  let next = topMenu;
  const pressed = onPress(table, press, ({ sitting, seats }) => {
    const seat = seats.find((theirs) => theirs.number === number);
    if (!seat) return refuse('table-not-your-seat');
    if (!hasMove(sitting, seat)) return refuse('table-no-move', { seat: seat.name });
    const choice = menuOf(sitting, seat, topic, say).choices.find((offered) => offered.key === key);
    if (!choice) return refuse('table-choice-gone');
    next = choice.opens ?? topMenu;
    const { text } = choice;
    const effect =
      text === undefined ? {} : orderNow(sitting, seat, { text, sentAt: press.sentAt, whole: false });
    return accept({ ...effect, seats: [seat] });
  });
  return pressed.ok ? accept({ ...pressed.value, topic: next }) : pressed;
}

/** A choice from the menu that the public post offers to the seat of this number, and to those like it. */
export function chooseShared(table: Table, press: Press, number: number, key: string): Outcome<Receipt> {
  return onPress(table, press, ({ sitting, seats }) => {
    const shared = sharedMenus(sitting).find((one) => one.seats.some((seat) => seat.number === number));
    const text = shared?.menu.choices.find((offered) => offered.key === key)?.text;
    const theirs = seats.filter((seat) => shared?.seats.includes(seat));
    if (text === undefined || theirs.length === 0) return refuse('table-not-your-buttons');
    const effects = theirs.map((seat) =>
      orderNow(sitting, seat, { text, sentAt: press.sentAt, whole: true }),
    );
    return accept({ problems: effects.flatMap(({ problems = [] }) => problems) });
  });
}

export function menuOf(sitting: Sitting, seat: SeatRow, topic: string, say: Say): Menu {
  return sitting.presenter.menu(sitting.position, seat.name, savedOrder(sitting, seat), topic, say);
}

/** Made from the position alone, so that they give nothing away. */
export function sharedMenus(sitting: Sitting): SharedMenu[] {
  const { presenter, position, table, game } = sitting;
  if (!presenter.onePress) return [];
  const shared: { seats: [SeatRow, ...SeatRow[]]; menu: Menu }[] = [];
  for (const seat of awaitedSeats(sitting)) {
    const holder = holderOf(sitting, seat);
    if (!isHuman(holder) || holder.resigned) continue;
    const menu = presenter.menu(position, seat.name, undefined, topMenu, table.catalogues[game.language]);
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

function onPress(table: Table, press: Press, act: (desk: Receipt) => Outcome<Effect>): Outcome<Receipt> {
  return atDesk(table, press.stamp.game, press.personId, (desk) =>
    isCurrent(desk.sitting, press.stamp) ? act(desk) : refuse('table-old-button'),
  );
}
