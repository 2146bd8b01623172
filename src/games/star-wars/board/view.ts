import { groupBy, uniq } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import type { Cell } from '../rules/cells.js';
import { eventsOf, type BattleScene } from '../rules/events.js';
import { setUpTurn, type Position } from '../rules/model.js';
import type { Route } from '../rules/route.js';
import { classOf, shownId, type Ship } from '../rules/ships.js';
import { label } from '../text/marks.js';
import { sideOf, type Side } from './sides.js';

/** A ship, or its wreck, with what happened to it in this turn. */
export interface Piece extends Ship {
  readonly seat: Seat;
  readonly side: Side;
  readonly route?: Route;
  readonly hits: number;
  /** Units of shield. */
  readonly repaired: number;
  readonly isNew: boolean;
  readonly isWreck?: boolean;
}

/** The missiles that one ship sends to one cell. */
interface Fire {
  readonly side: Side;
  readonly from: Cell;
  readonly at: Cell;
  readonly missiles: number;
}

/** All that a board shows, whether of a turn that was played or of one that is being ordered. */
export interface View {
  readonly position: Position;
  readonly pieces: readonly Piece[];
  readonly fire: readonly Fire[];
}

export function viewOf(scene: BattleScene): View {
  const { events, after } = scene;
  const fire = eventsOf(events, 'flew').flatMap(({ seat, route, shots }) =>
    shots.map(({ at, missiles }) => ({ side: sideOf(after, seat), from: route.firesFrom, at, missiles })),
  );
  return { position: after, pieces: piecesOf(scene), fire };
}

function piecesOf({ before, events, after }: BattleScene): Piece[] {
  const byShip = groupBy(events, (event) => ('ship' in event ? `${event.ship} ${event.seat}` : ''));

  function pieceOf(seat: Seat, ship: Ship): Piece {
    const own = byShip[`${ship.id} ${seat}`] ?? [];
    return {
      ...ship,
      seat,
      side: sideOf(after, seat),
      route: eventsOf(own, 'flew')[0]?.route,
      hits: sumBy(eventsOf(own, 'hit')[0]?.by ?? [], ({ hits }) => hits),
      repaired: sumBy(eventsOf(own, 'repaired'), (repair) => repair.after - repair.before),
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

/** So that a large fleet leaves room for the others within the alt text's limit. */
const mostNamed = 18;

/** The view in sentences, for alt text. */
export function describe({ position, pieces, fire }: View, say: Say): string[] {
  function listOf(ships: readonly Pick<Piece, 'id' | 'at'>[]): string {
    const named = ships.slice(0, mostNamed).map(({ id, at }) => `${shownId(id, say.language)} ${at}`);
    if (ships.length > mostNamed) named.push(say('wars-board-alt-more', { ships: ships.length - mostNamed }));
    return named.join(', ');
  }

  function lossesOf(seat: Seat): string[] {
    const wrecks = pieces.filter((piece) => piece.isWreck && piece.seat === seat);
    return wrecks.length > 0
      ? [say('wars-board-alt-wrecks', { seat: label(position, seat, say), ships: listOf(wrecks) })]
      : [];
  }

  const targets = uniq(fire.map(({ at }) => at));
  return [
    ...position.fleets.map(({ seat, ships }) =>
      ships.length > 0
        ? say('wars-board-alt-fleet', { seat: label(position, seat, say), ships: listOf(ships) })
        : say('wars-board-alt-no-ships', { seat: label(position, seat, say) }),
    ),
    ...position.fleets.flatMap(({ seat }) => lossesOf(seat)),
    ...(targets.length > 0 ? [say('wars-board-alt-fire', { cells: targets.join(', ') })] : []),
  ];
}
