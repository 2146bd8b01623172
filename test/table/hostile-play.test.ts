// Ann uses every command, at any moment, against Bob, who orders once a turn and in his own time.
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/engine/dice.js';
import { spans } from '../../src/table/limits.js';
import { clear, ready, setAutopilot } from '../../src/table/orders/presses.js';
import { hasLeft, playerOf } from '../../src/table/players.js';
import { standingsIn } from '../../src/table/results/ratings.js';
import { resultOf } from '../../src/table/results/record.js';
import { comeBack, goAway } from '../../src/table/turns/holidays.js';
import { resume } from '../../src/table/turns/pauses.js';
import { resign, takeSeat } from '../../src/table/turns/substitutes.js';
import { abort, extend, force, offerDraw, pause, replace, undo } from '../../src/table/votes/powers.js';
import { castVote } from '../../src/table/votes/votes.js';
import {
  ann,
  bob,
  channel,
  Club,
  dan,
  day,
  guildId,
  hour,
  refusalOf,
  type TableGame,
} from '../support/table.js';

/** Each schedule, and the longest that it gives a turn. */
const schedules = [
  [{ kind: 'length', ms: day }, day],
  [{ kind: 'length', ms: 4 * day }, 4 * day],
  [{ kind: 'daily', hour: 20, minute: 0, zone: 'Europe/Berlin' }, day + spans.shortestNotice],
  [{ kind: 'none' }, spans.openTurn],
] as const;

const openings = [
  (club: Club, people, schedule) => club.battle(people, schedule),
  (club: Club, people, schedule) => club.race({ energy: true }, people, schedule),
  (club: Club, people, schedule) => club.race({ pace: 'turns', play: 'teams' }, people, schedule),
];

/** Ann's own allowance, and a turn each for her extra time, her last hold, and her substitute's start and extra time. */
const boundOf = (steps: number, turn: number) => steps * turn + spans.allowance + 4 * turn;

function movesOf(match: TableGame, hostile, random) {
  const { table, id, club } = match;
  const names = () => match.state.players.map(({ name }) => name);
  const answer = (agrees) => () =>
    match.game.votes.map(({ proposal, raisedAt }) =>
      castVote(table, id, hostile, { on: proposal.kind, raisedAt, agrees }),
    )[0];
  const length = () => random.pick([60_000, 5 * hour, day, 13 * day, 30 * day]);
  return {
    stalling: [
      () => pause(table, id, hostile),
      () => resume(table, id, hostile, channel),
      () => extend(table, id, hostile, { days: 0, ms: length() }),
      () => goAway(table, hostile, club.now + length(), random.roll(6) === 1),
      () => comeBack(table, hostile.id),
      () => clear(table, match.press(hostile)),
      () => match.send(hostile, 'later'),
      () => force(table, id, hostile, club.now),
      () => undo(table, id, hostile),
      () => abort(table, id, hostile),
      () => offerDraw(table, id, hostile),
      () => replace(table, id, hostile, 'Bob', random.pick([null, dan, hostile])),
      () => takeSeat(table, id, hostile, random.roll(2)),
      answer(true),
      answer(false),
    ],
    playing: [
      () => match.send(hostile, random.pick(['pass', 'brake', 'roll'])),
      () => ready(table, match.press(hostile)),
      () => setAutopilot(table, match.press(hostile), random.pick(['this-turn', null])),
    ],
    leaving: [
      () => resign(table, id, hostile),
      () => replace(table, id, hostile, random.pick(names()), random.pick([null, dan, hostile])),
    ],
  };
}

const seeds = Array.from({ length: Number(process.env.TURNPOST_TEST_SEEDS ?? 36) }, (_, seed) => seed);

it.each(seeds)('a hostile player can neither stall a game nor steal it: seed %i', (seed) => {
  const random = seededRandom(`hostile:${seed}`);
  const [schedule, longestTurn] = schedules[seed % schedules.length];
  const role = ['host', 'guest', 'moderator'][Math.floor(seed / 12) % 3];
  const hostile = role === 'moderator' ? { ...ann, moderates: guildId } : ann;
  const club = new Club();
  const match = openings[seed % openings.length](
    club,
    role === 'host' ? [hostile, bob] : [bob, hostile],
    schedule,
  );
  const { table, id } = match;
  const moves = movesOf(match, hostile, random);
  const [startedAt, firstStep] = [club.now, match.game.step];
  const tick = Math.min(longestTurn, spans.consent) / 8;
  let undosAgreed = 0;
  let waited = 0;
  let wasReplaced = false;

  while (match.game.status !== 'finished') {
    const { step } = match.game;
    for (let count = random.roll(4); count > 1; count--) {
      const kind = random.roll(150) === 1 ? 'leaving' : random.roll(12) === 1 ? 'playing' : 'stalling';
      refusalOf(random.pick(moves[kind])());
      if (random.roll(2) === 1) club.settle();
    }
    club.settle();

    wasReplaced ||= match.game.formerPlayers.length > 0;

    const undoing = match.game.votes.find(({ proposal }) => proposal.kind === 'undo');
    if (undoing && undosAgreed < 2 && random.roll(20) === 1) {
      match.after(castVote(table, id, bob, { on: 'undo', raisedAt: undoing.raisedAt, agrees: true }));
      undosAgreed += 1;
    }
    // He takes up to a quarter of the turn's time, and does not look while the game is paused.
    const isAsked = match.game.status === 'running' && match.waitingFor.includes(bob.id);
    waited = isAsked && match.game.step === step ? waited + 1 : 0;
    if (isAsked && (waited > 1 || match.deadline <= club.now + tick || random.roll(2) === 1))
      match.order(bob, match.game.turn === 0 ? '2 cruisers; ready' : 'ready');
    else if (match.game.overdue && schedule.kind === 'none') force(table, id, bob, club.now);
    club.wait(match.game.status === 'finished' ? 0 : tick);

    const steps = match.game.step - firstStep + 1;
    expect(club.now - startedAt).toBeLessThanOrEqual(boundOf(steps, longestTurn + tick));
    expect(match.game.attempt).toBeLessThanOrEqual(undosAgreed);
    const honest = playerOf(match.state, bob.id);
    expect([honest?.absences, honest?.extended, honest && hasLeft(honest)]).toEqual([0, false, false]);
  }

  const result = resultOf(match.state);
  expect([result.end, match.verified().result]).toEqual([undefined, result]);
  const [his, hers] = [true, false].map((isBob) =>
    result.sides.find(({ name }) => (name === 'Bob') === isBob),
  );
  const isHers = playerOf(match.state, ann.id) !== undefined;
  if (hers.hasLeft) expect(result.winners).toEqual(['Bob']);

  const rated = standingsIn(table, guildId, match.game.kind);
  expect(rated.length).toBe(match.game.rated ? 2 : 0);
  if (!match.game.rated) expect(undosAgreed > 0 || hers.hasLeft || wasReplaced).toBe(true);
  else {
    const [ofBob, ofAnn] = [bob, ann].map((person) => rated.find(({ personId }) => personId === person.id));
    expect(Math.sign(ofBob.rating - ofAnn.rating)).toBe(isHers ? Math.sign(hers.place - his.place) : 1);
    expect([ofBob.wins, ofAnn.wins]).toEqual(
      ['Bob', 'Annabel'].map((name) => Number(result.winners.join() === name)),
    );
  }
});
