import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/dice.js';
import { choicesOf, topMenu } from '../../../src/engine/presenter.js';
import { firstTopic, menu } from '../../../src/games/star-wars/orders/menus/menu.js';
import { readOrder } from '../../../src/games/star-wars/orders/read.js';
import { cellAt, cellsOf } from '../../../src/games/star-wars/rules/cells.js';
import { checkOrder } from '../../../src/games/star-wars/rules/checking.js';
import { fleetOf, orderOf as orderFrom } from '../../../src/games/star-wars/rules/model.js';
import { shownMenu } from '../../../src/table/orders/open-menu.js';
import { en, inBothLanguages, positionOf } from '../helpers.js';
import { battle, orderOf, setUp, withShips } from './helpers.js';

const occasion = { secret: () => 'secret', lastPlayed: () => undefined };

/** A player's screen, which is tapped by the keys of its choices. */
class Screen {
  constructor(
    readonly position,
    public topic = firstTopic,
    public order = undefined,
    readonly say = en,
  ) {}

  get menu() {
    return shownMenu(this.topic, (topic) => menu(this.position, 'Ann', this.order, topic, this.say));
  }

  get shown() {
    return choicesOf({ ...this.menu, unlisted: [] });
  }

  /** Cells that cannot be chosen are in brackets. */
  get pad() {
    return this.menu.pad.rows.map((row) => row.map((cell) => cell.label ?? `(${cell})`).join(' '));
  }

  read(text: string) {
    const { order, problems } = readOrder(text, this.order, this.position, 'Ann', occasion);
    expect(problems, text).toEqual([]);
    return order;
  }

  take({ text, opens = topMenu }) {
    if (text !== undefined) this.order = this.read(text);
    this.topic = opens;
    return this;
  }

  /** Each is a key or a label. */
  tap(keys: string, among = () => this.shown) {
    for (const key of keys.split(' ')) {
      const choice = among().find((one) => one.key === key || one.label === key);
      this.take(choice ?? expect.fail(`No ${key} among ${among().map((one) => one.key)}`));
    }
    return this;
  }
}

const skirmish = positionOf({
  Ann: { budget: 1400, ships: { ST1: { at: 'B1' }, CR1: { at: 'H8', shields: 5 }, FT1: { at: 'H6' } } },
  Bob: { budget: 1400, ships: { CR1: { at: 'H12' }, ST1: { at: 'P16' } } },
});

describe('the round of the fleet', () => {
  test('opens on the first ship, with Suggest at hand', () => {
    const screen = new Screen(skirmish);
    expect(screen.menu).toMatchObject({ topic: 'move:ST1', focus: 'move ST1' });
    expect(screen.pad).toEqual(['A2 B2 C2', 'A1 B1 C1', '(·) (·) (·)']);
    expect(screen.tap('suggest').menu.topic).toBe(topMenu);
    expect(checkOrder(skirmish, 'Ann', screen.order).ok).toBe(true);
  });

  test('has Suggest at hand if the first ship can fire but not move', () => {
    const poor = positionOf({
      Ann: { budget: 7, ships: { ST1: { at: 'H8' } } },
      Bob: { budget: 100, ships: { CR1: { at: 'H12' } } },
    });
    const screen = new Screen(poor);
    expect(screen.menu.topic).toBe('ship:ST1');
    expect(screen.tap('Suggest').menu.topic).toBe(topMenu);
  });

  test('has no Suggest where a house rule says so', () => {
    const options = { suggest: false };
    const position = withShips({ CR1: { at: 'A1' } }, { options });
    for (const screen of [new Screen(position), new Screen(position, topMenu), new Screen(setUp(options))])
      expect(screen.shown.map(({ key }) => key)).not.toContain('suggest');
  });

  test('passes over a ship’s fire if it can hit nobody, and offers only the enemies that it can', () => {
    const screen = new Screen(skirmish).tap('B2');
    expect(screen.menu.topic).toBe('move:CR1');
    expect(screen.tap('H10').menu).toMatchObject({ focus: 'aim CR1', choices: [{ label: 'CR1 H12' }] });
    expect(screen.tap('at:1:CR1').pad).toEqual(['F8… H8… J8…', 'F6… H6… J6…', 'F4… H4… J4…']);
    expect(screen.tap('F4… D2').menu.topic).toBe(topMenu);
    expect(screen.order.sorties.map(({ to, targets }) => [to, targets.length])).toEqual([
      ['B2', 0],
      ['H10', 3],
      ['D2', 0],
    ]);
  });

  test('goes back a screen at a time, and on again past what is ordered', () => {
    const screen = new Screen(skirmish).tap('B2 H10 at:1:CR1 F4…');
    const topics = [1, 2, 3, 4].map(() => screen.tap('Back').menu.topic);
    expect(topics).toEqual(['move:FT1', 'ship:CR1', 'move:CR1', 'move:ST1']);
    expect(screen.tap('C2').menu.topic).toBe('move:FT1');
  });

  test('keeps a salvo that the new move allows, and drops one that it does not', () => {
    const moved = (to: string) =>
      new Screen(skirmish, 'move:CR1', orderOf('CR1 H10 fire H12', skirmish)).tap(to);
    expect(moved('G10').order).toEqual(orderOf('CR1 G10 fire H12', skirmish));
    expect(moved('H6').order).toEqual(orderOf('CR1 H6', skirmish));
  });

  test('disables what the purse cannot pay for, and marks what is under one’s own fire', () => {
    const position = withShips({ CR1: { at: 'H8' }, CR2: { at: 'H6' } }, { budget: 6 });
    const screen = new Screen(position, 'move:CR1', orderOf('CR2 fire G7', position));
    expect(screen.pad.slice(0, 2)).toEqual(['(F10) (G10) (H10) (I10) (J10)', '(F9) G9 H9 I9 (J9)']);
    expect(screen.shown.filter(({ tone }) => tone === 'danger')).toMatchObject([{ key: 'G7' }]);
  });
});

