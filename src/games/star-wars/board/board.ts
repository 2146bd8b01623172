import type { Scene } from '../../../engine/presenter.js';
import type { Say } from '../../../language/phrase.js';
import type { Picture } from '../../../picture/picture.js';
import { eventsOf, type Event } from '../rules/events.js';
import { setUpTurn, type Position } from '../rules/model.js';
import { pictureOf } from './picture.js';
import { drawnName } from './sides.js';
import { viewOf } from './view.js';

export function board(scene: Scene<Position, Event>, say: Say): Picture {
  return pictureOf(viewOf(scene, titleOf(scene, say), noteOf(scene, say)), say);
}

function titleOf({ before, after }: Scene<Position, Event>, say: Say): string {
  if (before.turn === setUpTurn) return say('wars-board-set-up');
  return say(after.turn > before.turn ? 'wars-board-turn' : 'wars-board-before-turn', { turn: before.turn });
}

function noteOf({ events, after }: Scene<Position, Event>, say: Say): string {
  const [ending] = eventsOf(events, 'ended');
  if (!ending) return say(after.turn === setUpTurn ? 'wars-board-place-fleets' : 'wars-board-game');
  return say(ending.winners.length === 1 ? 'wars-board-winner' : 'wars-board-draw', {
    seats: ending.winners.map((seat) => drawnName(after, seat, say)),
  });
}
