// Any run of messages, forms and presses. The model is a list of an order's smallest parts: whatever leaves
// it must be in the echo, and Undo must bring it back. The other player never orders, so the turn stays open.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startBlankBot } from '../../support/faults.js';
import { startDuel, startGame } from '../../support/play.js';
import { buttonsOf, optionsOf } from '../../support/person.js';
import { droppedIn } from './screen.js';

const times = (count, part) => Array(Number(count ?? 1)).fill(part);

const without = (parts, others) =>
  others.reduce((left, part) => (left.includes(part) ? left.toSpliced(left.indexOf(part), 1) : left), parts);

const shots = (ship, salvo = '') =>
  [...salvo.matchAll(/([A-L]\d+)(?:[x×](\d+))?/g)].flatMap(([, cell, count]) =>
    times(count, `${ship} fires ${cell}`),
  );

const starWars = {
  savedParts: ({ order }) =>
    (order?.text ?? '').split('\n').flatMap((line) => {
      const [, ship, to, salvo] = /^(\w\w\d+)(?: ([A-L]\d+))?(?: fire (.*))?$/.exec(line) ?? [];
      const [, repaired, units] = /^repair (\w+) (\d+)/.exec(line) ?? [];
      if (ship) return [...(to ? [`${ship} to ${to}`] : []), ...shots(ship, salvo)];
      if (repaired) return times(units, `${repaired} repairs`);
      return line.startsWith('build') ? [line] : [];
    }),
  reportedParts: (report) =>
    report.split(' · ').flatMap((item) => {
      const [, count, kind, station = '', cells] =
        /^(\d+) (\w+?)s?( at ST\d)?(?: on (.*))?$/.exec(item) ?? [];
      const build = `build ${kind}${station}`;
      if (kind) return cells ? cells.split(' ').map((cell) => `${build} on ${cell}`) : times(count, build);
      const [, ship, to, salvo, units = 0] =
        /^(\w+)(?: to (\w+),?)?(?: fires ([^,]+),?)?(?: shields \+(\d+))?$/.exec(item);
      return [...(to ? [`${ship} to ${to}`] : []), ...shots(ship, salvo), ...times(units, `${ship} repairs`)];
    }),
};

const race = {
  savedParts: ({ name, order, ahead, standing }) =>
    [!order?.isStanding && order?.text, ...ahead, standing && `always ${standing}`]
      .filter(Boolean)
      .map((part) => `${name} ${part}`),
  reportedParts(report) {
    const [name, orders] = report.replace(/^\S+ /, '').split(': ');
    return orders.split(', ').flatMap((run) => times(run.split(' ×')[1], `${name} ${run.split(' ×')[0]}`));
  },
};

