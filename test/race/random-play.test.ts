import { describe, expect, test } from 'vitest';
import { seededDice, seededRandom } from '../../src/engine/dice.js';
import { holdsCell } from '../../src/games/race/rules/position.js';
import { cellOf } from '../../src/games/race/rules/track.js';
import { markUp } from '../../src/language/passage.js';
import { adjudicated } from '../support/cases.js';
import { en, everyMode, game, presenter, ru, rules, seatsFor, tracks, valueOf } from './helpers.js';

const mostRounds = 400;

/** A round's orders hang only on the seed, the round and the car, so that either pace is given the same. */
function randomRace(written, cars: number, seed: string) {
  const seats = seatsFor(cars);
  const start = rules.begin(valueOf(rules.readOptions(written, seats)), seats, seededRandom(seed));
  const rounds = [];
  for (let after = start; !rules.result(after) && rounds.length < mostRounds;) {
    const [before, events, recorded] = [after, [], {}];
    const dice = seededDice(seed, before.round, 0);
    while (after.round === before.round) {
      const orders = new Map(rules.awaited(after).map((seat) => [seat, press(after, seat, seed)]));
      const step = rules.resolve(after, orders, dice);
      Object.assign(recorded, Object.fromEntries(rules.recorded(orders, step)));
      events.push(...step.events);
      after = step.position;
    }
    rounds.push({ before, events, after, entry: { orders: recorded, dice: dice.rolls } });
  }
  return { seats, start, rounds, end: rounds.at(-1).after };
}

function press(position, seat, seed) {
  const { choices } = presenter.menu(position, seat, undefined, '', en);
  const { text } = seededRandom(`${seed}:${position.round}:${seat}`).pick(choices);
  return rules.read(text, undefined, position, seat).order;
}

describe.each(everyMode)('random races in %s', (mode, modeOptions) => {
  const names = [...tracks.keys()];
  const races = Array.from({ length: 11 }, (_, index) => {
    const options = { ...modeOptions, track: names[index % names.length], laps: index < 4 ? 3 : 1 };
    const [cars, seed] = [index + 2, `${mode} ${index}`];
    return { options, cars, seed, ...randomRace(options, cars, seed) };
  });
  const rounds = races.flatMap((race) => race.rounds);

  test('end, with every car ranked', () => {
    for (const { end, seats } of races) {
      expect(rules.result(end)).not.toBeNull();
      expect(rules.ranking(end).flat().sort()).toEqual(seats.toSorted());
    }
  });

  test('never put two cars on a cell', () => {
    for (const { cars, options } of rounds.map(({ after }) => after)) {
      const cells = cars.filter(holdsCell).map(({ at, lane }) => `${cellOf(options.track, at)}/${lane}`);
      expect(new Set(cells).size).toBe(cells.length);
    }
  });

  test('print positions that read back the same', () => {
    for (const { after } of rounds) {
      const seats = after.cars.map(({ seat }) => seat);
      expect(valueOf(rules.readPosition(rules.writePosition(after), after.options, seats))).toEqual(after);
    }
  });

  test('offer only legal orders, which read back in both languages', () => {
    for (const { before } of rounds) {
      for (const seat of rules.awaited(before).slice(-1)) {
        for (const { text } of presenter.menu(before, seat, undefined, '', en).choices) {
          const reading = rules.read(text, undefined, before, seat);
          expect(reading).toMatchObject({ problems: [], ready: true });
          expect(rules.write(reading.order, 'en')).toBe(text);
          expect(rules.read(rules.write(reading.order, 'ru'), undefined, before, seat)).toEqual(reading);
        }
      }
    }
  });

  test('replay from their records', () => {
    for (const { start, rounds, end } of races) {
      const record = {
        options: rules.writeOptions(start.options),
        position: rules.writePosition(start),
        turns: rounds.map(({ entry }) => entry),
      };
      expect(adjudicated(game, record)).toEqual({
        position: rules.writePosition(end),
        result: expect.objectContaining(rules.result(end)),
      });
    }
  });

  test('are the same at either pace', () => {
    const story = ({ events, entry, after }) => [events, entry, after.cars];
    for (const { options, cars, seed, rounds } of races.filter((_, index) => index % 3 === 1)) {
      expect(randomRace({ ...options, pace: 'turns' }, cars, seed).rounds.map(story)).toEqual(
        rounds.map(story),
      );
    }
  });

  test('are summarised with every die, in order', () => {
    for (const round of rounds) {
      for (const say of [en, ru]) {
        const text = markUp(presenter.summary(round, say), 'text');
        const shown = text.match(/(?<=rolls |выбрасывает )\d|(?<=\()\d(?=, (needs|нужно))/g) ?? [];
        expect(shown.map(Number), text).toEqual(round.entry.dice);
      }
    }
  });
});
