// Where people's words must not go: into the logs, and into Discord's markup.
import { expect, test } from 'vitest';
import { day, minute } from '../../support/bot.js';
import { breakable } from '../../support/breakage.js';
import { postsTo, startBlankBot, untilLogged } from '../../support/faults.js';
import { startGame } from '../../support/play.js';

const secret = 'cruiser G15; xyzzy';

test.each([
  ['rules', 'read'],
  ['rules', 'resolve'],
  ['presenter', 'echo'],
  ['presenter', 'preview'],
] as const)(
  'no order, seed or token is logged when %s.%s throws, or Discord or the disk fails',
  async (part, name) => {
    const breakage = breakable(part, name);
    const rig = await startBlankBot({ games: breakage.games, faulty: true });
    const { faults, journal, token } = rig.sandbox;
    const game = await startGame(rig);
    const { ann, bob } = game;
    const sendBothWays = async () => {
      await game.orderInDms(bob, secret);
      await bob.ask(secret);
    };
    await sendBothWays();

    rig.store.$client.pragma('query_only = ON');
    await sendBothWays();
    rig.store.$client.pragma('query_only = OFF');
    for (const failure of ['server-error', 'reset'] as const) {
      faults.add({ ...postsTo(bob.dms), failure, times: 4 });
      await untilLogged(rig, 'A task failed', () => bob.dm(secret));
      faults.add({ path: '/webhooks/', failure, times: 8 });
      await untilLogged(
        rig,
        'A task failed',
        () => void rig.sandbox.actionsOf(bob).command(bob.dms, 'order', { text: secret }),
      );
    }
    await game.orderInDms(ann, '1 station; ready');
    const before = rig.logs.length;
    breakage.isBroken = true;
    await sendBothWays();
    await game.orderInDms(bob, 'ready');
    await rig.pass(minute);
    expect(rig.logs.slice(before).filter(({ level }) => level >= 50)).not.toEqual([]);

    const seed = rig.store.$client.prepare('SELECT seed FROM games').pluck().get();
    const interactionTokens = journal.requests.flatMap(
      ({ path }) => /^\/interactions\/\d+\/([^/]+)/.exec(path)?.[1] ?? [],
    );
    const logged = JSON.stringify(rig.logs);
    for (const hidden of ['G15', 'xyzzy', 'cruiser', seed, token, ...interactionTokens])
      expect(logged).not.toContain(hidden);
  },
);

const withoutCode = (markdown: string) => markdown.replace(/```[^]*?```/g, '');

test.each([
  ['star-wars', '1 cruiser; ready'],
  ['race', 'roll'],
])('in %s, names and orders full of markup stay text and ping nobody', async (kind, order) => {
  const rig = await startBlankBot();
  const bystander = rig.person('Bystander');
  const players = ['@everyone @here', `<@${bystander.id}>`, '```||*x*|| [a](http://b.c)'].map((name) =>
    rig.person(name),
  );
  const game = await startGame(rig, { players, game: kind });
  const { ann, bob, thread } = game;
  for (const { name } of players) await bob.ask(`${name}\n\`\`\`\n${name}`);
  await game.allOrder(order);
  await rig.pass(day);
  for (const name of ['status', 'history', 'games']) await ann.command(thread, name);
  await ann.command(thread, 'game replace', { player: '<@&1> @everyone' });
  await ann.command(thread, 'game replace', { player: players[2].name });
  const moderator = rig.person('Mod', { moderator: true });
  await moderator.press(await moderator.command(thread, 'game abort'), 'Call it off');
  await rig.settle();

  const sights = [ann, bob].flatMap((person) => person.everSaw());
  const messages = sights.filter(
    (sight) => sight.kind === 'message' && sight.authorId === rig.sandbox.world.bot.id,
  );
  const pinged = new Set(messages.flatMap(({ mentioned }) => mentioned));
  expect([...pinged].sort()).toEqual(players.map(({ id }) => id));
  const contents = messages.map(({ content }) => content);
  expect(contents.join()).toContain('\\|\\|\\*x\\*\\|\\|');
  for (const content of contents) {
    const live = withoutCode(content).replace(/\\./g, '');
    for (const markup of ['```', '||', '*x*', '[a](', `<@${bystander.id}>`, '<@&'])
      expect(live).not.toContain(markup);
  }
});
