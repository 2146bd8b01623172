// Applying order text, from a message, a form or a button, to a player's seats.
import type { Plan, Share as GameShare } from '../../engine/rules.js';
import { readMessage } from '../../language/message.js';
import { ownText } from '../../language/own-text.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { limits } from '../limits.js';
import type { Match } from '../match.js';
import { dropOrders, hasMove, heldBy } from '../players.js';
import type { Effect, PlayerOrders, WritableOrders } from './player-orders.js';
import { ordersInLine, savedOrder, saveOrder } from './saved-order.js';

export interface Text {
  readonly text: string;
  readonly sentAt: number;
  /** It comes from the form, and replaces all that was saved. */
  readonly whole: boolean;
}

type Share = Omit<GameShare, 'seat'> & { readonly seat: SeatRow };
type Problems = PlayerOrders['problems'];

export function applyText(playerOrders: WritableOrders, message: Text): Effect {
  const { match, seats } = playerOrders;
  const { text, passedOver } = ownText(message.text);
  const { problems: unreadable } = readMessage(message.text);
  if (unreadable.length > 0) return { problems: unreadable, remarks: passedOver };

  const putBack = remember(seats);
  const { shares, unheard } = sharesOf(playerOrders, { ...message, text });
  const effects = shares.map(({ seat, text }) => ({
    seat,
    ...applyToSeat(match, seat, { ...message, text }, message.text),
  }));
  if (message.whole) seats.filter((seat) => !shares.some((share) => share.seat === seat)).forEach(dropOrders);

  const problems = withUsefulLines(toldOnce(effects, seats), text);
  // With half of a message used, the turn might be played before the other half could be mended.
  if (problems.length > 0 && heldBy(match, playerOrders.player).length > 1) putBack();
  return {
    problems,
    remarks: [...passedOver, ...unheard, ...effects.flatMap(({ remarks = [] }) => remarks)],
  };
}

/** Gives the function that puts the seats back as they are now. */
export function remember(seats: readonly SeatRow[]): () => void {
  const copies = seats.map((seat) => ({ ...seat }));
  return () => seats.forEach((seat, index) => Object.assign(seat, copies[index]));
}

/** The same fault in a line for all the seats is told once. */
function toldOnce(effects: readonly (Effect & { seat: SeatRow })[], seats: readonly SeatRow[]): Problems {
  const problems = new Map<string, Problems[number]>();
  for (const { seat, problems: found = [] } of effects) {
    for (const problem of found) {
      const key = JSON.stringify(problem);
      problems.set(key, problems.has(key) || seats.length === 1 ? problem : { ...problem, seat: seat.name });
    }
  }
  return [...problems.values()];
}

/** A line's number helps only among several lines, and only if the line is one clause. */
function withUsefulLines(problems: Problems, text: string): Problems {
  const lines = text.trimEnd().split('\n');
  return problems.map(({ line, ...problem }) =>
    line === undefined || lines.length === 1 || /;\s*\S/.test(lines[line - 1] ?? '')
      ? problem
      : { ...problem, line },
  );
}

/** `unheard` tells of an order for the others, if none of them has a move to make. */
function sharesOf(
  { match, player, seats }: WritableOrders,
  { text, whole }: Text,
): { shares: Share[]; unheard: Phrase[] } {
  const held = heldBy(match, player);
  const names = held.map(({ name }) => name);
  const divided = held.length > 1 ? match.rules.shareOut?.(text, match.position, names) : undefined;
  const all: Share[] =
    divided?.flatMap((share) =>
      held.filter(({ name }) => name === share.seat).map((seat) => ({ ...share, seat })),
    ) ?? seats.map((seat) => ({ seat, text, to: 'all' }));
  const someMove = seats.some((seat) => hasMove(match, seat));
  const shares = all.filter((share) => !someMove || concerns(match, share));
  const isList = (share: Share): boolean => Boolean(planOf(match, share)?.ahead.length);
  const idle = shares.every(({ to }) => to === 'seat')
    ? all.filter((share) => share.to !== 'seat' && isList(share))
    : [];

  // An order for nobody in particular is for the seats that still need one, if any does.
  const forOthers = shares.filter(({ to }) => to === 'others');
  const ordered = forOthers.filter(({ seat }) => ordersInLine(match, seat).length > 0);
  const isNeeded = forOthers.some((share) => !ordered.includes(share) && hasMove(match, share.seat));
  const spared =
    whole || !isNeeded ? [] : ordered.filter((share) => isList(share) && !planOf(match, share)?.follows);
  return {
    shares: shares.filter((share) => !spared.includes(share)),
    unheard: idle.map(({ seat }) => phrase('table-no-move', { seat: seat.name })),
  };
}

