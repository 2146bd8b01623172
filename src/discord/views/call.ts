// The foot of a turn's post, which says who is awaited and is edited as they become ready.
import { line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import { deadlineOf } from '../../table/calls.js';
import { awaitedSeats, holdersOf, idsOf, isComputers, waitingPeople } from '../../table/holders.js';
import { shownAs } from '../../table/notices.js';
import { stampOf } from '../../table/orders.js';
import { sharedMenus, type SharedMenu } from '../../table/presses.js';
import type { Sitting } from '../../table/sitting.js';
import { action, type Action } from '../layout/action.js';
import { button, buttonRows, itemButton, menuRows, most, shorten } from '../layout/controls.js';
import type { Button, Item, Row } from '../layout/controls.js';
import type { View } from '../layout/view.js';

/** More characters than any of the game's calls takes. */
export function callRoom({ players }: Sitting): number {
  return 250 + 25 * players.length;
}

export function callView(sitting: Sitting, say: Say): View {
  const { game, presenter, now } = sitting;
  const stamp = stampOf(sitting);
  const myOrders = button(say('bot-my-orders'), action('desk', stamp), presenter.onePress ? 'plain' : 'main');
  if (game.status === 'paused')
    return { text: [line(say('bot-call-paused'))], controls: buttonRows([myOrders]) };

  const turn = presenter.turnName(game.turn, say);
  const deadline = deadlineOf(sitting, now);
  const waiting = idsOf(waitingPeople(sitting));
  const asked = awaitedSeats(sitting).filter((seat) => !isComputers(sitting, seat));
  const ready = idsOf(holdersOf(sitting, asked)).filter((id) => !waiting.includes(id));
  const lines = [
    deadline === undefined
      ? say('bot-call-open', { turn })
      : say('bot-call-closes', { turn, deadline: shownAs.moment(deadline) }),
    ...(waiting.length > 0 ? [say('bot-call-waiting', { people: waiting.map(shownAs.person) })] : []),
    ...(ready.length > 0 ? [say('bot-call-ready', { people: ready.map(shownAs.person) })] : []),
  ];
  return {
    text: lines.map((text) => line(text)),
    controls: [...sharedRows(sitting, say), ...buttonRows([myOrders, ...managersButtons(sitting, say)])],
  };
}

/** One person who holds every seat may leave a round, or all of them, to the computer. */
function managersButtons(sitting: Sitting, say: Say): Button[] {
  if (sitting.players.length > 1 || !sitting.rules.plan) return [];
  const stamp = stampOf(sitting);
  return [
    button(say('bot-play-turn'), action('autopilot', stamp, 'this-turn'), 'yes'),
    button(say('bot-play-out'), action('autopilot', stamp, 'always')),
  ];
}

/** Buttons where they fit, or else a menu for each group of seats. With more groups, My orders serves. */
function sharedRows(sitting: Sitting, say: Say): Row[] {
  const groups = sharedMenus(sitting);
  const room = most.rows - 1;
  const actionOf = ({ seats }: SharedMenu): Action => action('shared', stampOf(sitting), seats[0].number);
  const itemsOf = ({ menu }: SharedMenu): Item[] =>
    menu.choices.map(({ key, label }) => ({ value: key, label }));
  const namesOf = ({ seats }: SharedMenu): string => seats.map(({ name }) => name).join(', ');

  const buttons = groups.flatMap((group) => {
    const whose = (label: string): string =>
      groups.length === 1 ? label : say('bot-whose', { who: shorten(namesOf(group), 16), what: label });
    return buttonRows(
      itemsOf(group).map((item) =>
        itemButton(actionOf(group), { ...item, label: whose(item.label) }, 'main'),
      ),
    );
  });
  if (buttons.length <= room) return buttons;
  const menus = groups.flatMap((group) => menuRows(namesOf(group), actionOf(group), itemsOf(group)));
  return menus.length <= room ? menus : [];
}
