import { expect, test } from 'vitest';
import { day, startBot } from '../../support/bot.js';
import { startBattle, startGame } from '../../support/play.js';
import { mention } from '../../support/screen.js';

async function startBoth() {
  const rig = await startBot();
  const battle = await startBattle(rig);
  const race = await startGame(rig, { players: battle.players, game: 'race', rules: 'laps: 3' });
  return { rig, battle, race, ann: battle.ann, bob: battle.bob };
}

test('/away holds a battle, leaves a race to the computer, and ends with an order', async () => {
  const { rig, battle, race, ann, bob } = await startBoth();
  expect((await bob.command(bob.dms, 'away')).content).toMatch(/not on holiday.*14 days[^]*say until when/);
  expect((await bob.command(bob.dms, 'away', { until: 'soonish' })).content).toContain('“soonish”');

  const answer = await bob.command(bob.dms, 'away', { until: '10 days', computer: true });
  expect(answer.content).toMatch(
    /Auto racing #2\S* The computer plays for you[^]*Star Wars #1\S* Waits for you.* 4 days/,
  );
  expect((await battle.latest()).content).toContain(`Bob is away until`);
  expect((await race.latest()).content).toContain('the computer plays for them meanwhile');
  expect((await battle.prompt()).content).toContain('Turn 1 waits for a holiday to end');
  expect((await bob.command(bob.dms, 'games')).content).toContain('You are away until');
  expect((await race.turn([ann, 'roll'])).content).toContain('Round 2 closes');

  await battle.order(ann, 'pass; ready');
  await rig.pass(day / 2);
  await battle.order(bob, 'CR1 fire E5');
  for (const match of [battle, race]) expect(await match.text()).toContain(`${mention(bob)} is back.`);
  expect((await battle.prompt()).content).toContain('Turn 1 closes');
  expect((await race.prompt()).content).toContain(`Waiting for ${mention(ann)} and ${mention(bob)}`);
});

test('a holiday that is too long is cut short with a warning, and a button ends it', async () => {
  const { battle, bob } = await startBoth();
  const answer = await bob.command(battle.thread, 'away', { until: '3 weeks' });
  expect(answer.content).toContain('⚠️ Waits for you only until');
  expect((await bob.command(bob.dms, 'away', { computer: true })).content).toContain('Nothing has changed');
  expect(
    (await bob.press(await bob.command(bob.dms, 'away', { until: 'off' }), 'I am back')).content,
  ).toContain('Welcome back');
  expect((await battle.prompt()).pinged).toContain(bob.id);
});
