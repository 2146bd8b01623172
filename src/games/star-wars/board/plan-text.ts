import type { Say } from '../../../language/phrase.js';
import { isInZone, salvoName, zoneName, type Cell } from '../rules/cells.js';
import { shownId } from '../rules/ships.js';
import { label } from '../text/marks.js';
import { areaAround } from './framing.js';
import type { Danger, Focus, Plan } from './plan.js';
import { describe } from './view.js';

/** So that every question is answered within the alt text's limit. */
const mostListed = 12;

/** A private picture in sentences, for alt text. */
export function describePlan(plan: Plan, say: Say): string[] {
  const { focus, missiles, pieces, seat, enemies } = plan;
  const aimed = [...missiles].map((salvo) => salvoName([salvo]));
  const fire = aimed.length > 0 ? [say('wars-board-alt-fire', { cells: listOf(aimed, say) })] : [];
  if (focus) return [...describeFocus(plan, focus, say), ...fire];

  const exposed = pieces
    .filter((piece) => piece.seat === seat && !piece.isNew && plan.dangerAt(piece.at) !== 'safe')
    .map(({ id }) => shownId(id, say.language));
  const danger = enemies.length > 0 ? [say('wars-board-alt-exposed', { ships: listOf(exposed, say) })] : [];
  return [...danger, ...describe({ ...plan, fire: [] }, say), ...fire];
}

function describeFocus(plan: Plan, { task, cells }: Focus, say: Say): string[] {
  if (cells.length === 0) return [say('wars-board-alt-no-targets')];
  const comers = plan.enemies
    .filter(({ ends }) => cells.some((cell) => isInZone(cell, ends)))
    .map(({ seat, ship, ends }) => {
      return `${label(plan.position, seat, say)} ${shownId(ship.id, say.language)} ${zoneName(ends)}`;
    });
  const cellsThatAre = (danger: Danger): Cell[] => cells.filter((cell) => plan.dangerAt(cell) === danger);
  return [
    say(`wars-board-alt-can-${task}`, { area: zoneName(areaAround(cells)) }),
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
