import { accept, refuse, type Outcome } from '../engine/outcome.js';
import type { Problem } from '../engine/rules.js';
import { phrase, type Phrase } from '../language/phrase.js';
import type { SeatRow } from '../store/games.js';
import { shareOut, type Share } from './addressing.js';
import { wake } from './calls.js';
import { dropOrders, hasMove, heldBy, playerOf, seatsOf, waitingSeats, type Human } from './holders.js';
import { limits } from './limits.js';
import { welcomeBack } from './pauses.js';
import { savedOrder, saveOrder } from './saved-order.js';
import { atGame, unlessUnderWay, viewGame, type Sitting, type Table } from './sitting.js';

/** The turn that a button or a form was made for. */
export interface Stamp {
  readonly game: number;
  readonly turn: number;
  readonly attempt: number;
}

export function stampOf({ game }: Sitting): Stamp {
  return { game: game.id, turn: game.turn, attempt: game.attempt };
}

export function isCurrent({ game }: Sitting, stamp: Stamp): boolean {
  return stamp.game === game.id && stamp.turn === game.turn && stamp.attempt === game.attempt;
}

/** What came of a player's message or press. */
export interface Receipt {
  /** The game as it stood once the order was saved. */
  readonly sitting: Sitting;
  readonly player: Human;
  /** The seats that it touched. */
  readonly seats: readonly SeatRow[];
  readonly problems: readonly (Problem & { readonly seat?: string })[];
  readonly remarks: readonly Phrase[];
}

export type Effect = Partial<Omit<Receipt, 'sitting' | 'player'>>;

export interface Text {
  readonly text: string;
  readonly sentAt: number;
  /** It comes from the form, and replaces all that was saved. */
  readonly whole: boolean;
}

/** A person's seats in a game that can take their orders. */
export function deskOf(sitting: Sitting, personId: string): Outcome<Receipt> {
  const refusal = unlessUnderWay(sitting);
  if (refusal) return refusal;
  const player = playerOf(sitting, personId);
  if (!player) return refuse('table-not-playing');
  const seats = seatsOf(sitting, player);
  return seats.length === 0
    ? refuse('table-you-are-out')
    : accept({ sitting, player, seats, problems: [], remarks: [] });
}

/** A person's desks in those of `games` that can take their orders, or else why the first cannot. */
export function desksAmong(
  table: Table,
  personId: string,
  games: readonly number[],
): Outcome<[Receipt, ...Receipt[]]> {
  const desks = games.flatMap((id) => viewGame(table, id) ?? []).map((sitting) => deskOf(sitting, personId));
  const [first, ...others] = desks.flatMap((desk) => (desk.ok ? desk.value : []));
  if (first) return accept([first, ...others]);
  return (
    desks.find((desk) => !desk.ok) ?? refuse(games.length === 0 ? 'table-no-games' : 'table-no-such-game')
  );
}

/** Does one thing to a person's orders. */
export function atDesk(
  table: Table,
  gameId: number,
  personId: string,
  act: (desk: Receipt) => Outcome<Effect>,
): Outcome<Receipt> {
  return atGame(table, gameId, (sitting) => {
    const desk = deskOf(sitting, personId);
    return desk.ok ? useDesk(desk.value, act) : desk;
  });
}

/** Whatever a person does to their orders, it shows that they are here. */
export function useDesk(desk: Receipt, act: (desk: Receipt) => Outcome<Effect>): Outcome<Receipt> {
  const { sitting, player } = desk;
  welcomeBack(sitting, player, player.personId);
  const effect = act(desk);
  if (!effect.ok) return effect;

  if (waitingSeats(sitting).length === 0) wake(sitting);
  return accept({ ...desk, ...effect.value });
}

export function applyText({ sitting, player, seats }: Receipt, message: Text): Effect {
  const shares = shareOut(message.text, heldBy(sitting, player), seats);
  const someMove = seats.some((seat) => hasMove(sitting, seat));
  const effects = shares
    .filter((share) => !someMove || concerns(sitting, share))
    .map(({ seat, text }) => ({ seat, ...applyToSeat(sitting, seat, { ...message, text }) }));
  // The same fault in a line for all the seats is told once.
  const problems = new Map<string, Receipt['problems'][number]>();
  for (const { seat, problems: found = [] } of effects) {
    for (const problem of found) {
      const key = JSON.stringify(problem);
      problems.set(key, problems.has(key) || seats.length === 1 ? problem : { ...problem, seat: seat.name });
    }
  }
  if (message.whole) seats.filter((seat) => !shares.some((share) => share.seat === seat)).forEach(dropOrders);
  return { problems: [...problems.values()], remarks: effects.flatMap(({ remarks = [] }) => remarks) };
}

/** A single order for all of a player's seats is for this turn, and passes by those with no move in it. */
function concerns(sitting: Sitting, { seat, text, named }: Share): boolean {
  if (named || hasMove(sitting, seat)) return true;
  const plan = sitting.rules.plan?.(text, sitting.position, seat.name);
  return (
    plan !== undefined && (plan.ahead.length > 1 || plan.standing !== undefined || plan.cancels === true)
  );
}

function applyToSeat(sitting: Sitting, seat: SeatRow, message: Text): Effect {
  const { rules, position } = sitting;
  const isOut = rules.part(position, seat.name) === 'out';
  const plan = isOut ? undefined : rules.plan?.(message.text, position, seat.name);
  const [first = plan?.standing] = plan?.ahead ?? [];
  if (plan && plan.problems.length > 0) return { problems: plan.problems };
  if (plan?.cancels) {
    dropOrders(seat);
    return {};
  }
  if (!plan || first === undefined) return orderNow(sitting, seat, message);

  const movesNow = hasMove(sitting, seat);
  const effect = movesNow ? orderNow(sitting, seat, { ...message, text: first }, message.text) : {};
  if (effect.problems?.length) return effect;
  seat.ahead = plan.ahead.slice(movesNow ? 1 : 0);
  seat.standing = plan.standing ?? (message.whole ? null : seat.standing);
  seat.autopilot = null;
  return effect;
}

/** Applies text to the seat's order for the present turn. */
export function orderNow(
  sitting: Sitting,
  seat: SeatRow,
  { text, sentAt, whole }: Text,
  asTyped = text,
): Effect {
  const { rules, position } = sitting;
  if (!hasMove(sitting, seat))
    return { problems: [{ reason: phrase('table-no-move', { seat: seat.name }) }] };

  const saved = savedOrder(sitting, seat);
  const {
    order,
    problems,
    ready,
    remarks = [],
  } = rules.read(text, whole ? undefined : saved, position, seat.name);
  const isReady = ready && problems.length === 0;
  const kept = order ?? (isReady ? (saved ?? rules.fallback(position, seat.name)) : undefined);
  if (kept === undefined) {
    const reason = phrase(isReady ? 'table-nothing-to-ready' : 'table-nothing-ordered');
    return { problems: problems.length > 0 || remarks.length > 0 ? problems : [{ reason }], remarks };
  }

  const typed = [...(whole ? [] : (seat.order?.typed ?? [])), asTyped].slice(-limits.messagesKept);
  saveOrder(sitting, seat, kept, { typed, ready: isReady, givenAt: sentAt });
  seat.autopilot = null;
  seat.lapsed = null;
  return { problems, remarks };
}
