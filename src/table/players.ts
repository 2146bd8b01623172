// Who holds which seat, and whom a game is waiting for.
import { accept, refuse, type Outcome } from '../engine/outcome.js';
import { folded } from '../records/document.js';
import type { Player, SeatRow } from '../store/games.js';
import { limits } from './limits.js';
import type { Sitting } from './match.js';

export type Human = Player & { personId: string };

export function isHuman(player: Player): player is Human {
  return player.personId !== null;
}

export function playerOf({ players }: Sitting, personId: string): Human | undefined {
  return players.filter(isHuman).find((player) => player.personId === personId);
}

/** By name, or by a mention of the person. */
export function playerNamed({ players }: Sitting, typed: string): Outcome<Player> {
  const mentioned = /^<@!?(\d+)>$/.exec(typed.trim())?.[1];
  const player = players.find(
    ({ name, personId }) => folded(name) === folded(typed) || personId === mentioned,
  );
  const names = players.map(({ name }) => name);
  return player ? accept(player) : refuse('table-no-such-player', { typed, players: names });
}

export function holderOf({ players }: Sitting, seat: SeatRow): Player {
  const holder = players.find((player) => player.number === seat.player);
  if (!holder) throw new Error(`Seat ${seat.number} has no holder`);
  return holder;
}

export function heldBy({ seats }: Sitting, player: Player): SeatRow[] {
  return seats.filter((seat) => seat.player === player.number);
}

/** A player's seats that are still in the game. */
export function seatsOf(sitting: Sitting, player: Player): SeatRow[] {
  const { rules, position } = sitting;
  if (player.resigned) return [];
  return heldBy(sitting, player).filter((seat) => rules.part(position, seat.name) !== 'out');
}

export function peopleInPlay(sitting: Sitting): Human[] {
  return sitting.players.filter(isHuman).filter((player) => seatsOf(sitting, player).length > 0);
}

export function personInPlay(sitting: Sitting, personId: string): Human | undefined {
  return peopleInPlay(sitting).find((player) => player.personId === personId);
}

export function isAway(player: Player): boolean {
  return player.absences >= limits.absences;
}

/** A person holds the seat, and is taking part. */
export function isAttended(sitting: Sitting, seat: SeatRow): boolean {
  const holder = holderOf(sitting, seat);
  return isHuman(holder) && !holder.resigned && !isAway(holder);
}

export function isComputers(sitting: Sitting, seat: SeatRow): boolean {
  return !isAttended(sitting, seat) || seat.autopilot !== null;
}

/** The seat still has a move to make in this turn. */
export function hasMove({ rules, position }: Sitting, seat: SeatRow): boolean {
  const part = rules.part(position, seat.name);
  return part === 'chooses' || part === 'forced';
}

export function awaitedSeats({ seats, rules, position }: Sitting): SeatRow[] {
  const awaited = rules.awaited(position);
  return seats.filter((seat) => awaited.includes(seat.name));
}

/** Those of `seats` that are still to move, in their order, where seats are asked one at a time. */
export function linedUp({ rules, position }: Sitting, seats: readonly SeatRow[]): SeatRow[] {
  return (rules.lineUp?.(position) ?? []).flatMap((name) => seats.filter((seat) => seat.name === name));
}

/** The seats that hold up the next step. */
export function waitingSeats(sitting: Sitting): SeatRow[] {
  return awaitedSeats(sitting).filter((seat) => !isComputers(sitting, seat) && !seat.order?.ready);
}

export function holdersOf({ players }: Sitting, seats: readonly SeatRow[]): Human[] {
  return players.filter(isHuman).filter((player) => seats.some((seat) => seat.player === player.number));
}

export function waitingPeople(sitting: Sitting): Human[] {
  return holdersOf(sitting, waitingSeats(sitting));
}

export function idsOf(people: readonly Human[]): string[] {
  return people.map((player) => player.personId);
}

/** What was saved for this turn is played as it stands. The computer chooses the rest. */
export function leaveToComputer(seat: SeatRow): void {
  const { order } = seat;
  dropOrders(seat);
  seat.order = order && { ...order, ready: true };
}

export const noOrders = {
  order: null,
  ahead: [],
  standing: null,
  lapsed: null,
  replaced: null,
  refused: null,
} as const satisfies Partial<SeatRow>;

/** Forgets all that a seat's holder has ordered and that has not been played. */
export function dropOrders(seat: SeatRow): void {
  Object.assign(seat, noOrders);
}
