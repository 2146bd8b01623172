// Both games to their end, by players who make a slip at every turn. The record must hold what they meant.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { minute, startBot } from '../../support/bot.js';
import { untilLogged } from '../../support/faults.js';
import { startDuel, startGame } from '../../support/play.js';

const ordersIn = (finale, seat: string) =>
  parse(finale.attachments.at(-1).bytes.toString()).turns.map(({ orders }) => orders[seat]);

test('Star Wars', async () => {
  const rig = await startBot();
  const rules = 'size: 12; zones: A3:L5, A7:L9; turn limit: 7';
  const match = await startDuel(rig, { rules, deadline: '1h' });
  const { ann, bob } = match;
  const nextTurn = (order = 'pass') => match.turn([bob, order]);

  await ann.ask('station H4\ncruiser E5\n1 figter');
  await ann.press(await ann.ask('fighter A3\nready'), 'Keep both');
  await ann.ask('add another cruiser at g5');
  const orders = await ann.press(await match.prompt(), 'My orders');
  for (let taps = 0; taps < 2; taps++) await ann.press(orders, /^\+ fighter/, { stale: true });
  await ann.press(orders, 'Ready');
  await nextTurn('cruiser E7');

  await ann.ask('ST1 fire H7x2\nST1 fier H8');
  await ann.press(await ann.press(await ann.ask('ST1 fire H8; ready'), 'Keep both'), 'Ready');
  await nextTurn('CR1 fire E5x3');

  for (const text of ['CR1 2 shields up', 'кс1 +2 щита вверх', 'all 2 shields cells'])
    expect((await ann.ask(text)).content).toContain('⚠️');
  for (const text of ['\ufdfa'.repeat(2_000), 'help', 'resign', 'draw', 'let the computer play'])
    await ann.ask(text);
  await match.order(ann, 'repair CR1 2; CR2 fier G7');
  const mended = await ann.command(match.thread, 'order');
  await ann.submit(mended, `${mended.fields[0].value.replace('fier', 'fire')}\nready`);
  await nextTurn();

  const form = await ann.press(await ann.ask('CR1 fire E7x2\nCR2 G6'), 'Edit');
  await ann.press(await ann.submit(form, 'CR1 fier E7x2\nCR2 G4'), 'Ready');
  await nextTurn();

  const echo = await ann.ask('build cruiser on H5');
  for (const label of ['Clear', 'Pass']) {
    await ann.press(echo, label);
    await ann.press(echo, 'Undo');
  }
  await ann.press(echo, 'Ready');
  await nextTurn();

  await nextTurn();
  await ann.ask('CR1 fire G4; ready');
  await ann.ask('Correction: CR1 fire E7; ready');
  await match.prompt();

  await ann.ask(
    '[quote=Rival]CR1 fire E5x3[/quote]\nst1 fire e8-g8\n~~CR2 fire H4~~ ready\nLast edited by Ann',
  );
  await nextTurn();

  await nextTurn();
  await rig.pass(59 * minute);
  rig.sandbox.gateway.silence();
  ann.dm('FT1 B4; ready');
  await rig.pass(2 * minute);
  await untilLogged(rig, 'Connected', () => rig.sandbox.gateway.drop());
  await ann.waitFor(match.thread, 'seed was');

  expect(ordersIn(await match.verified(), 'Ann')).toEqual([
    expect.stringMatching(
      /^build station on H4\n.*cruiser on E5\n.*fighter on A3\n.*cruiser on G5\n.*fighter on \w+$/,
    ),
    'ST1 fire H7x2 H8',
    'CR2 fire G7\nrepair CR1 2',
    'CR1 fire E7x2\nCR2 G4',
    'build cruiser at ST1 on H5',
    'CR1 fire E7',
    'ST1 fire E8 F8 G8',
    'FT1 B4',
  ]);
});

test('a manager’s race', async () => {
  const rig = await startBot();
  const ann = rig.person('Ann');
  const rules = 'energy: on; laps: 1; sectors: none; play: manager';
  const match = await startGame(rig, { players: [ann], game: 'race', rules });
  await ann.ask('Norris: burst, rest, rest');
  for (const text of ['Норрис: всегда торможение', 'Alonso: brust\nothers: rest', 'Алонсо обычный рывок'])
    await ann.ask(text);
  await ann.press(await match.prompt(), 'Next round');
  await match.prompt();
  await ann.ask('Alonso: pass\nothers: attack');
  await ann.press(await match.prompt(), 'To the flag');

  const finale = await match.verified();
  expect(ordersIn(finale, 'Norris').slice(0, 5)).toEqual(['burst', 'rest', 'rest', 'brake', 'brake']);
  expect(ordersIn(finale, 'Alonso').slice(0, 2)).toEqual(['burst', 'standard']);
  expect(ordersIn(finale, 'Leclerc')[1]).toBe('attack');
});

test('a team race in the simulator, at the pace of turns', async () => {
  const rig = await startBot();
  const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
  const rules = 'mode: simulator; laps: 1; play: teams; pace: turns';
  const match = await startGame(rig, { players: [ann, bob], game: 'race', rules });
  await ann.ask('1: up, 2: same');
  await bob.ask('bob1 up');
  await bob.press(await match.prompt(), /^Bob 2: 1st/);

  const finale = await match.handOver(ann, bob);
  const secondGears = ['Ann 1', 'Ann 2', 'Bob 1', 'Bob 2'].map((seat) => ordersIn(finale, seat)[1]);
  expect(secondGears).toEqual(['gear 2', 'gear 1', 'gear 2', 'gear 1']);
});
