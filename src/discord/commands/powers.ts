// The host's powers, and what a player can do about the game as a whole.
import { accept, refuse, type Outcome, type Refusal } from '../../engine/outcome.js';
import { isOpen } from '../../store/listings.js';
import { unlessHost } from '../../table/host.js';
import type { Sitting } from '../../table/match.js';
import { deskOf, stampOf } from '../../table/orders/player-orders.js';
import { nameOf } from '../../table/posts/notices.js';
import { pause, resume } from '../../table/turns/pauses.js';
import { readLength } from '../../table/turns/read-schedule.js';
import { resign, takeSeat } from '../../table/turns/substitutes.js';
import { abort, extend, force, offerDraw, replace, undo, vote } from '../../table/votes/powers.js';
import { action } from '../layout/action.js';
import { button, buttonRows } from '../layout/controls.js';
import {
  refused,
  told,
  unlessRefused,
  type Command,
  type PressHandler,
  type Reply,
  type Visit,
} from './context.js';
import { personIn } from './lobby.js';
import { gameCommand, playerOption, withGame } from './options.js';

const proposals = ['draw', 'abort', 'force', 'undo', 'replace'] as const;

export const powerCommands: readonly Command[] = [
  gameCommand('game pause', [], (visit, { game }) =>
    report(visit, pause(visit.table, game.id, visit.person)),
  ),
  gameCommand('game resume', [], resumeGame),
  gameCommand(
    'game extend',
    [{ name: 'by', type: 'text', about: 'command-option-by' }],
    (visit, { game }, given) => {
      const typed = given.getString('by');
      const length = typed === null ? accept(undefined) : readLength(typed);
      return report(visit, length.ok ? extend(visit.table, game.id, visit.person, length.value) : length);
    },
  ),
  gameCommand('game force', [], (visit, { game }) =>
    report(visit, force(visit.table, game.id, visit.person, visit.sentAt)),
  ),
  gameCommand('game undo', [], (visit, { game }) => report(visit, undo(visit.table, game.id, visit.person))),
  gameCommand(
    'game replace',
    [playerOption, { name: 'with', type: 'person', about: 'command-option-substitute' }],
    (visit, { game }, given) => {
      const substitute = given.getUser('with') && personIn(given, 'with');
      if (substitute === undefined) return refused(visit, refuse('bot-no-bots'));
      const player = given.getString(playerOption.name, true);
      return report(visit, replace(visit.table, game.id, visit.person, player, substitute?.id ?? null));
    },
  ),
  gameCommand('game abort', [], (visit, sitting) => {
    const refusal = isOpen(sitting.game) ? unlessHost(sitting, visit.person) : refuse('table-over');
    return askFirst(visit, sitting, 'abort', refusal);
  }),
  gameCommand('game resign', [], (visit, sitting) => {
    const desk = deskOf(sitting, visit.person.id);
    return askFirst(visit, sitting, 'resign', desk.ok ? undefined : desk);
  }),
  gameCommand('game draw', [], (visit, { game }) =>
    report(visit, offerDraw(visit.table, game.id, visit.person)),
  ),
];

export const powerPresses = {
  resign: (visit, { game }) => report(visit, resign(visit.table, game, visit.person)),
  abort: (visit, { game }) => report(visit, abort(visit.table, game, visit.person)),
  resume: (visit, { game }) => withGame(visit, game, (sitting) => resumeGame(visit, sitting)),
  seat: (visit, { game }, [player]) =>
    report(visit, takeSeat(visit.table, game, visit.person, Number(player))),
  vote(visit, { game }, [kind, raisedAt, answer]) {
    const on = proposals.find((known) => known === kind);
    if (!on) return refused(visit, refuse('table-vote-closed'));
    return report(
      visit,
      vote(visit.table, game, visit.person, { on, raisedAt: Number(raisedAt), agrees: answer === 'yes' }),
    );
  },
} satisfies Record<string, PressHandler>;

/** The thread is told what happened, so the private answer is brief. */
function report(visit: Visit, outcome: Outcome<unknown>): Reply {
  return unlessRefused(visit, outcome, (verdict) =>
    told(visit, verdict === 'asked' ? 'bot-asked' : 'bot-done'),
  );
}

function resumeGame(visit: Visit, { game, venue }: Sitting): Reply {
  const resumed = resume(visit.table, game.id, visit.person, visit.place);
  if (resumed.ok) visit.publisher.retry(({ id }) => id === venue.id);
  return report(visit, resumed);
}

/** On a phone, `resign` is a slip of the thumb away from `resume`, and cannot be taken back. */
function askFirst(
  visit: Visit,
  sitting: Sitting,
  verb: 'resign' | 'abort',
  refusal: Refusal | undefined,
): Reply {
  if (refusal) return refused(visit, refusal);
  return {
    ...told(visit, `bot-${verb}-question`, { game: nameOf(sitting) }),
    controls: buttonRows([button(visit.say(`bot-${verb}`), action(verb, stampOf(sitting)), 'danger')]),
  };
}
