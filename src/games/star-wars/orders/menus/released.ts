// Menus that the first release posted can still be pressed. These are their keys that today's menus do not show.
import { range } from 'es-toolkit/math';
import { topMenu, type Choice } from '../../../../engine/presenter.js';
import { cellAt } from '../../rules/cells.js';
import { findShip, setUpTurn } from '../../rules/model.js';
import type { MenuContext } from './choices.js';
import { offer, shipContext } from './ship-context.js';
import { fleetChoices, newShips, purchases } from './yard.js';

export function releasedChoices(context: MenuContext, topic: string): Choice[] {
  const { position, fleet } = context;
  const [kind = '', about = ''] = topic.split(':');
  const opener = (key: string, opens: string): Choice => ({ key, label: key, opens });
  const columns = (): Choice[] =>
    range(position.options.size).map((column) => opener(`column:${cellAt(column, 0).charAt(0)}`, topic));
  const yard = (): Choice[] => [
    ...purchases(context),
    ...newShips(context).map(({ id, index }) => opener(`new:${index}`, `put:${id}`)),
    opener('page', 'yard:1'),
  ];

  if (kind === 'put') return [...columns(), opener('back', 'yard')];
  if (position.turn === setUpTurn) return [...fleetChoices(context), ...yard()];
  if (kind === 'yard') return [...yard(), opener('back', topMenu)];
  const ship = findShip(fleet, about);
  if (!ship) return [];
  if (kind !== 'ship') return [...columns(), opener('back', `ship:${about}`)];
  const idle = { to: undefined, targets: [], repair: 0 };
  return [
    opener('move', `move:${about}`),
    opener('back', topMenu),
    ...offer(shipContext(context, ship), idle, opener('cancel', topic)),
  ];
}