describe('a ship’s fire', () => {
  test('by cell opens on the cells where an enemy can end, with the rest a tap away', () => {
    const screen = new Screen(skirmish, 'move:CR1').tap('H9 fire');
    expect(screen.pad).toEqual(['F11 G11 H11 I11 J11', 'F10 G10 H10 I10 J10']);
    expect(screen.tap('all G8… F7 Back Back fire').pad.at(-1)).toBe('F7 G7 H7 I7 J7');
  });

  test('has buttons for the nearest enemies, and a list of them all', () => {
    const cells = ['H9', 'H10', 'G10', 'H11', 'G11', 'H12', 'G12'];
    const ships = Object.fromEntries(cells.map((at, index) => [`CR${index + 1}`, { at }]));
    const position = positionOf({
      Ann: { budget: 100, ships: { ST1: { at: 'H8' } } },
      Bob: { budget: 100, ships },
    });
    const screen = new Screen(position, 'ship:ST1');
    const labels = () => screen.menu.choices.map(({ label }) => label);
    expect(labels()).toEqual(['CR1 H9', 'CR2 H10', 'CR3 G10', 'CR4 H11', 'CR5 G11', 'Others…']);
    screen.tap('others');
    expect(labels()).toHaveLength(7);
    expect(screen.tap('at:1:CR7').order.sorties[0].targets).toHaveLength(10);
  });

  test('says so if it is money that is lacking, and not range', () => {
    const position = positionOf({
      Ann: { budget: 4, ships: { CR1: { at: 'H8' } } },
      Bob: { budget: 100, ships: { CR1: { at: 'H10' } } },
    });
    const { prompt } = new Screen(position, 'ship:CR1', orderOf('CR1 H9', position)).menu;
    expect(prompt).toBe('CR1 H8→H9. You cannot pay for a missile.');
  });
});

test('a repair is chosen knowing how many missiles can land where the ship ends', () => {
  const promptOn = (cell: string) => new Screen(skirmish, 'move:CR1').tap(`${cell} repair`).menu.prompt;
  expect(promptOn('H9')).toContain('up to 3 enemy missiles can land on H9');
  expect(promptOn('H6')).toContain('no enemy missile can land on H6');
});

test.each([topMenu, 'yard'])('under %j, the prompt says how long the purse will last', (topic) => {
  const order = orderOf('ST1 B2 fire C4x10; build 4 stations', skirmish);
  expect(new Screen(skirmish, topic, order).menu.prompt).toContain('170: without builds, enough for 5 more');
});

