// The host's private panel for changing a lobby's rules.
import type { Setting } from '../../engine/lobby.js';
import { heading } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import { limits } from '../../table/limits.js';
import { termOf, writeTerms } from '../../table/lobby/terms.js';
import type { Match } from '../../table/match.js';
import { stampOf } from '../../table/orders/player-orders.js';
import { action } from '../layout/action.js';
import { button, buttonRows, form, menuRows, most, type Form, type Row } from '../layout/controls.js';
import type { View } from '../layout/view.js';
import { itemOf, rulesInForce } from './lobby.js';

/** `open` names the setting whose values are on offer. */
export function houseRulesView(match: Match, open: string | undefined, say: Say): View {
  const { lobby } = match;
  const stamp = stampOf(match);
  const presets = lobby.presets.map(({ name, label }) => ({ value: name, label: say(label) }));
  const settings = lobby.settings.filter(({ offers }) => offers.length > 0);
  const items = settings.map(({ name, label }) => ({
    value: name,
    label: say(label),
    chosen: name === open,
  }));
  const menus = [
    ...menuRows(say('bot-choose-preset'), action('preset', stamp), presets),
    ...menuRows(say('bot-choose-setting'), action('terms', stamp), items),
    ...settings.filter(({ name }) => name === open).flatMap((setting) => valueRows(match, setting, say)),
  ];
  return {
    text: [heading(say('bot-house-rules')), ...rulesInForce(match, say)],
    controls: [
      ...menus.slice(1 - most.rows),
      ...buttonRows([button(say('bot-type-rules'), action('type-terms', stamp))]),
    ],
  };
}

export function houseRulesForm(match: Match, say: Say): Form {
  return form(say('bot-house-rules'), action('typed-terms', stampOf(match)), [
    {
      label: say('bot-field-deadline'),
      value: '',
      example: say('bot-field-deadline-example'),
      longest: 100,
      oneLine: true,
    },
    {
      label: say('bot-field-rules'),
      value: writeTerms(match, match.row.terms, say),
      example: say('bot-field-rules-example'),
      longest: limits.orderLength,
    },
  ]);
}

function valueRows(match: Match, { name, label, offers, list }: Setting, say: Say): Row[] {
  const present: unknown[] = [termOf(match.row.terms, name)].flat();
  const items = offers.map((offer) => ({ ...itemOf(offer, say), chosen: present.includes(offer.value) }));
  return menuRows(say(label), action('term', stampOf(match), { name }), items, list);
}
