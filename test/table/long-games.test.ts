// What a game costs must follow what is asked of it, and must have a bound.
import { range, sum } from 'es-toolkit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { localJobs } from '../../src/jobs/jobs.js';
import { largestRecord } from '../../src/records/record.js';
import { replaceStep, sizeOf, wholeStep } from '../../src/store/steps.js';
import { limits } from '../../src/table/limits.js';
import { addComputer, start } from '../../src/table/lobby/lobby.js';
import { reportOf, retell } from '../../src/table/posts/reports.js';
import { think } from '../../src/table/turns/advance.js';
import { findTurn } from '../../src/table/turns/history.js';
import { resume } from '../../src/table/turns/pauses.js';
import { pause } from '../../src/table/votes/powers.js';
import { serveTimer } from '../../src/table/turns/timers.js';
import { accepted, ann, bob, cat, catalogues, Club, games, refusalOf, serveNow } from '../support/table.js';

function boundAt(bound: Partial<typeof limits.unattendedPerSeat>) {
  const usual = { ...limits.unattendedPerSeat };
  Object.assign(limits.unattendedPerSeat, bound);
  onTestFinished(() => void Object.assign(limits.unattendedPerSeat, usual));
}

function twoComputers(club: Club, terms) {
  const game = club.lobby('star-wars', [ann], { terms, hostPlays: false });
  for (const level of ['easy', 'easy'] as const) accepted(addComputer(club.table, game.id, ann, level));
  return game;
}

const harmless = { speed: 0, range: 0 };
const endless = {
  turnLimit: 0,
  budget: 600,
  classes: { station: harmless, cruiser: harmless, fighter: harmless },
};

describe('a game that no person is playing', () => {
  it.each([
    ['steps', { steps: 20 }],
    ['storage', { megabytes: 0.02 }],
  ])('is called off at its bound of %s, with a record that verifies', (_, bound) => {
    boundAt(bound);
    const game = twoComputers(new Club(), endless).start();
    expect(game.verified().result).toMatchObject({ winners: [], end: 'abort' });
    expect(game.posts.flatMap((post) => post.news ?? []).map(({ key }) => key)).toContain(
      'table-ended-endless',
    );

    const sizes = range(game.game.step + 1).map((step) => sizeOf(wholeStep(game.table.store, game.id, step)));
    const { steps, megabytes } = limits.unattendedPerSeat;
    expect(game.game.step).toBeLessThanOrEqual(2 * steps);
    expect(sum(sizes.slice(1, -1))).toBeLessThan(2 * megabytes * 1.2e6);
  });

  it('is one whose only person can afford nothing but to pass', () => {
    boundAt({ steps: 20 });
    const game = new Club().lobby('star-wars', [ann], { terms: endless });
    game.after(addComputer(game.table, game.id, ann, 'easy'));
    game.start().order(ann, '6 fighters; ready');
    expect(game.verified().result.end).toBe('abort');
  });

  it('gets no further by being paused and resumed', () => {
    boundAt({ steps: 20 });
    const club = new Club();
    const game = twoComputers(club, endless);
    accepted(start(club.table, game.id, ann));
    while (game.game.status === 'running') {
      accepted(pause(club.table, game.id, ann));
      accepted(resume(club.table, game.id, ann, { kind: 'direct' }));
      serveNow(club.table, { gameId: game.id, kind: 'advance', dueAt: club.now });
    }
    expect(game.game.step).toBe(40);
  });
});

describe('a race with people in it', () => {
  it('goes on past the bound to the flag', () => {
    boundAt({ steps: 2 });
    const race = new Club().race({ laps: 2, pace: 'turns' });
    expect(race.leaveToComputer().result.end).toBeUndefined();
    expect(race.game.step).toBeGreaterThan(20);
  });
});

describe('the computer', () => {
  function thinking() {
    const club = new Club();
    const game = twoComputers(club, { budget: 1200 });
    accepted(start(club.table, game.id, ann));
    const timer = { gameId: game.id, kind: 'advance', dueAt: club.now } as const;
    const question = serveTimer(club.table, timer, 0);
    const serve = () => serveTimer(club.table, timer, 0, { question, orders: think(club.table, question) });
    return { game, question, serve };
  }

  it('is asked outside the transaction, and nothing is played until it has answered', () => {
    const { game, question, serve } = thinking();
    expect([question.seats.length, game.game.step, game.state.timers.has('advance')]).toEqual([2, 0, true]);
    expect([serve(), game.game.step]).toEqual([undefined, 1]);
  });

  it('is asked again if the game has moved while it thought', () => {
    const { game, serve } = thinking();
    serve();
    expect([serve()?.position, game.game.step]).toEqual([game.state.position, 1]);
  });
});

describe('a long game', () => {
  function raced() {
    const summary = vi.fn(games[1].presenter.summary);
    const loaded = vi.fn((value) => games[1].stored.position.safeParse(value));
    const stored = { ...games[1].stored, position: { safeParse: loaded } };
    const club = new Club({
      rules: [{ ...games[1], stored, presenter: { ...games[1].presenter, summary } }],
    });
    const race = club.race({ laps: 10, energy: true }, [ann, bob, cat]);
    race.leaveToComputer();
    const { state } = race;
    expect(state.row.turn).toBeGreaterThan(80);
    loaded.mockClear();
    return { race, state, summary, loaded };
  }

  it('loads two positions to show one turn', () => {
    const { state, loaded } = raced();
    const found = accepted(findTurn(state, 50));
    expect([found.earlier, found.later, retell(state, found, catalogues.en).orders.length]).toEqual([
      49, 51, 3,
    ]);
    expect(loaded).toHaveBeenCalledTimes(2);
  });

  it('words little more of a stretch than its brief post shows', () => {
    const { race, state, summary } = raced();
    const post = race.posts.findLast(({ kind }) => kind === 'turn');
    expect(reportOf(state, post, catalogues.en).briefSince).toBe('Round 1');
    expect(summary.mock.calls.length).toBeLessThan(state.row.turn / 2);
  });
});

it('exports no record that is too large for `verify` to read, and says why', async () => {
  const battle = new Club().battle();
  battle.playOut();
  const recordWith = (padding: number) => {
    const orders = [{ seat: ann.name, text: `pass${' '.repeat(padding)};`, typed: [] }];
    const { store } = battle.table;
    replaceStep(store, { ...wholeStep(store, battle.id, 2), orders });
    return localJobs(battle.table, undefined).record({ gameId: battle.id });
  };
  expect(accepted(await recordWith(largestRecord - 10_000)).length).toBeGreaterThan(largestRecord - 10_000);
  expect(refusalOf(await recordWith(largestRecord))).toBe('bot-export-too-large');
});
