// What happens to a game besides its orders: votes, undos, missed deadlines and seats changing hands.
import type { OptionValues } from '../../src/sandbox/people/slash.js';
import type { Person } from '../support/person.js';
import { race, starWars, type Game } from './games.js';
import type { EventKind } from './history.js';
import type { SeededGame } from './seeded-game.js';

/** As `Array.at` counts. */
export const lastSeat = -1;

export interface Incident {
  /** It is tried until the thread tells of one more event of this kind. */
  readonly event: EventKind;
  /** The seat without which it cannot happen, by its place in the game. By default the host's. */
  readonly seat?: number;
  /** It may be called again at any point, as the bot may have died before it answered. */
  act(game: SeededGame): Promise<unknown>;
}

/** A game, and what is to happen in it, in order. */
export interface Plot {
  readonly game: Game;
  /** For `/game new`, over the game's own. */
  readonly options?: OptionValues;
  readonly incidents: readonly Incident[];
}

type Request = (game: SeededGame, person: Person) => Promise<unknown>;

function command(name: string, optionsIn?: (game: SeededGame) => OptionValues): Request {
  return (game, person) => person.command(game.thread, `game ${name}`, optionsIn?.(game));
}

function confirmed(request: Request, label: string): Request {
  return async (game, person) => person.press(await request(game, person), label);
}

const proposals = {
  draw: { words: 'end the game in a draw', request: command('draw') },
  abort: { words: 'call the game off', request: confirmed(command('abort'), 'Call it off') },
  force: { words: 'close this turn now', request: command('force') },
  undo: { words: 'go back and replay', request: command('undo') },
};

type Proposal = (typeof proposals)['draw'];

function replacing(seat: number, by: 'person' | 'computer'): Proposal {
  const request = command('replace', (game) => ({
    player: game.seats[seat].name,
    ...(by === 'person' && { with: game.substitute }),
  }));
  return { words: "'s seat to", request };
}

/** The first player proposes, and all the others give the same answer. */
function vote(event: EventKind, proposal: Proposal, answer: 'Agree' | 'Decline', seat?: number): Incident {
  return {
    event,
    seat,
    async act(game) {
      const [proposer, ...voters] = game.holders.filter(Boolean);
      const latest = game.posts.findLast(({ content }) => content.includes(proposal.words));
      if (!latest?.content.includes('do you agree?')) return proposal.request(game, proposer);
      return Promise.all(voters.map((voter) => voter.press(latest, answer, { stale: true })));
    },
  };
}

/** A moderator who is not playing needs no vote. */
function byModerator(event: EventKind, { request }: Proposal, seat?: number): Incident {
  return { event, seat, act: (game) => request(game, game.moderator) };
}

function resignation(seat: number): Incident {
  const resign = confirmed(command('resign'), 'Resign');
  return { event: 'resignations', seat, act: (game) => resign(game, game.holders[seat]) };
}

// The last player stops ordering while an incident is overdue, and that is all that these two need.
const missedDeadline: Incident = { event: 'deadlines', seat: lastSeat, act: async () => undefined };

const absenteeReplaced: Incident = {
  event: 'seatsTaken',
  seat: lastSeat,
  async act({ posts, substitute }) {
    const offer = posts.findLast(({ content }) => content.includes('may take the seat'));
    if (offer) await substitute.press(offer, 'Take the seat');
  },
};

/** They are played side by side, so even the shortest run has every kind of event. */
export const plots: readonly Plot[] = [
  {
    game: starWars,
    incidents: [vote('drawsDeclined', proposals.draw, 'Decline'), vote('undos', proposals.undo, 'Agree')],
  },
  { game: race, options: { deadline: '1m' }, incidents: [absenteeReplaced] },
  {
    game: starWars,
    incidents: [
      vote('abortsDeclined', proposals.abort, 'Decline'),
      vote('forcesAgreed', proposals.force, 'Agree'),
      byModerator('replacedByPerson', replacing(0, 'person')),
      vote('drawsAgreed', proposals.draw, 'Agree'),
    ],
  },
  {
    game: race,
    incidents: [
      vote('forcesDeclined', proposals.force, 'Decline'),
      vote('replacedByPerson', replacing(1, 'person'), 'Agree', 1),
      byModerator('undos', proposals.undo),
      resignation(0),
    ],
  },
  { game: starWars, options: { deadline: '1m' }, incidents: [missedDeadline, resignation(0)] },
  {
    game: race,
    // One lap can be over in five rounds, before the game is called off.
    options: { rules: 'energy: on; laps: 2' },
    incidents: [
      vote('undosDeclined', proposals.undo, 'Decline'),
      byModerator('replacedByComputer', replacing(1, 'computer'), 1),
      vote('forcesAgreed', proposals.force, 'Agree'),
      vote('abortsAgreed', proposals.abort, 'Agree'),
    ],
  },
];
