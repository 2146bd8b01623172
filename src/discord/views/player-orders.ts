// A player's private view of their own orders: the echo, with the means to change them.
import { stillScene } from '../../engine/post.js';
import { topMenu } from '../../engine/presenter.js';
import { gap, heading, line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import type { Sitting } from '../../table/match.js';
import type { Receipt } from '../../table/orders/player-orders.js';
import { menuOf } from '../../table/orders/presses.js';
import { savedOrder } from '../../table/orders/saved-order.js';
import { hasMove, linedUp, seatsOf, waitingSeats } from '../../table/players.js';
import { shownAs } from '../../table/posts/notices.js';
import { digest } from '../digest.js';
import { aside, type Text } from '../layout/text.js';
import { png, type Attachment, type View } from '../layout/view.js';
import { droppedText, echoText } from './echo.js';
import { titleOf, upText } from './names.js';
import { deskControls, showsPrompt, type Desk, type OpenMenu } from './order-controls.js';

/** Which of the player's seats the menu is for, and which of its menus is open. */
interface Focus {
  readonly seat?: number;
  readonly topic?: string;
}

export interface DeskView extends View {
  readonly pictured: string | undefined;
}

export function deskView(receipt: Receipt, say: Say, focus: Focus = {}): DeskView {
  const { sitting, player } = receipt;
  const seats = seatsOf(sitting, player);
  const moving = seats.filter((seat) => hasMove(sitting, seat));
  const menu = openMenu(sitting, moving, focus, say);
  // Beside a refusal, or deep in a menu, an earlier change's losses would look like new ones.
  const recalls = receipt.problems.length === 0 && (focus.topic ?? topMenu) === topMenu;
  const dropped = receipt.isChange || recalls ? droppedText(sitting, seats, say) : [];
  const desk = { sitting, seats, moving, menu, offersUndo: dropped.length > 0 && !isResolving(sitting) };
  return {
    text: [
      heading(titleOf(sitting, say)),
      ...echoText(receipt, say),
      gap,
      ...dropped,
      line(receipt.heldBack ? say(receipt.heldBack) : stateOf(desk, say)),
      ...upText(sitting, say),
      ...guidance(desk, say),
      ...clockText(sitting, say),
    ],
    controls: deskControls(desk, say),
    // On a phone a picture would push the reason for holding back off the screen, and leave Ready in view.
    attachments: menu && !receipt.heldBack ? previewOf(sitting, menu.seat, say) : [],
    pictured: menu?.pictured,
  };
}

function openMenu(
  sitting: Sitting,
  moving: readonly SeatRow[],
  focus: Focus,
  say: Say,
): OpenMenu | undefined {
  const seat =
    moving.find(({ number }) => number === focus.seat) ??
    [...linedUp(sitting, moving), ...moving].find((one) => !isSettled(sitting, one)) ??
    moving[0];
  if (!seat) return undefined;
  const { topic = topMenu } = focus;
  const pictured = digest(JSON.stringify([seat.number, seat.order?.text, say.language]), 8);
  return { ...menuOf(sitting, seat, topic, say), seat, topic, pictured };
}

/** Nothing more is needed from the player for this seat. */
function isSettled({ rules, position }: Sitting, seat: SeatRow): boolean {
  return seat.order?.ready ?? (seat.autopilot !== null || rules.part(position, seat.name) === 'forced');
}

function stateOf({ sitting, moving }: Desk, say: Say): string {
  const unsettled = moving.filter((seat) => !isSettled(sitting, seat));
  if (moving.length === 0) return say('bot-desk-idle');
  if (unsettled.some(({ order }) => order)) return say('bot-desk-saved');
  if (unsettled.length === moving.length) return say('bot-desk-empty');
  if (unsettled.length > 0) return say('bot-desk-partly', { seats: unsettled.map(({ name }) => name) });
  return say(isResolving(sitting) ? 'bot-desk-resolving' : 'bot-desk-ready');
}

function isResolving(sitting: Sitting): boolean {
  return sitting.game.status !== 'paused' && waitingSeats(sitting).length === 0;
}

/** What to do next, for a player who has something left to do. */
function guidance(desk: Desk, say: Say): Text {
  const { sitting, seats, menu } = desk;
  if (!menu || (isSettled(sitting, menu.seat) && menu.topic === topMenu)) return [];
  const { seat, topic, prompt } = menu;
  const asked = line(seats.length > 1 ? say('bot-whose', { who: seat.name, what: prompt }) : prompt);
  const isFresh = !seat.order && topic === topMenu;
  return [
    ...(showsPrompt(desk, menu) ? [] : [asked]),
    ...(isFresh ? [aside(sitting.presenter.hint(sitting.position, seat.name, say))] : []),
  ];
}

function clockText(sitting: Sitting, say: Say): Text {
  const deadline = sitting.timers.get('deadline');
  if (sitting.game.status === 'paused') return [line(say('bot-call-paused'))];
  if (deadline === undefined || waitingSeats(sitting).length === 0) return [];
  return [aside(say('bot-desk-closes', { deadline: shownAs.moment(deadline) }))];
}

/** With nothing ordered yet, the board stands in for the preview. */
function previewOf(sitting: Sitting, seat: SeatRow, say: Say): Attachment[] {
  const { presenter, position } = sitting;
  if (!presenter.preview) return [];
  return [
    png('preview', () => {
      const order = savedOrder(sitting, seat);
      const preview = order === undefined ? undefined : presenter.preview?.(position, seat.name, order, say);
      return preview ?? presenter.board(stillScene(position), say);
    }),
  ];
}
