import { expect, test } from 'vitest';
import { startBot } from '../../support/bot.js';
import { openGame, startBattle, startDuel } from '../../support/play.js';
import { buttonLabels, everRead, expectPicture, filesOf, mention } from '../../support/screen.js';

test('two players fight to the end, by slash command and by DM, across a restart', async () => {
  const rig = await startBot();
  const match = await startDuel(rig);
  const { ann, bob } = match;
  const watcher = rig.person('Watcher');
  const expectSecret = (words, ...from) => from.forEach((one) => expect(everRead(one)).not.toMatch(words));

  const setUp = await match.prompt();
  expect(setUp.content).toMatch(/^The game is on!$[^]*^-# Seats .* by lot.* SHA-256 is [\da-f]{64}$/m);
  expect(setUp.content).not.toContain('dice');
  expect(setUp.pinged).toEqual([ann.id, bob.id]);
  await expectPicture(setUp, 'board.png');

  const fleet = await match.order(ann, 'station E5; fighter K3');
  expect(fleet.onlyFor).toBe(ann.id);
  expect(fleet.content).toContain('This costs 400');
  await expectPicture(fleet, 'preview.png');
  await ann.press(fleet, 'Ready');
  expect((await match.prompt()).content).toContain(`Waiting for ${mention(bob)}\n✅ Ready: Ann`);
  expect((await bob.ask('fighter E7, fighter B9')).content).toContain('This costs 200');
  await rig.settle();
  expectSecret(/\b(E5|K3)\b/, bob, watcher);
  expectSecret(/\b(E7|B9)\b/, ann, watcher);

  await bob.ask('ready');
  const first = await match.prompt();
  expect(first.content).toContain('**● Ann** ST1 E5 · FT1 K3\n**■ Bob** FT1 E7 · FT2 B9');
  expect(first.content).toContain('Turn 1 closes <t:');
  expect(await expectPicture(first, 'board.png')).toContain('E5');
  expect(buttonLabels(ann.current(setUp))).toEqual([]);

  const salvo = await match.order(ann, 'ST1 fire F7x2; FT1 to J6');
  const move = await bob.ask('FT1 to F7\nFT2 to C8');
  await rig.restart();
  expect((await ann.press(first, 'My orders')).content).toContain('fires F7×2');
  await ann.press(salvo, 'Ready');
  await rig.settle();
  expectSecret(/F7×2|\bJ6\b/, bob, watcher);
  expectSecret(/\bC8\b/, ann, watcher);
  await bob.press(move, 'Ready');

  const second = await match.prompt();
  expect(second.content).toContain('**● Ann** ST1 E5, fires F7×2 · FT1 K3→J6');
  expect(second.content).toContain("Bob's FT1 at F7: destroyed by ● Ann's ST1");
  await expectPicture(second, 'board.png');

  await match.order(ann, 'ST1 fire C8; ready');
  await bob.ask('pass, ready');
  const finale = await match.verified();
  const text = await match.text();
  expect(text).toContain('Ann is the last player left, and wins.');
  expect(text.match(/^\*\*(Set-up|Turn \d)\*\*$/gm)).toEqual(['**Set-up**', '**Turn 1**', '**Turn 2**']);
  expect(await match.prompt()).toBeUndefined();

  expect(finale.content).toContain('The game is over. Winner: ● Ann.');
  expect(finale.content).toMatch(/accuracy +100%/);
  expect(finale.content).toContain('Money spent');
  expect(finale.content).toMatch(/^-# Seats .* by lot.* seed was [\da-f]{64}$/m);
  expect(finale.content).not.toMatch(/dice|roll/);
  expect(filesOf(finale)).toEqual(['chart.png', 'star-wars-1.yaml']);
  await expectPicture(finale, 'chart.png');
  expect(await expectPicture((await match.posts()).at(-2), 'replay.gif')).toContain('Turns played: 2.');
  expect(buttonLabels(finale)).toEqual(['Rematch']);
});

test('three players fight to the end in Russian', async () => {
  const rig = await startBot();
  const [vera, gleb, dasha] = ['Вера', 'Глеб', 'Даша'].map((name) => rig.person(name, { locale: 'ru' }));
  const zones = ['A1:L2', 'A4:L5', 'A7:L8'];
  const match = await openGame(rig, {
    players: [vera],
    game: 'star-wars',
    rules: `size: 12; zones: ${zones}`,
  });
  const lobby = await match.lobby();
  for (const guest of [gleb, dasha]) await guest.press(lobby, 'Играть');
  for (const [index, player] of [gleb, vera, dasha].entries()) await player.choose(lobby, zones[index]);
  await match.start();

  await match.order(vera, 'станция на F5; готово');
  await gleb.ask('истребитель на F2, готово');
  await dasha.ask('истребитель на F8, готово');
  expect((await match.prompt()).content).toContain('Ход 1: приказы принимаются до');

  const echo = await match.order(vera, 'СТ1 огонь по G2, H7');
  expect(echo.content).toContain('Сохранено.');
  await vera.press(echo, 'Готово');
  await gleb.ask('истребитель на G2, готово');
  await rig.settle();
  expect(everRead(dasha)).not.toMatch(/\b(G2|H7)\b/);
  await dasha.ask('пас, готово');

  const post = await match.prompt();
  expect(post.content).toContain(`Ждём: ${mention(vera)} и ${mention(dasha)}`);
  expect(post.pinged).toEqual([vera.id, dasha.id]);
  expect(await expectPicture(post, 'board.png')).toMatch(/[а-я]{4}/);
  expect((await match.order(gleb, 'пас')).content).not.toContain('Сохранено');

  await match.order(vera, 'станция стреляет в F8; готово');
  await dasha.ask('пас, готово');
  expect((await match.verified()).content).toMatch(/^\*\*.*Вера/);
  expect((await match.text()).replace(/SHA-256|turnpost verify|\/\w+|\b[\da-f]{64}\b/g, '')).not.toMatch(
    /[a-z]{3}/i,
  );
});

test('a whole set-up and a whole turn can be given by taps alone', async () => {
  const rig = await startBot();
  const match = await startDuel(rig);
  const { ann, bob } = match;
  let orders = await ann.press(await match.prompt(), 'My orders');
  const tap = async (...labels) => {
    for (const label of labels) orders = await ann.press(orders, label);
  };
  expect(buttonLabels(orders)).not.toContain('Ready');

  await tap(/^\+ cruiser/, 'Place…', 'E4…', 'E5', 'Ready');
  expect(orders.content).toContain('1 cruiser on E5');
  await match.turn([bob, 'fighter E8']);

  orders = await ann.press(await match.prompt(), 'My orders');
  await tap('E6', 'By cell…', 'D6…', 'E8', 'Next', 'Ready');
  const post = await match.turn([bob, 'pass']);
  expect(await match.text()).toContain('**● Ann** CR1 E5→E6, fires E8');
  expect(post.id).toBe((await match.verified()).id);
});

test('a player’s own view gives the mark that the posts give them', async () => {
  const match = await startBattle(await startBot());
  expect((await match.order(match.bob, 'CR1 to F8')).content).toMatch(
    /^\*\*Star Wars #1 · Turn 1 · ■ Bob\*\*/,
  );
  expect(await match.text()).toContain('**■ Bob** CR1 E7');
});

test('Ready under an old echo shows the orders that now stand, in words and in the picture', async () => {
  const match = await startBattle(await startBot());
  const { ann } = match;
  const old = await match.order(ann, 'CR1 to D4');
  const fresh = await match.order(ann, 'CR1 to G6');
  const readied = await ann.press(old, 'Ready');
  expect(readied.content).toContain('G6');
  expect(readied.attachments[0].bytes).toEqual(fresh.attachments[0].bytes);
  expect((await ann.press(fresh, 'Ready')).attachments[0].id).toBe(fresh.attachments[0].id);
});

test('a player who can afford only a pass is not asked, and their own view says why', async () => {
  const rig = await startBot();
  const match = await startDuel(rig, { rules: 'size: 12; zones: A3:L5, A7:L9; budget: 600' });
  const { ann, bob } = match;
  const prompt = await match.turn([ann, '3 cruisers'], [bob, 'cruiser']);
  expect(prompt.pinged).toEqual([bob.id]);
  expect((await ann.press(prompt, 'My orders')).content).toContain('the turn does not wait for you');
});
