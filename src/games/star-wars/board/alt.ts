import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { altText } from '../../../picture/alt.js';
import { shownId } from '../rules/ships.js';
import type { Piece, View } from './view.js';

/** So that a large fleet leaves room for the others within the alt text's limit. */
const mostNamed = 18;

export function altOf({ title, note, position, pieces, fire }: View, say: Say): string {
  function listOf(ships: readonly Pick<Piece, 'id' | 'at'>[]): string {
    const named = ships.slice(0, mostNamed).map(({ id, at }) => `${shownId(id, say.language)} ${at}`);
    if (ships.length > mostNamed) named.push(say('wars-board-alt-more', { ships: ships.length - mostNamed }));
    return named.join(', ');
  }

  function lossesOf(seat: Seat): string[] {
    const wrecks = pieces.filter((piece) => piece.isWreck && piece.seat === seat);
    return wrecks.length > 0 ? [say('wars-board-alt-wrecks', { seat, ships: listOf(wrecks) })] : [];
  }

  const targets = [...new Set(fire.map(({ at }) => at))];
  return altText([
    say('wars-board-alt', { title, note, size: position.options.size }),
    ...position.fleets.map(({ seat, ships }) =>
      ships.length > 0
        ? say('wars-board-alt-fleet', { seat, ships: listOf(ships) })
        : say('wars-board-alt-no-ships', { seat }),
    ),
    ...position.fleets.flatMap(({ seat }) => lossesOf(seat)),
    ...(targets.length > 0 ? [say('wars-board-alt-fire', { cells: targets.join(', ') })] : []),
  ]);
}
