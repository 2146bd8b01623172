// Where games stand.
import { endingText } from '../../engine/post.js';
import { gap, heading, line } from '../../language/passage.js';
import { phrase, type Say } from '../../language/phrase.js';
import type { Sitting } from '../../table/match.js';
import { deskOf } from '../../table/orders/player-orders.js';
import { idsOf, waitingPeople } from '../../table/players.js';
import type { Place } from '../../table/posts/destinations.js';
import { nameOf, shownAs } from '../../table/posts/notices.js';
import { describeSchedule } from '../../table/turns/schedule.js';
import { describeProposal, votersOn } from '../../table/votes/votes.js';
import { action, noGame } from '../layout/action.js';
import { aside, type Text } from '../layout/text.js';
import type { View } from '../layout/view.js';
import { endingOf } from './finale.js';
import { gameRows } from './handling.js';
import { lobbyView } from './lobby.js';
import { linkTo } from './names.js';
import { callView } from './prompt.js';

export function statusView(sitting: Sitting, place: Place, say: Say): View {
  const { game, venue } = sitting;
  const trouble = venue.trouble
    ? [gap, line(say('bot-problem', { reason: phrase(`table-trouble-${venue.trouble}`) }))]
    : [];
  const link = linkTo(sitting, place, say);
  const where = link === undefined ? [] : [aside(say('bot-played-in', { thread: link }))];
  if (game.status === 'lobby') {
    const lobby = lobbyView(sitting, say);
    return { ...lobby, text: [...lobby.text, ...trouble, ...where] };
  }
  const isOver = game.status === 'finished' || game.status === 'expired';
  const call = isOver ? { text: [line(describeEnd(sitting, say))] } : callView(sitting, say);
  return {
    ...call,
    text: [
      heading(say(nameOf(sitting))),
      ...call.text,
      ...motionsText(sitting, say),
      ...trouble,
      ...(game.hostId === null ? [] : [aside(say('bot-host', { host: shownAs.person(game.hostId) }))]),
      ...(isOver ? [] : [aside(say('bot-schedule', { schedule: describeSchedule(game.schedule) }))]),
      ...where,
    ],
  };
}

/** A person's open games, with those that wait for them first. */
export function gamesView(sittings: readonly Sitting[], personId: string, place: Place, say: Say): View {
  if (sittings.length === 0) return { text: [line(say('table-no-games'))] };
  const isDue = (sitting: Sitting): boolean =>
    sitting.game.status === 'running' && idsOf(waitingPeople(sitting)).includes(personId);
  const sorted = sittings.toSorted((one, other) => Number(isDue(other)) - Number(isDue(one)));
  const playable = sorted.filter((sitting) => deskOf(sitting, personId).ok);
  return {
    text: sorted.map((sitting) =>
      line(
        [linkTo(sitting, place, say) ?? [], describeDue(sitting, isDue(sitting), say)].flat().join(' '),
        say(nameOf(sitting)),
      ),
    ),
    controls: gameRows(playable, action('open', noGame, 'desk'), say),
  };
}

function describeDue({ game, presenter, timers }: Sitting, isDue: boolean, say: Say): string {
  if (game.status !== 'running') return say(`bot-status-${game.status}`);
  const turn = presenter.turnName(game.turn, say);
  const deadline = timers.get('deadline');
  if (!isDue) return say('bot-due-others', { turn });
  return deadline === undefined
    ? say('bot-due', { turn })
    : say('bot-due-by', { turn, deadline: shownAs.moment(deadline) });
}

function describeEnd(sitting: Sitting, say: Say): string {
  const ending = endingOf(sitting);
  return ending ? endingText(ending, say) : say('bot-status-expired');
}

function motionsText(sitting: Sitting, say: Say): Text {
  return sitting.game.motions.map((motion) => {
    const people = votersOn(sitting, motion).map(shownAs.person);
    return line(say('bot-motion', { what: describeProposal(sitting, motion.proposal), people }));
  });
}
