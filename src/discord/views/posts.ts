// What is posted in a game's thread: a turn, which the history shows again, the finale, and notices.
import { endingText } from '../../engine/post.js';
import type { Jobs } from '../../jobs/jobs.js';
import { describeError } from '../../jobs/tasks.js';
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
import { resultOf } from '../../table/results/record.js';
import { finishesOf, isLastGame } from '../../table/series/championship.js';
import { wasPlayed, type FoundTurn, type TurnSpan } from '../../table/turns/history.js';
import type { Wiring } from '../channels.js';
import { action } from '../layout/action.js';
import { button, buttonRows, type Button } from '../layout/controls.js';
import { aside, quotation, type Text } from '../layout/text.js';
import { picture, textFile, type Attachment, type View } from '../layout/view.js';

export async function turnView(
  { row, destination }: Match,
  { news, after, upTo }: TurnPost,
  jobs: Jobs,
  say: Say,
): Promise<View> {
  const game = { gameId: row.id, language: say.language };
  const { briefSince, story, lesson, isOver, scene } = await jobs.report({ ...game, after, upTo });
  const howToOrder = destination.personId === null ? 'bot-how-to-order' : 'bot-how-to-order-here';
  const reportsStart = after < 0;
  return {
    text: [
      ...news.map((item) => line(say(item))),
      ...(briefSince === undefined ? [] : [gap, aside(say('bot-in-brief', { first: briefSince }))]),
      ...story,
      ...(reportsStart && !isOver ? [gap, aside(say(howToOrder))] : []),
      ...lesson,
    ],
    attachments: [boardOf(row.id, scene, say)],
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
    attachments: [boardOf(match.row.id, found.span, say)],
    controls: buttonRows([...buttonTo('earlier'), ...buttonTo('later')]),
  };
}

export async function finaleView(match: Match, { jobs, log }: Wiring, say: Say): Promise<View> {
  const { row, presenter, position } = match;
  const game = { gameId: row.id, language: say.language };
  const result = resultOf(match);
  const isPlayed = wasPlayed(match);
  // The result and the seed are posted even if the history proves too much for a job.
  const orNothing = (error: unknown): undefined => {
    log.error({ game: row.id, error: describeError(error) }, 'A part of a finale could not be made');
  };
  const statistics = isPlayed ? await jobs.statistics(game).catch(orNothing) : undefined;
  const record = await jobs.record(game).catch(orNothing);

  const pictures = [
    picture('chart.png', () => jobs.chart(game)),
    picture('replay.gif', () => jobs.replay(game)),
  ];
  const rematch = button(say('bot-rematch'), action('rematch', stampOf(match)), 'main');
  return {
    text: [
      ...(result ? [heading(endingText(result, say))] : []),
      ...(isPlayed ? [...presenter.standings(position, say), gap, ...(statistics ?? [])] : []),
      ...championshipText(match, say),
      gap,
      line(say('bot-seed', { seed: row.seed })),
      ...(record ? [aside(say(record.ok ? 'bot-verify' : record.reason))] : []),
    ],
    attachments: [...(isPlayed ? pictures : []), ...(record?.ok ? [recordFile(match, record.value)] : [])],
    controls: isLastGame(match) ? buttonRows([rematch]) : [],
  };
}

export function recordFile({ name, row }: Match, bytes: Uint8Array): Attachment {
  return textFile(`${name}-${row.id}.yaml`, bytes);
}

function championshipText(match: Match, say: Say): Text {
  const finishes = match.row.championship ? finishesOf(match) : [];
  if (finishes.length === 0) return [];
  return [gap, ...(match.lobby.championship?.(finishes, isLastGame(match), say) ?? [])];
}

export function noticeView(match: Match, { text, invites }: Notice, say: Say): View {
  return { text: [line(say(text))], controls: buttonRows(invites ? buttonsFor(match, invites, say) : []) };
}

function buttonsFor(match: Match, invites: Invitation, say: Say): Button[] {
  const stamp = stampOf(match);
  switch (invites.to) {
    case 'vote':
      return [
        button(say('bot-agree'), action('vote', stamp, { ...invites, answer: 'yes' }), 'yes'),
        button(say('bot-decline'), action('vote', stamp, { ...invites, answer: 'no' })),
      ];
    case 'take-seat':
      return [button(say('bot-take-seat'), action('seat', stamp, invites), 'main')];
    case 'resume':
      return [button(say('bot-resume'), action('resume', stamp), 'main')];
  }
}