describe.each(inBothLanguages)('in %s', (_, say) => {
  test('a whole turn needs no typing', () => {
    const screen = new Screen(skirmish, firstTopic, undefined, say)
      .tap('more fire @0 C4 D4 clear C4 fill:C4')
      .tap('H10 repair units:2 fire H12 G12 next')
      .tap('stay yard +fighterST1 put:FT2 A2');
    expect(screen.order).toEqual(
      orderOf('ST1 fire C4x10; CR1 H10 fire H12 G12; repair CR1 2; build fighter on A2', skirmish),
    );
  });

  test('a whole set-up needs no typing', () => {
    const screen = () => new Screen(setUp(), firstTopic, undefined, say);
    expect(screen().tap('balanced').order).toEqual(orderOf('1кс 2к 4и', setUp()));
    expect(screen().tap('+station +fighter +cruiser place @1 H2 any G3 put:FT1 drop').order).toEqual(
      orderOf('station H2; cruiser G3', setUp()),
    );
  });
});

describe('the keys that the first release posted', () => {
  test.each([
    ['', 'CR1', 'move:CR1'],
    ['', 'yard', 'yard'],
    ['ship:CR1', 'move', 'move:CR1'],
    ['ship:CR1', 'fire', 'aim:CR1'],
    ['ship:CR1', 'repair', 'repair:CR1'],
    ['ship:CR1', 'back', ''],
    ['move:FT1', 'column:F', 'move:FT1'],
    ['move:FT1:F', 'back', 'ship:FT1'],
    ['repair:CR1', 'back', 'ship:CR1'],
    ['yard', 'new:0', 'put:FT4'],
    ['new:0', 'back', 'yard'],
    ['yard', 'back', ''],
  ])('under %j, %s leads to %j', (topic, key, next) => {
    const screen = new Screen(battle, topic, orderOf('build fighter'));
    expect(screen.tap(key, () => choicesOf(screen.menu)).menu.topic).toBe(next);
  });

  test.each([
    ['move:FT1:F', 'F8', 'pass', 'FT1 F8'],
    ['move:CR1', 'stay', 'CR1 E5', 'pass'],
    ['fire:ST1:H', 'H8', 'ST1 fire G8', 'ST1 fire G8 H8'],
    ['fire:CR1', 'fill:D4', 'CR1 fire D4', 'CR1 fire D4x3'],
    ['fire:CR1', 'clear', 'CR1 E5 fire F6', 'CR1 E5'],
    ['ship:CR1', 'cancel', 'CR1 E5; CR2 C6', 'CR2 C6'],
    ['repair:CR1', 'units:2', 'pass', 'repair CR1 2'],
    ['yard', '+cruiserST1', 'pass', 'build cruiser'],
    ['new:0', 'G5', 'build fighter', 'build fighter on G5'],
    ['new:0', 'any', 'build fighter on G5', 'build fighter'],
    ['new:1', 'drop', 'build fighter; build cruiser', 'build fighter'],
    ['', 'pass', 'CR1 E5', 'pass'],
  ])('under %j, %s turns %j into %j', (topic, key, before, after) => {
    const screen = new Screen(battle, topic, orderOf(before));
    expect(screen.tap(key, () => choicesOf(screen.menu)).order).toEqual(orderOf(after));
  });

  test('at set-up, a ready-made fleet replaces the ships bought', () => {
    const screen = new Screen(setUp(), 'yard', orderOf('fighter', setUp()));
    expect(screen.tap('cruisers', () => choicesOf(screen.menu)).order).toEqual(
      orderOf('5 cruisers', setUp()),
    );
  });
});

const largest = {
  size: 20,
  budget: 1_000_000,
  zones: ['A1:T10', 'A11:T20'],
  classes: { station: { speed: 20, range: 20, salvo: 50, shields: 100 } },
};
const armada = Object.fromEntries(
  Array.from({ length: 190 }, (_, index) => [
    `ST${999_000 + index}`,
    { at: cellAt(index % 20, Math.floor(index / 20)), shields: 0 },
  ]),
);
const largestBattle = positionOf(
  { Ann: { budget: 1_000_000, ships: armada }, Bob: { budget: 1_000_000, ships: armada } },
  { options: largest },
);

/** What can be chosen under a topic, through every page of its list and every part of its pad. */
function keysUnder(position, topic: string, order = undefined): Set<string> {
  const keys = new Set<string>();
  const topics = new Set([topic]);
  for (const one of topics) {
    const screen = new Screen(position, one, order);
    expectToFit(screen);
    for (const { key, opens } of screen.shown) {
      if (key === 'page' || key.startsWith('@')) topics.add(opens);
      else keys.add(key);
    }
  }
  return keys;
}

