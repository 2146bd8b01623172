import { eq } from 'drizzle-orm';
import { range, uniq } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { languages } from '../../src/language/phrase.js';
import { games } from '../../src/store/schema.js';
import { addComputer } from '../../src/table/lobby/lobby.js';
import { openSequel } from '../../src/table/lobby/new-game.js';
import { Learner, ways } from '../support/learner.js';
import { accepted, ann, bob, Club, refusalOf, TableGame } from '../support/table.js';

const shipsOf = ({ game }: Learner) => game.state.position.fleets.find(({ seat }) => seat === ann.name).ships;

describe.each(languages)('in %s', (language) => {
  it.each(ways)('the examples, %s, go through all seven lessons to a win', (way) => {
    const club = new Club();
    for (let played = 0; played < 3; played++) {
      const learner = Learner.begin(club, language).followToTheEnd(way);
      expect(uniq(learner.followed.map((title) => title.split(': ')[1]))).toHaveLength(7);
      expect(learner.hasWon).toBe(true);
    }
  });
});

describe('a learner who strays', () => {
  it.each(['fighter', '4 fighters', 'station', '5 cruisers'])('with "%s" has examples that work', (fleet) => {
    const learner = Learner.begin(new Club(), 'en');
    learner.game.order(ann, `${fleet}; ready`);
    learner.followToTheEnd('tapped');
    expect(shipsOf(learner)).not.toEqual([]);
  });

  it('loses no ship by passing to the end, and has a lesson in every turn', () => {
    const learner = Learner.begin(new Club(), 'en');
    learner.game.order(ann, 'station, cruiser, fighter; ready');
    while (learner.isPlaying) {
      expect(learner.lesson.title).toMatch(/^Lesson [2-7] of 7/);
      learner.game.order(ann, 'pass; ready');
    }
    expect(shipsOf(learner)).toHaveLength(3);
  });

  it('now and then can always take up the examples again, and survives', () => {
    const club = new Club();
    const slips = ['pass', 'suggest', 'everyone forward', 'all dodge'];
    for (const game of range(6)) {
      const learner = Learner.begin(club, 'en');
      learner.follow('typed');
      for (let turn = game; learner.isPlaying; turn++) {
        if (turn % 3 === 0) learner.game.order(ann, `${slips[turn % slips.length]}; ready`);
        else learner.follow(ways[turn % 2]);
      }
      expect(shipsOf(learner)).not.toEqual([]);
    }
  });
});

it('a practice game on the terms of the first release, against the easy computer, plays on with lessons', () => {
  const club = new Club();
  const terms = { size: 12, budget: 1200, turnLimit: 10, zones: ['A2:L4', 'A9:L11'] };
  const game = club.lobby('star-wars', [ann], { terms });
  game.after(addComputer(club.table, game.id, ann, 'easy'));
  club.table.store.update(games).set({ practice: true }).where(eq(games.id, game.id)).run();
  const learner = new Learner(game.start()).followToTheEnd('tapped');
  expect(learner.followed.slice(0, 2)).toEqual([
    'Lesson 1 of 7: buy a fleet',
    'Lesson 2 of 7: ask for a turn',
  ]);
  game.verified();
});

it('the skirmish opens only after the end, for the learner, and once', () => {
  const club = new Club();
  const learner = Learner.begin(club, 'en');
  const sequel = (person) => openSequel(club.table, learner.game.id, person);
  expect(refusalOf(sequel(ann))).toBe('table-no-such-game');
  learner.followToTheEnd('typed');
  expect(refusalOf(sequel(bob))).toBe('table-not-playing');
  const { row, players } = new TableGame(club, accepted(sequel(ann))).state;
  expect([row.status, row.practice, players.at(-1).level]).toEqual(['running', false, 'easy']);
  expect(sequel(ann).ok).toBe(false);
});
