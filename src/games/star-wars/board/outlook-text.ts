import type { Say } from '../../../language/phrase.js';
import { boundsOf, isInZone, salvoName, zoneName, type Cell } from '../rules/cells.js';
import { shownId } from '../rules/ships.js';
import { label } from '../text/marks.js';
import type { Danger, Focus, Outlook } from './outlook.js';
import { describe } from './view.js';

/** So that every question is answered within the alt text's limit. */
const mostListed = 12;

/** A private picture in sentences, for alt text. */
export function describeOutlook(outlook: Outlook, say: Say): string[] {
  const { focus, missiles, pieces, seat, enemies } = outlook;
  const aimed = [...missiles].map((salvo) => salvoName([salvo]));
  const fire = aimed.length > 0 ? [say('wars-board-alt-fire', { cells: listOf(aimed, say) })] : [];
  if (focus) return [...describeFocus(outlook, focus, say), ...fire];

  const exposed = pieces
    .filter((piece) => piece.seat === seat && !piece.isNew && outlook.dangerAt(piece.at) !== 'safe')
    .map(({ id }) => shownId(id, say.language));
  const danger = enemies.length > 0 ? [say('wars-board-alt-exposed', { ships: listOf(exposed, say) })] : [];
  return [...danger, ...describe({ ...outlook, fire: [] }, say), ...fire];
}

function describeFocus(outlook: Outlook, { task, cells }: Focus, say: Say): string[] {
  if (cells.length === 0) return [say('wars-board-alt-no-targets')];
  const comers = outlook.enemies
    .filter(({ ends }) => cells.some((cell) => isInZone(cell, ends)))
    .map(({ seat, ship, ends }) => {
      return `${label(outlook.position, seat, say)} ${shownId(ship.id, say.language)} ${zoneName(ends)}`;
    });
  const cellsThatAre = (danger: Danger): Cell[] => cells.filter((cell) => outlook.dangerAt(cell) === danger);
  return [
    say(`wars-board-alt-can-${task}`, { area: zoneName(boundsOf(cells)) }),
    say('wars-board-alt-safe', { cells: listOf(cellsThatAre('safe'), say) }),
    ...(task === 'move'
      ? [say('wars-board-alt-deadly', { cells: listOf(cellsThatAre('deadly'), say) })]
      : []),
    say('wars-board-alt-comers', { ships: listOf(comers, say) }),
  ];
}

function listOf(items: readonly string[], say: Say): string {
  const more = items.length - mostListed;
  const rest = more > 0 ? [say('wars-board-alt-more', { ships: more })] : [];
  return [...items.slice(0, mostListed), ...rest].join(', ') || say('wars-board-alt-none');
}
