// The controls of a menu whose choices are whole orders.
import { partition } from 'es-toolkit';
import type { Choice } from '../../engine/presenter.js';
import type { Say } from '../../language/phrase.js';
import type { Action } from '../layout/action.js';
import { buttonRows, itemButton, menuRows, type Row } from '../layout/controls.js';

/** A button for each usual choice, and one menu for the rare ones. `who` says whose they are, if that is in doubt. */
export function wholeOrderRows(choices: readonly Choice[], does: Action, say: Say, who?: string): Row[] {
  const whose = (what: string): string => (who === undefined ? what : say('bot-whose', { who, what }));
  const [rare, usual] = partition(choices, ({ isRare }) => isRare === true);
  return [
    ...buttonRows(
      usual.map(({ key, label }) => itemButton(does, { value: key, label: whose(label) }, 'main')),
    ),
    ...menuRows(
      whose(say('bot-other-choices')),
      does,
      rare.map(({ key, label }) => ({ value: key, label })),
    ),
  ];
}
