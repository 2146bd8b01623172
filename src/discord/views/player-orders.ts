// A player's private view of their own orders: the echo, with the means to change them.
import { stillScene } from '../../engine/post.js';
import { topMenu } from '../../engine/presenter.js';
import { gap, heading, line } from '../../language/passage.js';
import { mention, type Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { Match } from '../../table/match.js';
import type { PlayerOrders } from '../../table/orders/player-orders.js';
import { menuOf } from '../../table/orders/presses.js';
import { savedOrder } from '../../table/orders/saved-order.js';
import { hasMove, linedUp, seatsOf, waitingSeats } from '../../table/players.js';
import { digest } from '../layout/marker.js';
import { aside, type Text } from '../layout/text.js';
import { png, type Attachment, type View } from '../layout/view.js';
import { droppedText, echoText } from './echo.js';
import { titleOf, upText } from './names.js';
import { orderControls, showsPrompt, type OpenMenu, type OrdersScreen } from './order-controls.js';

/** Which of the player's seats the menu is for, and which of its menus is open. */
interface Focus {
  readonly seat?: number;
  readonly topic?: string;
}

export interface OrdersView extends View {
  readonly pictured: string | undefined;
}

export function ordersView(playerOrders: PlayerOrders, say: Say, focus: Focus = {}): OrdersView {
  const { match, player } = playerOrders;
  const seats = seatsOf(match, player);
  const moving = seats.filter((seat) => hasMove(match, seat));
  const menu = openMenu(match, moving, focus, say);
  // Beside a refusal, or deep in a menu, an earlier change's losses would look like new ones.
  const recalls = playerOrders.problems.length === 0 && (focus.topic ?? topMenu) === topMenu;
  const dropped = playerOrders.isChange || recalls ? droppedText(match, seats, say) : [];
  const screen = { match, seats, moving, menu, offersUndo: dropped.length > 0 && !isResolving(match) };
  return {
    text: [
      heading(titleOf(match, say)),
      ...echoText(playerOrders, say),
      gap,
      ...dropped,
      line(playerOrders.heldBack ? say(playerOrders.heldBack) : stateOf(screen, say)),
      ...upText(match, say),
      ...guidance(screen, say),
      ...clockText(match, say),
    ],
    controls: orderControls(screen, say),
    // On a phone a picture would push the reason for holding back off the screen, and leave Ready in view.
    attachments: menu && !playerOrders.heldBack ? previewOf(match, menu.seat, say) : [],
    pictured: menu?.pictured,
  };
}

function openMenu(match: Match, moving: readonly SeatRow[], focus: Focus, say: Say): OpenMenu | undefined {
  const seat =
    moving.find(({ number }) => number === focus.seat) ??
    [...linedUp(match, moving), ...moving].find((one) => !isSettled(match, one)) ??
    moving[0];
  if (!seat) return undefined;
  const { topic = topMenu } = focus;
  const pictured = digest(JSON.stringify([seat.number, seat.order?.text, say.language]), 8);
  return { ...menuOf(match, seat, topic, say), seat, topic, pictured };
}

/** Nothing more is needed from the player for this seat. */
function isSettled({ rules, position }: Match, seat: SeatRow): boolean {
  return seat.order?.ready ?? (seat.autopilot !== null || rules.part(position, seat.name) === 'forced');
}

function stateOf({ match, moving }: OrdersScreen, say: Say): string {
  const unsettled = moving.filter((seat) => !isSettled(match, seat));
  if (moving.length === 0) return say('bot-my-orders-idle');
  if (unsettled.some(({ order }) => order)) return say('bot-my-orders-saved');
  if (unsettled.length === moving.length) return say('bot-my-orders-empty');
  if (unsettled.length > 0) return say('bot-my-orders-partly', { seats: unsettled.map(({ name }) => name) });
  return say(isResolving(match) ? 'bot-my-orders-resolving' : 'bot-my-orders-ready');
}

function isResolving(match: Match): boolean {
  return match.row.status !== 'paused' && waitingSeats(match).length === 0;
}

/** What to do next, for a player who has something left to do. */
function guidance(screen: OrdersScreen, say: Say): Text {
  const { match, seats, menu } = screen;
  if (!menu || (isSettled(match, menu.seat) && menu.topic === topMenu)) return [];
  const { seat, topic, prompt } = menu;
  const asked = line(seats.length > 1 ? say('bot-whose', { who: seat.name, what: prompt }) : prompt);
  const isFresh = !seat.order && topic === topMenu;
  return [
    ...(showsPrompt(screen, menu) ? [] : [asked]),
    ...(isFresh ? [aside(match.presenter.hint(match.position, seat.name, say))] : []),
  ];
}

function clockText(match: Match, say: Say): Text {
  const deadline = match.timers.get('deadline');
  if (match.row.status === 'paused') return [line(say('bot-prompt-paused'))];
  if (deadline === undefined || waitingSeats(match).length === 0) return [];
  return [aside(say('bot-my-orders-closes', { deadline: mention.moment(deadline) }))];
}

/** With nothing ordered yet, the board stands in for the preview. */
function previewOf(match: Match, seat: SeatRow, say: Say): Attachment[] {
  const { presenter, position } = match;
  if (!presenter.preview) return [];
  return [
    png('preview', () => {
      const order = savedOrder(match, seat);
      const preview = order === undefined ? undefined : presenter.preview?.(position, seat.name, order, say);
      return preview ?? presenter.board(stillScene(position), say);
    }),
  ];
}
