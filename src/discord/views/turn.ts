// What happened in a turn, for its post and for the history.
import type { AnyPosition } from '../../engine/game.js';
import { stillScene, turnPost } from '../../engine/post.js';
import { gap, heading, line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { PlayedOrder, TurnPost } from '../../store/shapes.js';
import type { Match } from '../../table/match.js';
import { stampOf } from '../../table/orders/player-orders.js';
import { holderOf, isHuman } from '../../table/players.js';
import { nameOf } from '../../table/posts/notices.js';
import { stretchOf, type PastTurn } from '../../table/turns/history.js';
import { action } from '../layout/action.js';
import { button, buttonRows } from '../layout/controls.js';
import { aside, quotation, type Text } from '../layout/text.js';
import { png, type Attachment, type View } from '../layout/view.js';
import { accountOf } from './account.js';
import { endingOf } from './finale.js';

/** Several turns may share a post. Its figures and its board are the last one's. */
export function turnView(match: Match, { news, after, upTo }: TurnPost, say: Say): View {
  const { presenter } = match;
  const { turns, position } = stretchOf(match, after, upTo);
  const last = turns.at(-1);
  const isFirst = after < 0 && !match.rules.result(position);
  const howToOrder = match.destination.personId === null ? 'bot-how-to-order' : 'bot-how-to-order-here';
  const scene = last && last.after === position ? last : stillScene(position);
  return {
    text: [
      ...news.map((item) => line(say(item))),
      ...accountOf(match, turns, say),
      ...(last ? [gap, ...presenter.tally(scene, say)] : []),
      ...(isFirst ? [gap, aside(say(howToOrder))] : []),
      ...lessonText(match, position, say),
    ],
    attachments: [png('board', () => presenter.board(scene, say))],
  };
}

export function boardOf({ presenter, position }: Match, turn: PastTurn | undefined, say: Say): Attachment {
  return png('board', () => presenter.board(turn ?? stillScene(position), say));
}

export function historyView(match: Match, turns: readonly PastTurn[], turn: PastTurn, say: Say): View {
  const index = turns.indexOf(turn);
  const neighbours = [
    { other: turns[index - 1], key: 'bot-earlier' },
    { other: turns[index + 1], key: 'bot-later' },
  ] as const;
  const orders = turn.steps
    .flatMap((step) => step.orders)
    .map((order) => writeOrder(match, turn, order, say));
  return {
    text: [
      aside(say(nameOf(match))),
      ...turnPost(match, turn, turn === turns.at(-1) ? endingOf(match) : null, say),
      ...(orders.length > 0 ? [gap, heading(say('bot-orders')), quotation(orders.join('\n'))] : []),
    ],
    attachments: [boardOf(match, turn, say)],
    controls: buttonRows(
      neighbours.flatMap(({ other, key }) => {
        if (!other) return [];
        const label = say(key, { turn: match.presenter.turnName(other.turn, say) });
        return button(label, action('history', stampOf(match), { turn: other.turn }));
      }),
    ),
  };
}

/** Orders are kept in English. One that today's reader would refuse is shown as it was kept. */
function writeOrder({ rules }: Match, turn: PastTurn, { seat, text }: PlayedOrder, say: Say): string {
  const { order, problems } = rules.read(text, undefined, turn.before, seat);
  const written = order === undefined || problems.length > 0 ? text : rules.write(order, say.language);
  return written.includes('\n') ? `${seat}:\n${written.replace(/^/gm, '  ')}` : `${seat}: ${written}`;
}

function lessonText(match: Match, position: AnyPosition, say: Say): Text {
  const { row, seats, presenter, rules } = match;
  const learner = seats.find((seat) => isHuman(holderOf(match, seat)));
  if (!row.practice || !learner || rules.result(position)) return [];
  return [gap, ...(presenter.lesson?.(position, learner.name, say) ?? [])];
}