/** A single order for all of a player's seats is for this turn, and passes by those with no move in it. */
function concerns(match: Match, share: Share): boolean {
  if (share.to === 'seat' || hasMove(match, share.seat)) return true;
  const plan = planOf(match, share);
  if (!plan) return false;
  return (
    plan.problems.length > 0 || plan.ahead.length > 1 || plan.standing !== undefined || plan.cancels === true
  );
}

function planOf({ rules, position }: Match, { seat, text }: Pick<Share, 'seat' | 'text'>): Plan | undefined {
  return rules.part(position, seat.name) === 'out' ? undefined : rules.plans?.read(text, position, seat.name);
}

export function applyToSeat(match: Match, seat: SeatRow, message: Text, asTyped = message.text): Effect {
  const plan = planOf(match, { seat, text: message.text });
  const [first = plan?.standing] = plan?.ahead ?? [];
  if (plan && plan.problems.length > 0) return { problems: plan.problems };
  if (plan?.cancels) {
    withdraw(seat);
    return {};
  }
  if (!plan || first === undefined) return orderNow(match, seat, message, asTyped);

  const line = ordersInLine(match, seat);
  if (plan.follows && line.length > 0 && plan.ahead.length > 0 && !message.whole) {
    const text = match.rules.plans?.write([...line, ...plan.ahead], plan.standing ?? null, 'en') ?? '';
    return applyToSeat(match, seat, { ...message, text }, asTyped);
  }

  // A standing order is for when there is no other, so by itself it replaces none.
  const isStanding = plan.ahead.length === 0;
  const keepsList = isStanding && !message.whole;
  const keepsOrder = keepsList && !seat.order?.isStanding && ordersInLine(match, seat).length > 0;
  const ordersNow = hasMove(match, seat) && !keepsOrder;
  if (ordersNow) {
    const effect = orderNow(match, seat, { ...message, text: first }, asTyped);
    if (effect.problems?.length) return effect;
    seat.order &&= { ...seat.order, isStanding };
  } else if (seat.autopilot === 'always') {
    seat.autopilot = null;
  }
  if (!keepsList) seat.ahead = plan.ahead.slice(ordersNow ? 1 : 0);
  seat.standing = plan.standing ?? (message.whole ? null : seat.standing);
  return {};
}

/** Takes back all of a seat's orders, and the choice for this turn if that was left to the computer. */
export function withdraw(seat: SeatRow): void {
  dropOrders(seat);
  if (seat.autopilot === 'this-turn') seat.autopilot = null;
}

/** Applies text to the seat's order for the present turn. */
export function orderNow(match: Match, seat: SeatRow, { text, sentAt, whole }: Text, asTyped = text): Effect {
  const { rules, position } = match;
  if (!hasMove(match, seat)) return { problems: [{ reason: phrase('table-no-move', { seat: seat.name }) }] };

  const saved = savedOrder(match, seat);
  const reading =
    (whole && saved !== undefined ? rules.readWhole?.(text, saved, position, seat.name) : undefined) ??
    rules.read(text, whole ? undefined : saved, position, seat.name);
  const { order, problems, ready, remarks = [] } = reading;
  if (reading.leavesChoice) {
    Object.assign(seat, { order: null, autopilot: 'this-turn', lapsed: null } satisfies Partial<SeatRow>);
    return { remarks };
  }
  const isReady = ready && problems.length === 0;
  const kept = order ?? (isReady ? (saved ?? rules.fallback(position, seat.name)) : undefined);
  if (kept === undefined) {
    const reason = phrase(isReady ? 'table-nothing-to-ready' : 'table-nothing-ordered');
    return { problems: problems.length > 0 || remarks.length > 0 ? problems : [{ reason }], remarks };
  }

  const typed = [...(whole ? [] : (seat.order?.typed ?? [])), asTyped].slice(-limits.messagesKept);
  saveOrder(match, seat, kept, { typed, ready: isReady, givenAt: sentAt });
  seat.autopilot = null;
  seat.lapsed = null;
  return { problems, remarks };
}