describe('under any house rules', () => {
  test('the pads offer every legal move and target, and no other', () => {
    const random = seededRandom('pads');
    const upTo = (most: number) => random.pick(Array.from({ length: most + 1 }, (_, number) => number));
    for (let round = 0; round < 40; round++) {
      const size = 12 + upTo(8);
      const cruiser = { speed: upTo(random.pick([4, 20])), range: upTo(random.pick([4, 20])) };
      const cells = cellsOf({ left: 0, bottom: 0, right: size - 1, top: size - 1 });
      const budget = random.pick([8, 20, 1400]);
      const position = withShips(
        { CR1: { at: random.pick(cells) } },
        { budget, options: { size, classes: { cruiser } } },
      );
      const legal = (changes) =>
        cells.filter((cell) => {
          const order = orderFrom([{ ship: 'CR1', targets: [], repair: 0, ...changes(cell) }]);
          return checkOrder(position, 'Ann', order).ok;
        });
      const offered = (topic, order?) => {
        const keys = keysUnder(position, topic, order);
        return cells.filter((cell) => keys.has(cell));
      };

      const ends = legal((to) => ({ to }));
      expect(offered('move:CR1')).toEqual(ends);
      const { order } = new Screen(position).take({ text: `CR1 ${random.pick(ends)}` });
      const to = order.sorties[0]?.to;
      expect(offered('fire:CR1', order)).toEqual(legal((cell) => ({ to, targets: [cell] })));
    }
  });

  test('every ship, enemy, repair, purchase and berth of the largest game can be reached', () => {
    const count = (topic: string, pattern: RegExp, position = largestBattle, order = undefined) =>
      [...keysUnder(position, topic, order)].filter((key) => pattern.test(key)).length;
    expect(count(topMenu, /^ST/)).toBe(fleetOf(largestBattle, 'Ann').ships.length);
    expect(count('foes:ST999189', /^at:/)).toBe(190);
    expect(count('repair:ST999189', /^units:/)).toBe(100);
    expect(count('yard', /^\+/)).toBe(2 * 190 + 1);
    const [start, bought] = [setUp(largest), orderOf('200 stations', setUp(largest))];
    expect(count(topMenu, /^put:/, start, bought)).toBe(200);
    expect(count('put:ST200', /^[A-T]\d/, start, bought)).toBe(200);
  });

  test.each([
    ['a battle', skirmish, 120],
    [
      'a near-empty purse',
      withShips({ ST1: { at: 'A1', shields: 0 }, FT1: { at: 'P16' } }, { budget: 125 }),
      60,
    ],
    ['the set-up', setUp(), 60],
    ['a set-up that buys one fighter', setUp({ budget: 100 }), 20],
    ['the largest battle', largestBattle, 8],
  ])('every choice met on a walk through %s is legal, and fits', (name, position, taps) => {
    const random = seededRandom(name);
    for (const [, say] of inBothLanguages) {
      const screen = new Screen(position, firstTopic, undefined, say);
      for (let left = taps; left > 0; left--) {
        expectToFit(screen);
        const shown = screen.shown.filter(({ key }) => key !== 'suggest');
        for (const { text } of shown.slice(-30)) if (text !== undefined) screen.read(text);
        screen.take(random.pick(shown));
      }
    }
  });
});

/** Discord holds 36 rows, buttons and dropdowns, and there must be room for Ready. */
function expectToFit({ menu: { topic, choices, pad, actions = [] }, shown }: Screen) {
  const rows = [...(pad?.rows ?? []), pad?.shortcuts ?? [], ...actions].filter((row) => row.length > 0);
  expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(5);
  expect(rows.length + rows.flat().length).toBeLessThan(pad ? 36 : 13);
  expect(choices.length).toBeLessThanOrEqual(pad ? 0 : 75);
  expect(new Set(shown.map(({ key }) => key)).size).toBe(shown.length);
  expect(topic.length).toBeLessThanOrEqual(23);
  expect(shown.filter(({ key, label }) => key.length > 20 || label.length > 60)).toEqual([]);
}

test.each(['nonsense', 'ship:CR9', 'new:3', 'new:x', 'put:CR9', 'dance:CR1', 'fleets'])(
  'the topic %s gives the top menu',
  (topic) => {
    expect(menu(battle, 'Ann', undefined, topic, en)).toEqual(menu(battle, 'Ann', undefined, topMenu, en));
  },
);
