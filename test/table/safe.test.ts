import { describe, expect, it } from 'vitest';
import { chooseShared, setAutopilot, setSafe } from '../../src/table/orders/presses.js';
import { dilemmas, publicStatus, sharedMenus } from '../../src/table/orders/public-status.js';
import { undo } from '../../src/table/votes/powers.js';
import { awaitedSeats, playerOf } from '../../src/table/players.js';
import { ann, bob, Club, day, moderator, type TableGame } from '../support/table.js';

const simulator = { mode: 'simulator', laps: 2 };

/** Both are on `always safe`, and the race has run on until it needs one of them. */
function untilAsked(terms = simulator) {
  const match = new Club().race(terms);
  for (const person of [ann, bob]) match.order(person, 'always safe');
  return match;
}

function answerToTheFlag(match: TableGame) {
  let prompts = 0;
  for (; match.game.status === 'running'; prompts++) {
    const { rules, position } = match.state;
    for (const { name, order } of awaitedSeats(match.state)) {
      const chosen = rules.plans.safe.choose(position, name);
      // What is saved is what is safe now, even at the pace of turns, where it was first chosen earlier.
      expect(order?.text).toBe(chosen.ok ? rules.write(chosen.value, 'en') : undefined);
    }
    for (const personId of match.waitingFor)
      match.after(setAutopilot(match.table, match.press({ id: personId, name: '' }), 'this-turn'));
  }
  return prompts;
}

describe('always safe', () => {
  it.each([
    ['the simple race', {}],
    ['energy', { energy: true }],
    ['lanes', { mode: 'lanes' }],
    ['lanes with energy', { mode: 'lanes', energy: true }],
    ['the simulator', simulator],
    ['the simulator by turns', { ...simulator, pace: 'turns' }],
    ['teams by turns', { energy: true, play: 'teams', pace: 'turns' }],
  ])('drives %s to the flag, with only plain orders recorded and no direct message', (_, terms) => {
    const match = untilAsked(terms);
    const prompts = answerToTheFlag(match);
    match.verified();
    expect(prompts).toBeLessThan(match.game.step);
    expect(JSON.stringify([match.record, match.posts])).not.toContain('safe');
    expect(match.club.delivered.filter(({ to }) => to !== null)).toEqual([]);
  });

  it('plays, at the pace of turns, what is safe when the car is up', () => {
    const match = new Club().race({ ...simulator, pace: 'turns' });
    match.order(ann, 'always safe');
    let reviewed = 0;
    while (match.game.status === 'running') {
      const { rules, position } = match.state;
      if (match.waitingFor.includes(ann.id)) {
        expect(rules.plans.safe.choose(position, 'Annabel').ok).toBe(false);
        reviewed += 1;
      }
      match.turn('pass');
    }
    expect(reviewed).toBeGreaterThan(0);
  });

  it('follows a list, gives way to an order, and is cancelled like any other', () => {
    const match = new Club().race(simulator);
    match.order(ann, 'same, then always safe');
    expect(match.seat('Annabel')).toMatchObject({ order: { text: 'gear 1' }, standing: 'safe' });
    match.order(bob, 'same');
    expect(match.seat('Annabel').order).toMatchObject({ text: 'gear 2', isStanding: true });
    match.order(ann, 'same');
    expect(match.seat('Annabel')).toMatchObject({ order: { text: 'gear 1' }, standing: 'safe' });
    match.order(ann, 'cancel');
    expect(match.seat('Annabel')).toMatchObject({ order: null, standing: null });
  });

  it('is given to one of several cars, or to all by the button, which also takes it away', () => {
    const match = new Club().race({ energy: true, sectors: [], play: 'teams' });
    const cars = () => ['Annabel 1', 'Annabel 2'].map((name) => match.seat(name));
    match.order(ann, '1: always safe, 2: brake, always rest');
    expect(cars().map(({ standing }) => standing)).toEqual(['safe', 'rest']);
    match.after(setSafe(match.table, match.press(ann), true));
    expect(cars().map(({ standing }) => standing)).toEqual(['safe', 'safe']);
    match.after(setSafe(match.table, match.press(ann), false));
    expect(cars()).toMatchObject([
      { standing: null, order: null },
      { standing: null, order: { text: 'brake' } },
    ]);
  });

  it('looks to others like any order, and what is to be weighed is told without it too', () => {
    const [safe, plain] = [new Club().race(simulator), new Club().race(simulator)];
    const seen = ({ state }: TableGame) => [
      publicStatus(state),
      dilemmas(state).map(({ seats, what }) => [seats.map(({ name }) => name), what]),
    ];
    safe.order(ann, 'always safe');
    while (!safe.waitingFor.includes(ann.id)) {
      const { order } = safe.seat('Annabel');
      if (order) plain.order(ann, order.text);
      expect(seen(plain)).toEqual(seen(safe));
      for (const match of [safe, plain]) match.order(bob, 'same');
    }
    expect(dilemmas(safe.state)).not.toEqual([]);
    expect(seen(plain)).toEqual(seen(safe));
  });

  it('meets a deadline as any prompt does, and stands afterwards', () => {
    const match = new Club().race(simulator);
    match.order(ann, 'always safe');
    while (!match.waitingFor.includes(ann.id)) match.order(bob, 'same');
    const { turn } = match.game;
    match.order(bob, 'same');
    match.club.wait(2 * day);
    expect(match.game.turn).toBe(turn + 1);
    expect([playerOf(match.state, ann.id).absences, match.seat('Annabel').standing]).toEqual([1, 'safe']);
  });

  it('is dropped by an undo, so that the race does not run on again', () => {
    const match = untilAsked();
    const { turn } = match.game;
    match.after(undo(match.table, match.id, moderator));
    expect(match.game.turn).toBe(turn - 1);
    expect(match.state.seats.map(({ standing }) => standing)).toEqual([null, null]);
  });
});

it('takes a lane from a button that is labelled for another car, as one that all shared was', () => {
  const match = new Club().race({ mode: 'lanes' });
  const [{ seats }, ...others] = sharedMenus(match.state);
  expect(others).toEqual([]);
  match.after(chooseShared(match.table, match.press(bob), seats[0].number, 'alt'));
  expect([match.seat('Annabel').order, match.seat('Bob').order.text]).toEqual([null, 'alt']);
});
