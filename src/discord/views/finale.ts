import { endingText, replayPictures } from '../../engine/post.js';
import { gap, heading, line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import { animate } from '../../picture/animation.js';
import { writeRecord } from '../../records/record.js';
import type { Ending } from '../../records/replay.js';
import type { Sitting } from '../../table/match.js';
import { stampOf } from '../../table/orders/player-orders.js';
import { isLastGame } from '../../table/results/finish.js';
import { finishesOf, pastTurns, recordOf, type PastTurn } from '../../table/turns/history.js';
import { action } from '../layout/action.js';
import { button, buttonRows } from '../layout/controls.js';
import { aside, type Text } from '../layout/text.js';
import { png, textFile, type Attachment, type View } from '../layout/view.js';

export function finaleView(sitting: Sitting, say: Say): View {
  const { game, presenter, position } = sitting;
  const ending = endingOf(sitting);
  const turns = pastTurns(sitting);
  const wasPlayed = turns.some(({ turn, steps }) => turn > 0 && steps.some(({ kind }) => kind === 'move'));
  const rematch = button(say('bot-rematch'), action('rematch', stampOf(sitting)), 'main');
  return {
    text: [
      ...(ending ? [heading(endingText(ending, say))] : []),
      ...(wasPlayed ? [...presenter.standings(position, say), gap, ...presenter.statistics(turns, say)] : []),
      ...championshipText(sitting, say),
      gap,
      line(say('bot-seed', { seed: game.seed })),
      aside(say('bot-verify')),
    ],
    attachments: [
      ...(wasPlayed ? [png('chart', () => presenter.chart(turns, say)), replayOf(sitting, turns, say)] : []),
      recordFile(sitting),
    ],
    controls: isLastGame(sitting) ? buttonRows([rematch]) : [],
  };
}

export function endingOf({ game: { ending } }: Sitting): Ending | null {
  return ending && { winners: ending.winners, end: ending.by === 'rules' ? undefined : ending.by };
}

export function recordFile(sitting: Sitting): Attachment {
  return textFile(`${sitting.name}-${sitting.game.id}.yaml`, writeRecord(recordOf(sitting)));
}

function championshipText(sitting: Sitting, say: Say): Text {
  const finishes = sitting.game.championship ? finishesOf(sitting) : [];
  if (finishes.length === 0) return [];
  return [gap, ...(sitting.lobby.championship?.(finishes, isLastGame(sitting), say) ?? [])];
}

function replayOf(sitting: Sitting, turns: readonly PastTurn[], say: Say): Attachment {
  return async (renderer) => ({
    name: 'replay.gif',
    type: 'image/gif',
    alt: say('bot-replay-alt', { turns: turns.filter(({ turn }) => turn > 0).length }),
    data: await animate(renderer, replayPictures(sitting, turns, say)),
  });
}
