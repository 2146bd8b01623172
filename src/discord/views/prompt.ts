// The foot of a turn's post, which says who is awaited and is edited as they become ready.
import { line } from '../../language/passage.js';
import { mention, type Say } from '../../language/phrase.js';
import type { Match } from '../../table/match.js';
import { stampOf } from '../../table/orders/player-orders.js';
import { sharedMenus, type SharedMenu } from '../../table/orders/presses.js';
import { awaitedSeats, holdersOf, idsOf, isAway, waitingPeople } from '../../table/players.js';
import { deadlineOf } from '../../table/turns/prompts.js';
import { action, type Action } from '../layout/action.js';
import { button, buttonRows, itemButton, menuRows, most, type Button, type Row } from '../layout/controls.js';
import type { View } from '../layout/view.js';
import { namesOf, seatUp, upText } from './names.js';
import { itemsOf } from './order-controls.js';

/** A button has room for so much of its seats' names, before its own label. */
const longestNames = 20;

/** More characters than any of the game's calls takes. */
export function promptRoom({ players }: Match): number {
  return 300 + 25 * players.length;
}

export function promptView(match: Match, say: Say): View {
  const { row, presenter, now } = match;
  const isPaused = row.status === 'paused';
  const groups = isPaused ? [] : sharedMenus(match);
  const shared = sharedRows(match, groups, say);
  const style = shared.length > 0 ? 'plain' : 'main';
  const myOrders = button(say('bot-my-orders'), action('desk', stampOf(match)), style);
  if (isPaused) return { text: [line(say('bot-prompt-paused'))], controls: buttonRows([myOrders]) };

  const turn = presenter.turnName(row.turn, say);
  const deadline = deadlineOf(match, now);
  const waiting = idsOf(waitingPeople(match));
  // One who has left the choice to the computer is shown as ready, since that too is an order.
  const asked = holdersOf(match, awaitedSeats(match)).filter((one) => !one.resigned && !isAway(one));
  const ready = idsOf(asked).filter((id) => !waiting.includes(id));
  const lines = [
    deadline === undefined
      ? say('bot-prompt-open', { turn })
      : say('bot-prompt-closes', { turn, deadline: mention.moment(deadline) }),
    ...(waiting.length > 0 ? [say('bot-prompt-waiting', { people: waiting.map(mention.person) })] : []),
    ...(ready.length > 0 ? [say('bot-prompt-ready', { people: ready.map(mention.person) })] : []),
    ...(groups.length > 0 && shared.length === 0 ? [say('bot-prompt-own-buttons')] : []),
  ];
  return {
    text: [...lines.map((text) => line(text)), ...upText(match, say)],
    controls: [...shared, ...buttonRows([myOrders, ...managersButtons(match, say)])],
  };
}

/** One person who holds every seat may leave a round, or all of them, to the computer. */
function managersButtons(match: Match, say: Say): Button[] {
  if (match.players.length > 1 || !match.rules.plans) return [];
  const stamp = stampOf(match);
  return [
    button(say('bot-play-turn'), action('autopilot', stamp, { span: 'this-turn' }), 'yes'),
    button(say('bot-play-out'), action('autopilot', stamp, { span: 'always' })),
  ];
}

/**
 * Buttons, or else a menu for each group of seats, so long as everyone can find their own name. Where
 * neither fits, My orders shows each player their own buttons.
 */
function sharedRows(match: Match, groups: readonly SharedMenu[], say: Say): Row[] {
  const isOne = groups.length === 1;
  const actionOf = ({ seats }: SharedMenu): Action =>
    action('shared', stampOf(match), { seat: seats[0].number });
  const fits = (rows: readonly Row[], longest: number): boolean =>
    rows.length < most.rows && (isOne || groups.every(({ seats }) => namesOf(seats).length <= longest));

  const buttons = groups.flatMap((group) =>
    buttonRows(
      itemsOf(group.menu).map(({ value, label: what }) => {
        const isPlain = isOne && !seatUp(match);
        const label = isPlain ? what : say('bot-whose', { who: shortened(namesOf(group.seats)), what });
        return itemButton(actionOf(group), { value, label }, 'main');
      }),
    ),
  );
  if (fits(buttons, longestNames)) return buttons;
  const menus = groups.flatMap((group) =>
    menuRows(namesOf(group.seats), actionOf(group), itemsOf(group.menu)),
  );
  return fits(menus, most.item) ? menus : [];
}

/** The end of a name is kept, as it is what tells a team's cars apart. */
function shortened(names: string): string {
  const letters = Array.from(names);
  return letters.length > longestNames
    ? [...letters.slice(0, longestNames - 4), '…', ...letters.slice(-3)].join('')
    : names;
}
