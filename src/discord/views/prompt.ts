// The foot of a turn's post, which says who is awaited and is edited as they become ready.
import { sumBy } from 'es-toolkit';
import { escapeMarkdown, line } from '../../language/passage.js';
import { mention, type Say } from '../../language/phrase.js';
import { stampOf, type Match } from '../../table/match.js';
import {
  dilemmas,
  publicStatus,
  seatUp,
  sharedMenus,
  type MenuGroup,
  type SharedMenu,
} from '../../table/orders/public-status.js';
import { dilemmaOf, offersSafe } from '../../table/orders/safe.js';
import { awaitedOnHoliday, deadlineOf } from '../../table/turns/clock.js';
import { action, type Action } from '../layout/action.js';
import { button, buttonRows, menuRows, most, type Button, type Row } from '../layout/controls.js';
import { aside, type Text } from '../layout/text.js';
import type { View } from '../layout/view.js';
import { namesOf, upText } from './names.js';
import { itemsOf } from './order-controls.js';
import { votesButton, votesInBrief } from './votes.js';
import { wholeOrderRows } from './whole-orders.js';

/** How much of its seats' names a button has room for, before its own label. */
const longestNames = 20;

/** With more controls than this, a phone no longer shows the board above them. */
const mostControls = 6;

/** A phone cuts off the rest of a button's label, which is where its risk is. */
const longestLabel = 36;

/** So many characters of a prompt may go to saying what its players have to weigh. */
const roomForDilemmas = 240;

/** With the comma that follows it. */
const longestMention = 25;

/** More characters than the game's prompt takes, whoever is awaited. Several open votes may be cut short. */
export function promptRoom(match: Match): number {
  const { players } = match;
  return (
    450 +
    (offersSafe(match) ? roomForDilemmas : 0) +
    sumBy(players, ({ name }) => Math.max(longestMention, escapeMarkdown(name).length + 3))
  );
}

export function promptView(match: Match, say: Say, votes = votesInBrief(match, say)): View {
  const { row } = match;
  const isPaused = row.status === 'paused';
  const groups = isPaused ? [] : sharedMenus(match);
  const shared = sharedRows(match, groups, say);
  const style = shared.length > 0 ? 'plain' : 'main';
  const buttons = [
    button(say('bot-my-orders'), action('desk', stampOf(match)), style),
    ...votesButton(match, say('bot-vote')),
  ];
  if (isPaused) return { text: [line(describePause(match, say)), ...votes], controls: buttonRows(buttons) };

  const { waiting, ready, offersAutopilot } = publicStatus(match);
  const safe = button(say('bot-safe-on'), action('safe', stampOf(match), { wanted: 'on' }));
  const lines = [
    describeClock(match, say),
    ...(waiting.length > 0 ? [say('bot-prompt-waiting', { people: waiting.map(mention.person) })] : []),
    ...(ready.length > 0 ? [say('bot-prompt-ready', { people: ready.map(mention.person) })] : []),
    ...(groups.length > 0 && shared.length === 0 ? [say('bot-prompt-own-buttons')] : []),
  ];
  return {
    text: [...lines.map((text) => line(text)), ...upText(match, say), ...dilemmaText(match, say), ...votes],
    controls: [
      ...shared,
      ...buttonRows([
        ...buttons,
        ...(offersSafe(match) ? [safe] : []),
        ...(offersAutopilot ? autopilotButtons(match, say) : []),
      ]),
    ],
  };
}

/** Where there are too many to tell, each player finds their own in My orders. */
function dilemmaText(match: Match, say: Say): Text {
  const lines = dilemmas(match).map(({ seats, what }) => say('bot-whose', { who: namesOf(seats), what }));
  const length = sumBy(lines, (text) => `-# ${escapeMarkdown(text)}\n`.length);
  return length <= roomForDilemmas ? lines.map((text) => aside(text)) : [];
}

function describePause({ timers }: Match, say: Say): string {
  const until = timers.get('resume');
  return until === undefined
    ? say('bot-prompt-paused')
    : say('bot-prompt-paused-until', { until: mention.moment(until) });
}

function describeClock(match: Match, say: Say): string {
  const { row, presenter, now } = match;
  const turn = presenter.turnName(row.turn, say);
  const deadline = deadlineOf(match, now);
  if (deadline !== undefined) return say('bot-prompt-closes', { turn, deadline: mention.moment(deadline) });
  const returns = awaitedOnHoliday(match).flatMap(({ holiday }) => holiday?.until ?? []);
  if (returns.length > 0)
    return say('bot-prompt-holiday', { turn, until: mention.moment(Math.max(...returns)) });
  return say(row.overdue ? 'bot-prompt-overdue' : 'bot-prompt-open', { turn });
}

function autopilotButtons(match: Match, say: Say): Button[] {
  const stamp = stampOf(match);
  return [
    button(say('bot-play-turn'), action('autopilot', stamp, { span: 'this-turn' }), 'yes'),
    button(say('bot-play-out'), action('autopilot', stamp, { span: 'always' })),
  ];
}

/**
 * Buttons with each seat's own prospects if a phone can show them, or else plain ones, or else a menu for each group
 * of seats, so long as everyone can find their own name. Where none fits, My orders shows each player their buttons.
 */
function sharedRows(match: Match, groups: readonly MenuGroup[], say: Say): Row[] {
  const actionOf = ({ seats }: SharedMenu): Action =>
    action('shared', stampOf(match), { seat: seats[0].number });
  const hasDilemma = groups.some(({ seats }) => seats.some((seat) => dilemmaOf(match, seat)));
  const fits = (shown: readonly SharedMenu[], longest: number): boolean =>
    shown.length === 1 || shown.every(({ seats }) => namesOf(seats).length <= longest);
  const asButtons = (shown: readonly SharedMenu[]): Row[] | undefined => {
    const isNamed = shown.length > 1 || seatUp(match) !== undefined;
    const rows = shown.flatMap((group) => {
      const who = isNamed ? shortened(namesOf(group.seats)) : undefined;
      return wholeOrderRows(group.menu.choices, actionOf(group), say, who);
    });
    const controls = rows.flatMap(({ components }) => [...components]);
    const mustShowAll = shown.length > 1 || (isNamed && hasDilemma);
    const isCutOff =
      mustShowAll && controls.some((one) => 'label' in one && (one.label ?? '').length > longestLabel);
    const isCrowded = rows.length >= most.rows || controls.length > mostControls;
    return fits(shown, longestNames) && !isCutOff && !isCrowded ? rows : undefined;
  };
  const asMenus = (shown: readonly SharedMenu[]): Row[] | undefined => {
    const rows = shown.flatMap((group) =>
      menuRows(namesOf(group.seats), actionOf(group), itemsOf(group.menu)),
    );
    return fits(shown, most.item) && rows.length < most.rows ? rows : undefined;
  };

  const parts = groups.flatMap((group) => group.parts);
  // Plain buttons save a tap, but would hide the risk that someone has to weigh.
  return (
    asButtons(parts) ??
    (hasDilemma ? undefined : asButtons(groups)) ??
    asMenus(parts) ??
    asButtons(groups) ??
    asMenus(groups) ??
    []
  );
}

/** The end of a name is kept, as it is what tells a team's cars apart. */
function shortened(names: string): string {
  const letters = Array.from(names);
  return letters.length > longestNames
    ? [...letters.slice(0, longestNames - 4), '…', ...letters.slice(-3)].join('')
    : names;
}
