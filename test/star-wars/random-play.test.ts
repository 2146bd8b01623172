import { sumBy } from 'es-toolkit/math';
import { expect, test } from 'vitest';
import { finalResult } from '../../src/engine/result.js';
import { noLots } from '../../src/engine/dice.js';
import { starWars } from '../../src/games/star-wars/index.js';
import { eventsOf } from '../../src/games/star-wars/rules/events.js';
import { totalOf } from '../../src/games/star-wars/rules/ledger.js';
import { fleetOf } from '../../src/games/star-wars/rules/model.js';
import { classOf } from '../../src/games/star-wars/rules/ships.js';
import { markUp } from '../../src/language/passage.js';
import { replay } from '../../src/records/replay.js';
import { inBothLanguages, valueOf } from './helpers.js';
import { randomGame } from './random-game.js';

const { rules, presenter } = starWars;
const games = Array.from({ length: 120 }, (_, seed) => randomGame(seed));
// Writing and reading a game takes far longer than playing it.
const fewGames = games.slice(0, 40);
const scenes = games.flatMap((game) => game.scenes);
const stored = (value) => JSON.parse(JSON.stringify(value));

test('the games bring every kind of event and of ending', () => {
  const events = scenes.flatMap((scene) => scene.events);
  expect(new Set(events.map(({ kind }) => kind)).size).toBe(9);
  const reasons = new Set(eventsOf(events, 'ended').map(({ reason }) => reason));
  expect([...reasons].sort()).toEqual(['last-fleet', 'no-fleet', 'no-missiles', 'turn-limit']);
});

test('every game ends by its turn limit, and then awaits nobody', () => {
  for (const { scenes, seats } of games) {
    const { after, events } = scenes.at(-1);
    expect(after.turn).toBeLessThanOrEqual(after.options.turnLimit + 1);
    expect(events.at(-1)).toMatchObject({ kind: 'ended', ...rules.result(after) });
    expect(rules.awaited(after)).toEqual([]);
    expect(rules.ranking(after).flat().sort()).toEqual(seats);
  }
});

test('each purse pays for just what its fleet did, and is never overdrawn', () => {
  for (const { before, events, after } of scenes) {
    const { prices, classes } = before.options;
    for (const { seat, spending } of eventsOf(events, 'spent')) {
      const own = events.filter((event) => event.seat === seat);
      const flights = eventsOf(own, 'flew');
      expect(spending).toEqual({
        ships: sumBy(eventsOf(own, 'launched'), ({ ship }) => classes[classOf(ship)].cost),
        fuel: prices.fuel * sumBy(flights, ({ ship, route }) => route.length * classes[classOf(ship)].fuel),
        missiles: prices.missile * sumBy(flights, ({ shots }) => sumBy(shots, ({ missiles }) => missiles)),
        shields: prices.shield * sumBy(eventsOf(own, 'repaired'), (repair) => repair.after - repair.before),
      });
      expect(fleetOf(after, seat).budget).toBe(fleetOf(before, seat).budget - totalOf(spending));
      expect(fleetOf(after, seat).budget).toBeGreaterThanOrEqual(0);
    }
  }
});

test('the scores gain what the destroyed ships cost', () => {
  for (const { before, events, after } of scenes) {
    const wrecks = eventsOf(events, 'hit').filter(({ wreck }) => wreck);
    const [was, is] = [before, after].map(({ fleets }) => sumBy(fleets, ({ score }) => score));
    expect(is - was).toBe(sumBy(wrecks, ({ ship }) => before.options.classes[classOf(ship)].cost));
  }
});

test('neither the order of the seats nor of their orders changes a turn', () => {
  for (const { before, orders, after } of scenes.filter((scene) => scene.orders)) {
    const reversed = { ...before, fleets: before.fleets.toReversed() };
    const { position } = rules.resolve(reversed, new Map([...orders].reverse()), noLots);
    expect(position.fleets.toReversed()).toEqual(after.fleets);
  }
});

test('every position reads back from what is written', () => {
  for (const { seats, scenes } of fewGames) {
    for (const position of [scenes[0].before, ...scenes.map(({ after }) => after)]) {
      const written = stored(rules.writePosition(position));
      expect(valueOf(rules.readPosition(written, position.options, seats))).toEqual(position);
    }
  }
});

test('the recorded orders replay to the same end', () => {
  for (const { seats, scenes } of fewGames) {
    const turns = [{ resign: [] }];
    for (const { orders, events, after } of scenes) {
      if (orders) {
        turns.at(-1).orders = Object.fromEntries(rules.recorded(orders, { position: after, events }));
        if (!rules.result(after)) turns.push({ resign: [] });
      } else turns.at(-1).resign.push(events[0].seat);
    }
    const { after } = scenes.at(-1);
    const record = { game: starWars.name, players: seats, options: rules.writeOptions(after.options), turns };
    expect(valueOf(replay(starWars, record)).turns.at(-1).after).toEqual(after);
  }
});

test.each(inBothLanguages)('every stored scene can be told in %s', (_, say) => {
  for (const game of fewGames) {
    const told = game.scenes.map(stored);
    const { after } = told.at(-1);
    const passages = [
      ...told.flatMap((scene) => [presenter.summary(scene, say), presenter.tally(scene, say)]),
      presenter.statistics(told, say),
      presenter.standings(after, finalResult(rules, after, { seats: game.seats, left: [] }), say),
    ];
    for (const passage of passages) expect(markUp(passage, 'text')).not.toMatch(/^$|undefined|NaN|[{}]/);
  }
});
