// A lobby's post, and the host's private panel for changing its rules.
import type { Capacity, Offer, Setting } from '../../engine/lobby.js';
import { gap, heading, line } from '../../language/passage.js';
import { mention, type Say } from '../../language/phrase.js';
import { limits } from '../../table/limits.js';
import { termOf, writeTerms } from '../../table/lobby/terms.js';
import { nameOf, stampOf, type Match, type PlayerIn } from '../../table/match.js';
import { isHuman } from '../../table/players.js';
import { describeSchedule, describeTimeFor } from '../../table/turns/schedule.js';
import { action } from '../layout/action.js';
import {
  button,
  buttonRows,
  form,
  menuRows,
  most,
  type Form,
  type Item,
  type Row,
} from '../layout/controls.js';
import { aside, type Text } from '../layout/text.js';
import type { View } from '../layout/view.js';
import { hostText } from './names.js';

/** Once the lobby has closed, it shows what was agreed and has no buttons. */
export function lobbyView(match: Match, say: Say): View {
  const { row, lobby, players } = match;
  const capacity = lobby.check(row.terms);
  const isOpen = row.status === 'lobby' && capacity.ok;
  return {
    text: [
      heading(say(nameOf(match))),
      ...hostText(match, say, line),
      line(say('bot-players', { count: players.length })),
      ...players.map((player) => line(`• ${describePlayer(match, player, say)}`)),
      gap,
      ...rulesInForce(match, say),
      ...(isOpen ? [aside(say('bot-lobby-hint', { ...capacity.value }))] : []),
    ],
    controls: isOpen ? lobbyControls(match, capacity.value, say) : [],
  };
}

export function rulesInForce(match: Match, say: Say): Text {
  const { row, lobby, players } = match;
  return [
    line(say('bot-schedule', { schedule: describeSchedule(row.schedule) })),
    ...lengthText(match, say),
    ...lobby.describe(row.terms, players, say),
  ];
}

function lengthText({ row, lobby, players }: Match, say: Say): Text {
  const length = lobby.usualLength?.(row.terms, players);
  const capacity = lobby.check(row.terms);
  if (!length || !capacity.ok) return [];
  const { inTurns, deadlines, isForEach } = length;
  // The computer keeps nobody waiting, and the places that must still be filled are taken to be people's.
  const people = players.filter(isHuman).length + Math.max(0, capacity.value.least - players.length);
  const time = people > 0 && describeTimeFor(deadlines * (isForEach ? people : 1), row.schedule);
  return [line(time ? say('bot-length', { inTurns, time }) : say(inTurns))];
}

function itemOf({ value, label }: Offer, say: Say): Item {
  return { value: String(value), label: label ? say(label) : String(value) };
}

function describePlayer(match: Match, player: PlayerIn<Match>, say: Say): string {
  const who = player.personId === null ? player.name : say(mention.person(player.personId));
  const picked = picksIn(match).flatMap(({ name, offers }) =>
    offers
      .filter(({ value }) => String(value) === player.picks[name])
      .map((offer) => itemOf(offer, say).label),
  );
  return [who, ...picked, ...(player.reserved ? [say('bot-reserved')] : [])].join(' · ');
}

function lobbyControls(match: Match, capacity: Capacity, say: Say): Row[] {
  const stamp = stampOf(match);
  const picks = picksIn(match).flatMap(({ name, label, offers }) =>
    menuRows(
      say(label),
      action('pick', stamp, { name }),
      offers.map((offer) => itemOf(offer, say)),
    ),
  );
  const isAlone = match.destination.personId !== null && match.players.some(isHuman);
  const computers = [
    button(say('bot-add-computer'), action('computer', stamp, { level: 'hard' })),
    button(say('bot-add-easy-computer'), action('computer', stamp, { level: 'easy' })),
  ];
  return [
    ...buttonRows([
      ...(isAlone ? [] : [button(say('bot-join'), action('join', stamp), 'main')]),
      button(say('bot-leave'), action('leave', stamp)),
      button(say('bot-start'), action('start', stamp), 'yes'),
    ]),
    ...buttonRows([
      ...(capacity.most > 1 ? computers : []),
      button(say('bot-house-rules'), action('terms', stamp)),
    ]),
    ...picks,
  ].slice(0, most.rows);
}

function picksIn({ lobby, row }: Match): readonly Setting[] {
  return lobby.picks?.(row.terms) ?? [];
}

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
