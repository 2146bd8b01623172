// What is posted in a game's thread: a turn, which the history shows again, and notices.
import { commitmentTo } from '../../engine/dice.js';
import type { Jobs } from '../../jobs/jobs.js';
import { gap, heading, line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import {
  nameOf,
  stampOf,
  type Invitation,
  type Match,
  type Notice,
  type TurnPost,
} from '../../table/match.js';
import { offersSafe } from '../../table/orders/safe.js';
import { isInviting } from '../../table/posts/outbox.js';
import type { FoundTurn, TurnSpan } from '../../table/turns/history.js';
import { action } from '../layout/action.js';
import { button, buttonRows, type Button } from '../layout/controls.js';
import { aside, quotation } from '../layout/text.js';
import { picture, type Attachment, type View } from '../layout/view.js';
import { lessonText } from './lesson.js';
import { voteButtons } from './votes.js';

export async function turnView(
  match: Match,
  { news, after, upTo }: TurnPost,
  jobs: Jobs,
  say: Say,
): Promise<View> {
  const { row, destination, isDiceless } = match;
  const game = { gameId: row.id, language: say.language };
  const { briefSince, story, lesson, isOver, scene } = await jobs.report({ ...game, after, upTo });
  const isInThread = destination.personId === null;
  const howToOrder = isInThread ? 'bot-how-to-order' : 'bot-how-to-order-here';
  const reportsStart = after < 0;
  // The news of the start gives the seed's hash, which is worth only a footnote where no dice are rolled.
  const start = isDiceless && news.find(({ key }) => key === 'table-started');
  return {
    text: [
      ...news.map((item) => line(item === start ? say('bot-started') : say(item))),
      ...(briefSince === undefined ? [] : [gap, aside(say('bot-in-brief', { first: briefSince }))]),
      ...story,
      ...(reportsStart && !isOver ? [gap, aside(say(howToOrder))] : []),
      ...(reportsStart && !isOver && offersSafe(match) ? [aside(say('bot-safe-hint'))] : []),
      ...(start ? [aside(say('bot-lot-hash', { hash: commitmentTo(row.seed) }))] : []),
      ...(lesson ? lessonText(lesson, isInThread, say) : []),
    ],
    picture: boardOf(row.id, scene, say),
  };
}

export function boardOf(gameId: number, of: TurnSpan | number, { language }: Say): Attachment {
  return picture('board.png', (jobs) => jobs.board({ gameId, language, of }));
}

export async function historyView(match: Match, found: FoundTurn, jobs: Jobs, say: Say): Promise<View> {
  const { story, orders } = await jobs.retell({ gameId: match.row.id, language: say.language, ...found });
  const buttonTo = (side: 'earlier' | 'later'): Button[] => {
    const turn = found[side];
    if (turn === undefined) return [];
    const label = say(`bot-${side}`, { turn: match.presenter.turnName(turn, say) });
    return [button(label, action('history', stampOf(match), { turn }))];
  };
  return {
    text: [
      aside(say(nameOf(match))),
      ...story,
      ...(orders.length > 0 ? [gap, heading(say('bot-orders')), quotation(orders.join('\n'))] : []),
    ],
    picture: boardOf(match.row.id, found.span, say),
    controls: buttonRows([...buttonTo('earlier'), ...buttonTo('later')]),
  };
}

export function noticeView(match: Match, { text, invites }: Notice, say: Say): View {
  const buttons = invites && isInviting(match, invites) ? buttonsFor(match, invites, say) : [];
  return { text: [line(say(text))], controls: buttonRows(buttons) };
}

function buttonsFor(match: Match, invites: Invitation, say: Say): Button[] {
  const stamp = stampOf(match);
  switch (invites.to) {
    case 'vote':
      return voteButtons(match, invites, say);
    case 'take-seat':
      return [button(say('bot-take-seat'), action('seat', stamp, invites), 'main')];
    case 'resume':
      return [button(say('bot-resume'), action('resume', stamp), 'main')];
  }
}