async function holdsForAnyRun(rig, match, game, lines: string[]) {
  const { ann } = match;
  const database = rig.store.$client;
  const saved = () =>
    database
      .prepare(`SELECT * FROM seats WHERE name LIKE 'Ann%'`)
      .all()
      .flatMap((seat) =>
        game.savedParts({ ...seat, order: JSON.parse(seat.order), ahead: JSON.parse(seat.ahead) }),
      )
      .sort();
  const text = fc
    .array(fc.constantFrom(...lines), { minLength: 1, maxLength: 3 })
    .map((some) => some.join('\n'));
  const act = fc.oneof(
    { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('command', 'direct message'), text }) },
    { weight: 1, arbitrary: fc.record({ kind: fc.constant('form'), text, cut: fc.nat(3) }) },
    {
      weight: 4,
      arbitrary: fc.record({ kind: fc.constant('press'), pick: fc.nat(), age: fc.constantFrom(0, 0, 0, 1) }),
    },
  );
  const seen = new Set();

  async function play({ kind, text, cut, pick, age }, screens) {
    if (kind === 'command') return { answer: await match.order(ann, text.replaceAll('\n', '; ')) };
    if (kind === 'direct message') return { answer: await ann.ask(text) };
    if (kind === 'form') {
      const form = await ann.command(match.thread, 'order');
      return {
        answer: await ann.submit(form, form.fields[0].value.split('\n').toSpliced(cut, 1, text).join('\n')),
      };
    }
    const screen = screens.at(-1 - age) ?? screens[0];
    const buttons = buttonsOf(screen).filter(({ custom_id }) => !custom_id.startsWith('1:edit'));
    // A menu is as likely as one button.
    const button = [...buttons, ...(optionsOf(screen).length > 0 ? [undefined] : [])].at(
      (pick % (buttons.length + 1)) - 1,
    );
    // Keep both is seldom on offer, and among so many buttons it might never be pressed.
    if (pick % 3 !== 0 && buttons.some(({ label }) => label === 'Keep both'))
      return { label: 'Keep both', answer: await ann.press(screen, 'Keep both', { stale: true }) };
    const { label } = button ?? optionsOf(screen)[pick % optionsOf(screen).length];
    return { label, answer: await ann[button ? 'press' : 'choose'](screen, label, { stale: true }) };
  }

  async function run(acts) {
    database.exec(
      `UPDATE seats SET "order" = NULL, ahead = '[]', standing = NULL, autopilot = NULL, replaced = NULL, refused = NULL`,
    );
    const screens = [await ann.press(await match.prompt(), 'My orders')];
    let beforeLastChange = [];
    for (const one of acts) {
      const before = saved();
      const { answer, label } = await play(one, screens);
      const after = saved();
      const isEcho = answer.content.startsWith('**');
      if (isEcho) screens.push(answer);

      // Whoever gives a ship its cell has named that ship.
      const named = /^[A-L]\d+$/.test(label)
        ? without(after, before).map((part) => part.replace(/ on .*/, ''))
        : [];
      const lost = without(without(before, after), named);
      expect(without(lost, droppedIn(answer).flatMap(game.reportedParts)), answer.content).toEqual([]);
      if (lost.length > 0) expect(buttonsOf(answer).map((button) => button.label)).toContain('Undo');
      if (label === 'Undo' && isEcho) expect(after).toEqual(beforeLastChange);
      if (label === 'Keep both' && isEcho && game === starWars) {
        const addable = beforeLastChange.filter((part) => !part.includes(' to '));
        expect([without(addable, after), lost]).toEqual([[], []]);
      }
      if (game === race && answer.content.includes('⚠️')) expect(after).toEqual(before);

      if (String(before) !== String(after)) beforeLastChange = before;
      if (lost.length > 0) seen.add(one.kind);
      if (isEcho) seen.add(label);
    }
  }

  await fc.assert(fc.asyncProperty(fc.array(act, { minLength: 8, maxLength: 16 }), run), {
    seed: 10,
    numRuns: 30,
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(['command', 'direct message', 'form', 'press', 'Undo', 'Keep both', 'Clear']),
  );
}

test('nothing is lost unseen at a set-up', async () => {
  const rig = await startBlankBot();
  await holdsForAnyRun(rig, await startDuel(rig), starWars, [
    ...[
      'station B4',
      '2 cruisers',
      '1 cruiser',
      'cruiser C3 D3',
      '3 fighters',
      'add a fighter',
      'ещё крейсер',
    ],
    ...['1 figter', 'station B12', '9 stations', '> 2 stations', 'hello', 'ready'],
  ]);
});

test('nothing is lost unseen in a battle', async () => {
  const rig = await startBlankBot();
  const duel = await startDuel(rig);
  await duel.turn([duel.ann, 'station H4; cruiser E5 G5'], [duel.bob, 'cruiser E7']);
  await duel.turn([duel.ann, 'pass'], [duel.bob, 'CR1 fire E5x3']);
  await holdsForAnyRun(rig, duel, starWars, [
    ...[
      'CR1 E6',
      'CR1 D6 fire E7',
      'CR2 fire G7',
      'ST1 fire H7x2',
      'ST1 fire H8',
      'ST1 also fire G8',
      'all hold',
    ],
    ...['repair CR1 1', 'repair all', 'build fighter', 'build 2 cruisers', 'add a fighter', 'CR1 fire G5'],
    ...[
      'cancel CR1',
      'cancel builds',
      'pass',
      'CR1 fier E7',
      'CR2 A1',
      'build figter',
      '~~CR1 F6~~',
      'ready',
    ],
  ]);
});

test('nothing is lost unseen in a race', async () => {
  const rig = await startBlankBot();
  const match = await startGame(rig, { game: 'race', rules: 'energy: on; play: teams' });
  await holdsForAnyRun(rig, match, race, [
    ...[
      'burst, rest, rest',
      'attack',
      'rest x3',
      '1: brake',
      'ann2 burst, attack',
      'others: rest',
      'all standard',
      'brake, always safe',
    ],
    ...['always rest', '2: always burst', 'cancel', '1: cancel', '1: brust', '> attack', 'ready'],
  ]);
});
