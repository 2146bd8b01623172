import type { Scene } from '../../../engine/presenter.js';
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import type { Picture } from '../../../picture/picture.js';
import { eventsOf, type Event } from '../events.js';
import { sumOf } from '../ledger.js';
import { setUpTurn, type Position } from '../model.js';
import { classOf, type Ship } from '../ships.js';
import { pictureOf } from './picture.js';
import { sideOf } from './sides.js';
import type { Fire, Piece } from './view.js';

type Battle = Scene<Position, Event>;

export function board(scene: Battle, say: Say): Picture {
  return pictureOf(
    {
      title: titleOf(scene, say),
      note: noteOf(scene, say),
      position: scene.after,
      pieces: piecesOf(scene),
      fire: fireOf(scene),
    },
    say,
  );
}

function titleOf({ before, after }: Battle, say: Say): string {
  if (before.turn === setUpTurn) return say('wars-board-set-up');
  return say(after.turn > before.turn ? 'wars-board-turn' : 'wars-board-before-turn', { turn: before.turn });
}

function noteOf({ events, after }: Battle, say: Say): string {
  const [ending] = eventsOf(events, 'ended');
  if (!ending) return say(after.turn === setUpTurn ? 'wars-board-place-fleets' : 'wars-board-game');
  return say(ending.winners.length === 1 ? 'wars-board-winner' : 'wars-board-draw', {
    seats: ending.winners,
  });
}

function piecesOf({ before, events, after }: Battle): Piece[] {
  function pieceOf(seat: Seat, ship: Ship): Piece {
    const own = events.filter((event) => 'ship' in event && event.seat === seat && event.ship === ship.id);
    return {
      ...ship,
      side: sideOf(after, seat),
      route: eventsOf(own, 'flew')[0]?.route,
      hits: sumOf(eventsOf(own, 'hit')[0]?.by ?? [], ({ hits }) => hits),
      repaired: sumOf(eventsOf(own, 'repaired'), (repair) => repair.after - repair.before),
      isNew: before.turn !== setUpTurn && eventsOf(own, 'launched').length > 0,
    };
  }

  const wrecks = eventsOf(events, 'hit')
    .filter(({ wreck }) => wreck)
    .map(({ seat, ship, at }) => ({
      ...pieceOf(seat, { id: ship, class: classOf(ship), at, shields: 0 }),
      isWreck: true,
    }));
  return [...after.fleets.flatMap(({ seat, ships }) => ships.map((ship) => pieceOf(seat, ship))), ...wrecks];
}

function fireOf({ events, after }: Battle): Fire[] {
  return eventsOf(events, 'flew').flatMap(({ seat, route, shots }) =>
    shots.map(({ at, missiles }) => ({ side: sideOf(after, seat), from: route.firesFrom, at, missiles })),
  );
}
