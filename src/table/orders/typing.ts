// What sets a typed order apart from a pressed one: it may be mistyped, mended and edited.
import { languageOfText, phrase, type Phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { Cause, RefusedText, SeatOrders } from '../../store/shapes.js';
import type { Match } from '../match.js';
import { changing, droppedFrom, ordersOf, restored, withBoth } from './changes.js';
import { applyText, remember, withdraw, type Text } from './order-text.js';
import type { Effect, PlayerOrders, WritableOrders } from './player-orders.js';
import { savedOrder } from './saved-order.js';

export interface TypedText extends Text {
  /** An edited message belongs to the turn that it was first sent in. */
  readonly editedAt?: number | null;
}

export function applyTyped(playerOrders: WritableOrders, message: TypedText): Effect {
  const { match, seats } = playerOrders;
  const { sentAt, whole } = message;
  const before = new Map(seats.map((seat) => [seat, { ...seat }]));
  const causeFor = (was: SeatRow): Cause =>
    whole ? { kind: 'other' } : { kind: 'message', sentAt, base: baseOfEdit(was, message) };
  const effect = changing(playerOrders, () => applyVersion(playerOrders, message), causeFor);

  const isLoss = effect.isChange === true && noteLoss(match, before);
  const refused = refusedIn(match, message, effect.problems ?? []);
  for (const seat of seats) seat.refused = refused;
  return { ...effect, heldBack: holdBack(match, before, isLoss) };
}

function applyVersion(playerOrders: WritableOrders, message: TypedText): Effect {
  const { seats } = playerOrders;
  // An empty form takes back all that was saved.
  if (message.whole && message.text.trim() === '') {
    seats.forEach(withdraw);
    return {};
  }
  const version = { ...message, sentAt: message.editedAt ?? message.sentAt };
  if (!seats.some((seat) => baseOfEdit(seat, message))) return applyText(playerOrders, version);

  // An edit takes the place of its message, or "add a fighter" would add one again with each edit.
  const putBack = remember(seats);
  for (const seat of seats)
    Object.assign(seat, restored(playerOrders.match, seat, baseOfEdit(seat, message)));
  const base = seats.map(({ order }) => order);
  const effect = applyText(playerOrders, version);
  const isUnused =
    Boolean(effect.problems?.length) && seats.every(({ order }, index) => order === base[index]);
  if (isUnused) putBack();
  return effect;
}

/** For an edit of the message that made the last change: the seat's orders before that message. */
function baseOfEdit({ replaced }: SeatRow, { sentAt, editedAt }: TypedText): SeatOrders | undefined {
  const isEdit = (editedAt ?? sentAt) > sentAt;
  if (!isEdit || replaced?.by.kind !== 'message' || replaced.by.sentAt !== sentAt) return undefined;
  return replaced.by.base ?? ordersOf(replaced);
}

/** Where players order ahead, a message is used whole or not at all. Elsewhere its other clauses were used. */
function refusedIn(
  { rules, table }: Match,
  { text, whole }: Text,
  problems: PlayerOrders['problems'],
): RefusedText | null {
  if (problems.length === 0 || text.trim() === '') return null;
  const language = languageOfText(text);
  // In the form they stand below the saved orders, to which plain lines would add.
  const clauses = problems.flatMap(({ text, replaces }) =>
    text !== undefined && replaces
      ? table.catalogues[language]('table-correction-typed', { text })
      : (text ?? []),
  );
  const isAll = whole || rules.plans !== undefined || clauses.length < problems.length;
  return { text: isAll ? text : clauses.join('\n'), whole };
}

/** Whether the change dropped orders while a refusal was being mended, which may take several messages. */
function noteLoss(match: Match, before: ReadonlyMap<SeatRow, SeatRow>): boolean {
  const losses = [...before].filter(
    ([seat, was]) => (was.refused ?? isMend(was)) && droppedFrom(match, seat),
  );
  for (const [seat, was] of losses) {
    if (seat.replaced?.by.kind !== 'message') continue;
    const unbroken = isMend(was) && !match.rules.plans ? withBoth(match, was)?.order : undefined;
    seat.replaced = { ...seat.replaced, by: { ...seat.replaced.by, isMend: true, unbroken } };
  }
  return losses.length > 0;
}

function isMend({ replaced, order }: SeatRow): boolean {
  return replaced?.by.kind === 'message' && replaced.by.isMend === true && order?.ready === false;
}

/** Being ready may play the turn at once, so it waits wherever the echo has a loss or a danger to tell of. */
function holdBack(match: Match, before: ReadonlyMap<SeatRow, SeatRow>, isLoss: boolean): Phrase | undefined {
  const { rules, position } = match;
  let reason: Phrase | undefined;
  for (const [seat, was] of before) {
    const { order } = seat;
    if (isLoss && seat.autopilot === 'this-turn' && was.autopilot === null) {
      seat.autopilot = null;
      reason = phrase('table-held-for-dropped');
    }
    if (!order?.ready || order === was.order) continue;
    const isConfirmed = was.order?.text === order.text && (was.order.ready || was.order.isDoubted === true);
    const saved = isConfirmed ? undefined : savedOrder(match, seat);
    const doubt = saved === undefined ? undefined : rules.doubt?.(position, seat.name, saved);
    if (!doubt && !isLoss) continue;
    seat.order = { ...order, ready: false, isDoubted: doubt !== undefined };
    reason = doubt ?? phrase('table-held-for-dropped');
  }
  return reason;
}
