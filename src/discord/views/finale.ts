import { endingText, replayPictures } from '../../engine/post.js';
import type { GameResult } from '../../engine/rules.js';
import { gap, heading, line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import { animate } from '../../picture/animation.js';
import { writeRecord } from '../../records/record.js';
import type { Match } from '../../table/match.js';
import { stampOf } from '../../table/orders/player-orders.js';
import { isLastGame } from '../../table/results/finish.js';
import { finishesOf, pastTurns, recordOf, type PastTurn } from '../../table/turns/history.js';
import { action } from '../layout/action.js';
import { button, buttonRows } from '../layout/controls.js';
import { aside, type Text } from '../layout/text.js';
import { png, textFile, type Attachment, type View } from '../layout/view.js';

export function finaleView(match: Match, say: Say): View {
  const { row, presenter, position } = match;
  const ending = endingOf(match);
  const turns = pastTurns(match);
  const wasPlayed = turns.some(({ turn, steps }) => turn > 0 && steps.some(({ kind }) => kind === 'move'));
  const rematch = button(say('bot-rematch'), action('rematch', stampOf(match)), 'main');
  return {
    text: [
      ...(ending ? [heading(endingText(ending, say))] : []),
      ...(wasPlayed ? [...presenter.standings(position, say), gap, ...presenter.statistics(turns, say)] : []),
      ...championshipText(match, say),
      gap,
      line(say('bot-seed', { seed: row.seed })),
      aside(say('bot-verify')),
    ],
    attachments: [
      ...(wasPlayed ? [png('chart', () => presenter.chart(turns, say)), replayOf(match, turns, say)] : []),
      recordFile(match),
    ],
    controls: isLastGame(match) ? buttonRows([rematch]) : [],
  };
}

export function endingOf({ row: { ending } }: Match): GameResult | null {
  return ending && { winners: ending.winners, end: ending.by === 'rules' ? undefined : ending.by };
}

export function recordFile(match: Match): Attachment {
  return textFile(`${match.name}-${match.row.id}.yaml`, writeRecord(recordOf(match)));
}

function championshipText(match: Match, say: Say): Text {
  const finishes = match.row.championship ? finishesOf(match) : [];
  if (finishes.length === 0) return [];
  return [gap, ...(match.lobby.championship?.(finishes, isLastGame(match), say) ?? [])];
}

function replayOf(match: Match, turns: readonly PastTurn[], say: Say): Attachment {
  return async (renderer) => ({
    name: 'replay.gif',
    type: 'image/gif',
    alt: say('bot-replay-alt', { turns: turns.filter(({ turn }) => turn > 0).length }),
    data: await animate(renderer, replayPictures(match, turns, say)),
  });
}
