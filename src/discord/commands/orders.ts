import { refuse, type Outcome } from '../../engine/outcome.js';
import { gamesMeant } from '../../table/find-game.js';
import { viewGame } from '../../table/match.js';
import { sendDraft, sendOrder } from '../../table/orders/messages.js';
import { deskOf, desksAmong, isCurrent, type Receipt, type Stamp } from '../../table/orders/player-orders.js';
import {
  choose,
  chooseShared,
  clear,
  keepBoth,
  ready,
  setAutopilot,
  undoChange,
  type Press,
} from '../../table/orders/presses.js';
import { action, noGame } from '../layout/action.js';
import { button, buttonRows } from '../layout/controls.js';
import { gameRows, handedBack, handlingView } from '../views/handling.js';
import { orderForm } from '../views/order-form.js';
import { deskView, type DeskView } from '../views/player-orders.js';
import {
  refused,
  told,
  unlessRefused,
  type Answer,
  type Command,
  type PressHandler,
  type Reply,
  type Visit,
} from './context.js';
import { gameOption, withGame } from './options.js';

export const orderCommand: Command = {
  name: 'order',
  options: [{ name: 'text', type: 'text', about: 'command-option-text' }, gameOption],
  run(visit, given) {
    const { table, person, place, say, sentAt } = visit;
    const text = given.getString('text');
    const games = gamesMeant(table, person.id, place, given.getString(gameOption.name));
    if (!games.ok) return handedBack(games.reason, text ?? '', say);
    if (text === null) return formAmong(visit, games.value);
    return handlingView(sendOrder(table, person.id, games.value, { text, sentAt, whole: false }), text, say);
  },
};

export const orderPresses = {
  desk: (visit, { game }, [seat]) => showDesk(visit, game, seat),
  open: (visit, _, [what, game]) =>
    what === 'form' ? formAmong(visit, [Number(game)]) : showDesk(visit, Number(game)),

  edit: (visit, stamp) =>
    withGame(visit, stamp.game, (sitting) =>
      // The form would hold another turn's orders than those on the player's screen.
      isCurrent(sitting, stamp)
        ? formAmong(visit, [stamp.game])
        : echo(visit, stamp, refuse('table-old-button')),
    ),
  form({ table, person, say, sentAt }, stamp, [manner, text = '']) {
    const outcome = sendOrder(table, person.id, [stamp.game], {
      text,
      sentAt,
      stamp,
      whole: manner === 'whole',
    });
    return handlingView(outcome, text, say);
  },
  draft: (visit, _, [draft, game]) => useDraft(visit, Number(draft), Number(game)),
  use: (visit, stamp, [draft]) => useDraft(visit, Number(draft), stamp.game, stamp),

  ready(visit, stamp, [pictured]) {
    const readied = ready(visit.table, pressOf(visit, stamp));
    return readied.ok ? replacing(pictured, deskView(readied.value, visit.say)) : echo(visit, stamp, readied);
  },
  clear: (visit, stamp) => echo(visit, stamp, clear(visit.table, pressOf(visit, stamp))),
  restore: (visit, stamp, [at]) =>
    echo(visit, stamp, undoChange(visit.table, pressOf(visit, stamp), Number(at))),
  'keep-both': (visit, stamp, [at]) =>
    echo(visit, stamp, keepBoth(visit.table, pressOf(visit, stamp), Number(at))),
  shared: (visit, stamp, [seat, key = '']) =>
    echo(visit, stamp, chooseShared(visit.table, pressOf(visit, stamp), Number(seat), key)),
  autopilot(visit, stamp, [span]) {
    const autopilot = span === 'always' || span === 'this-turn' ? span : null;
    return echo(visit, stamp, setAutopilot(visit.table, pressOf(visit, stamp), autopilot));
  },
  choose(visit, stamp, [pictured, number, topic = '', key = '']) {
    const seat = Number(number);
    const chosen = choose(
      visit.table,
      pressOf(visit, stamp),
      { seat, topic, key, screen: pictured },
      visit.say,
    );
    if (!chosen.ok) return echo(visit, stamp, chosen);
    const receipt = chosen.value;
    // A whole order moves on to the player's next seat.
    const focus = receipt.sitting.presenter.onePress ? {} : { seat, topic: receipt.topic };
    return replacing(pictured, deskView(receipt, visit.say, focus));
  },
} satisfies Record<string, PressHandler>;

function pressOf({ person, sentAt }: Visit, stamp: Stamp): Press {
  return { stamp, personId: person.id, sentAt };
}

/** A preview is drawn again only if the message that was pressed shows another. */
function replacing(pictured: string | undefined, view: DeskView): Reply {
  return { ...view, samePicture: view.pictured === pictured };
}

/** A player whose press is refused is shown the way to their present orders. */
function echo(visit: Visit, stamp: Stamp, outcome: Outcome<Receipt>): Reply {
  if (outcome.ok) return deskView(outcome.value, visit.say);
  const sitting = viewGame(visit.table, stamp.game);
  const hasDesk = sitting && deskOf(sitting, visit.person.id).ok;
  const myOrders = button(visit.say('bot-my-orders'), action('desk', stamp), 'main');
  return { ...refused(visit, outcome), controls: hasDesk ? buttonRows([myOrders]) : [] };
}

function showDesk(visit: Visit, gameId: number, seat?: string): Answer {
  return withGame(visit, gameId, (sitting) =>
    unlessRefused(visit, deskOf(sitting, visit.person.id), (desk) =>
      deskView(desk, visit.say, { seat: seat === undefined ? undefined : Number(seat) }),
    ),
  );
}

function formAmong(visit: Visit, games: readonly number[]): Answer {
  const { table, person, say } = visit;
  return unlessRefused(visit, desksAmong(table, person.id, games), (desks): Answer => {
    if (desks.length === 1) return { form: orderForm(desks[0], say) };
    const sittings = desks.map(({ sitting }) => sitting);
    const controls = gameRows(sittings, action('open', noGame, 'form'), say);
    return { ...told(visit, 'bot-which-game'), controls };
  });
}

/** A refusal leaves the message that quotes the text where it is. */
function useDraft({ table, person, say, sentAt }: Visit, draft: number, game: number, stamp?: Stamp): Reply {
  const outcome = sendDraft(table, person.id, draft, game, stamp && { stamp, sentAt });
  return { ...handlingView(outcome, '', say), apart: !outcome.ok };
}
