import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import type { Picture } from '../../../picture/picture.js';
import { costOf, totalOf } from '../ledger.js';
import { endCellOf, fleetOf, setUpTurn, type Fleet, type Order, type Position } from '../model.js';
import { placeBeside, placeInZone } from '../placing.js';
import { salvoOf, shortestRoute } from '../route.js';
import { shipId, type Ship } from '../ships.js';
import { pictureOf } from './picture.js';
import { sideOf } from './sides.js';
import type { Fire, Piece } from './view.js';

/** The board as one seat's order would leave it if nobody else moved and no missile hit. */
export function preview(position: Position, seat: Seat, order: Order, say: Say): Picture {
  const own = fleetOf(position, seat);
  const flown = own.ships.map((ship) => carryOut(position, seat, ship, order));
  const moved = flown.map(({ piece }) => piece);
  const isSetUp = position.turn === setUpTurn;
  const launched = newShips(position, own, moved, order).map((ship) => ({
    ...ship,
    side: sideOf(position, seat),
    isNew: !isSetUp,
  }));
  const planned = {
    ...own,
    ships: [...moved, ...launched],
    budget: own.budget - totalOf(costOf(position, seat, order)),
  };
  return pictureOf(
    {
      title: say(isSetUp ? 'wars-board-preview-set-up' : 'wars-board-preview-turn', { turn: position.turn }),
      note: say('wars-board-preview-note', { seat }),
      position: { ...position, fleets: position.fleets.map((fleet) => (fleet === own ? planned : fleet)) },
      pieces: position.fleets.flatMap((fleet) =>
        fleet === own
          ? planned.ships
          : fleet.ships.map((ship) => ({ ...ship, side: sideOf(position, fleet.seat) })),
      ),
      fire: flown.flatMap(({ fire }) => fire),
    },
    say,
  );
}

function carryOut(position: Position, seat: Seat, ship: Ship, order: Order): { piece: Piece; fire: Fire[] } {
  const side = sideOf(position, seat);
  const sortie = order.sorties.find((each) => each.ship === ship.id);
  const route = sortie && shortestRoute(ship, sortie, position.options);
  const repaired = order.repairs.find((repair) => repair.ship === ship.id)?.units ?? 0;
  return {
    piece: { ...ship, at: endCellOf(ship, order), shields: ship.shields + repaired, side, route, repaired },
    fire: salvoOf(sortie?.targets ?? []).map((shot) => ({
      ...shot,
      side,
      from: route?.firesFrom ?? ship.at,
    })),
  };
}

function newShips({ options }: Position, fleet: Fleet, moved: readonly Ship[], { builds }: Order): Ship[] {
  const built = { ...fleet.built };
  const taken = [...moved.map(({ at }) => at), ...builds.flatMap(({ on }) => on ?? [])];
  return builds.map((build) => {
    const station = moved.find(({ id }) => id === build.station);
    const at =
      build.on ??
      (station ? placeBeside(station.at, taken, options.size) : placeInZone(fleet.zone, taken, options.size));
    if (build.on === undefined) taken.push(at);
    const { shields } = options.classes[build.class];
    return { id: shipId(build.class, ++built[build.class]), class: build.class, at, shields };
  });
}
