// A player's private view of their own orders: the echo, with the means to change them.
import { topMenu } from '../../engine/presenter.js';
import { heading, line } from '../../language/passage.js';
import { mention, type Say } from '../../language/phrase.js';
import { limits } from '../../table/limits.js';
import type { Match } from '../../table/match.js';
import { stampOf, type PlayerOrders } from '../../table/orders/player-orders.js';
import {
  formContents,
  privateStatus,
  type Focus,
  type PrivateStatus,
  type SeatStatus,
} from '../../table/orders/private-status.js';
import { action } from '../layout/action.js';
import { form, type Form } from '../layout/controls.js';
import { digest } from '../layout/marker.js';
import { aside, type Text } from '../layout/text.js';
import { picture, type Attachment, type View } from '../layout/view.js';
import { echoText } from './echo.js';
import { titleOf, upText } from './names.js';
import { orderControls, showsPrompt, type OrdersScreen } from './order-controls.js';

export interface OrdersView extends View {
  readonly pictured: string | undefined;
}

export function ordersView(playerOrders: PlayerOrders, say: Say, focus: Focus = {}): OrdersView {
  const { match, heldBack } = playerOrders;
  const status = privateStatus(playerOrders, say, focus);
  const { seats, menu } = status;
  const pictured = menu && digest(JSON.stringify([menu.seat.number, menu.seat.order?.text, say.language]), 8);
  const screen = { ...status, match, pictured: pictured ?? '' };
  return {
    text: [
      heading(titleOf(match, say)),
      ...echoText(playerOrders, seats, say),
      line(heldBack ? say(heldBack) : stateText(status, say)),
      ...upText(match, say),
      ...guidance(screen, say),
      ...clockText(screen, say),
    ],
    controls: orderControls(screen, say),
    // On a phone a picture would push the reason for holding back off the screen, and leave Ready in view.
    attachments: menu && !heldBack ? previewOf(match, menu.seat, say) : [],
    pictured,
  };
}

export function orderForm(playerOrders: PlayerOrders, say: Say): Form {
  const { match, seats } = playerOrders;
  const { manner, text } = formContents(playerOrders, say.language);
  const [first] = seats;
  return form(titleOf(match, say), action('form', stampOf(match), { manner }), [
    {
      label: say(`bot-field-orders-${manner}`),
      value: text,
      example: first ? match.presenter.hint(match.position, first.name, say) : '',
      longest: limits.orderLength,
    },
  ]);
}

function stateText({ state, seats }: PrivateStatus, say: Say): string {
  if (state !== 'partly') return say(`bot-my-orders-${state}`);
  return say('bot-my-orders-partly', {
    seats: seats.filter((seat) => seat.needsPlayer).map(({ name }) => name),
  });
}

/** What to do next, for a player who has something left to do. */
function guidance(screen: OrdersScreen, say: Say): Text {
  const { match, seats, menu } = screen;
  if (!menu || (!menu.seat.needsPlayer && menu.topic === topMenu)) return [];
  const { seat, topic, prompt } = menu;
  const asked = line(seats.length > 1 ? say('bot-whose', { who: seat.name, what: prompt }) : prompt);
  const isFresh = !seat.order && topic === topMenu;
  return [
    ...(showsPrompt(screen, menu) ? [] : [asked]),
    ...(isFresh ? [aside(match.presenter.hint(match.position, seat.name, say))] : []),
  ];
}

function clockText({ match, deadline }: OrdersScreen, say: Say): Text {
  if (match.row.status === 'paused') return [line(say('bot-prompt-paused'))];
  return deadline === undefined
    ? []
    : [aside(say('bot-my-orders-closes', { deadline: mention.moment(deadline) }))];
}

/** With nothing ordered yet, the board stands in for the preview. */
function previewOf(match: Match, { name, order }: SeatStatus, say: Say): Attachment[] {
  const { presenter, position } = match;
  const job = { game: match.name, position, seat: name, text: order?.text, language: say.language };
  return presenter.preview ? [picture('preview.png', (jobs) => jobs.preview(job))] : [];
}
