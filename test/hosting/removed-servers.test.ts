import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { person } from '../support/person.js';
import { battleIn, install, logsIn, makeDatabase } from './install.js';

const linesOnServers = ({ stdout }) => stdout.match(/^\w+ +servers: .*/gm);
const venueIn = ({ id }) => `INSERT INTO venues (guildId) VALUES ('${id}');`;

describe('doctor', () => {
  test('lists the servers that have data and no bot, however many the bot is in', async () => {
    const { sandbox, turnpost } = await install();
    const clubs = range(403).map((number) => sandbox.admin.addGuild(`Club ${number}`));
    const [played, rated, unused] = clubs;
    const rating = `INSERT INTO ratings VALUES ('${rated.id}', 'race', '1', 0, 0, 0, 0);`;
    const direct = `INSERT INTO venues (personId) VALUES ('1');`;
    makeDatabase(turnpost.database, [played, played, clubs.at(-1)].map(venueIn).join('') + rating + direct);
    for (const club of [played, rated, unused]) sandbox.admin.removeBot(club);

    const exit = await turnpost.run(['doctor']);
    expect(linesOnServers(exit)).toEqual([
      'ok      servers: the bot is in 401',
      ...[played, rated].map(({ id }) => expect.stringMatching(`^note .* turnpost forget --server ${id}$`)),
    ]);
    expect(exit.status).toBe(0);
    expect(sandbox.journal.breaches).toEqual([]);
  });

  test.each([
    ['a refusal', { failure: 'refusal' }],
    ['an outage', { failure: 'server-error' }],
    ['an answer that is no list', { failure: 'server-error', status: 200 }],
    ['a long rate limit', { failure: 'rate-limit', retryAfterSeconds: 3_600 }],
    ['a failure on the second page', { failure: 'reset', when: ({ query }) => query.has('after') }],
  ] as const)('does not take %s for a removal', async (_, fault) => {
    const { sandbox, turnpost } = await install();
    const clubs = range(200).map((number) => sandbox.admin.addGuild(`Club ${number}`));
    makeDatabase(turnpost.database, venueIn(clubs.at(-1)));
    sandbox.faults.add({ ...fault, path: '/users/@me/guilds', times: Infinity });
    const exit = await turnpost.run(['doctor']);
    expect(linesOnServers(exit)).toEqual([expect.stringMatching(/^FAILED .*Discord/)]);
    expect(exit.stdout).not.toMatch(/forget|unforeseen/);
    expect(exit.status).toBe(1);
  });

  test.each([
    ['no token', '', 0],
    ['a wrong token', 'an.outdated.token', 1],
  ])('lists no server with %s', async (_, DISCORD_TOKEN, status) => {
    const { sandbox, turnpost } = await install();
    makeDatabase(turnpost.database, venueIn(sandbox.guild));
    const exit = await turnpost.run(['doctor'], { env: { DISCORD_TOKEN } });
    expect(linesOnServers(exit)).toEqual([expect.stringMatching(/^skipped /)]);
    expect(exit.status).toBe(status);
  });

  test("reads an earlier release's database, and does not upgrade it", async () => {
    const { turnpost } = await install();
    const released = 'test/store/released/0.1.0.db';
    mkdirSync(turnpost.data);
    copyFileSync(released, turnpost.database);
    expect(linesOnServers(await turnpost.run(['doctor']))).toContainEqual(
      expect.stringMatching(/^note .* [1-9]\d* games?\b/),
    );
    expect(readFileSync(turnpost.database).equals(readFileSync(released))).toBe(true);
  });
});

describe('forget --server', () => {
  test("wipes a server from the files while the bot runs, and another's game plays on", async () => {
    const { sandbox, turnpost } = await install();
    const guild = sandbox.admin.addGuild('Club');
    const channel = sandbox.admin.addChannel(guild, 'races');
    const bot = await turnpost.start();
    const { playTurn } = await battleIn(sandbox);
    const host = person(sandbox, 'Zebedee', { guild });
    const thread = await host.threadOf(await host.command(channel, 'game new', { game: 'race' }));
    await host.waitFor(thread, 'Players');
    sandbox.admin.removeBot(guild);

    const traces = () =>
      [guild.id, channel.id, thread.id, 'Zebedee'].filter((text) =>
        readdirSync(turnpost.data).some((name) => readFileSync(join(turnpost.data, name)).includes(text)),
      );
    expect(traces()).toHaveLength(4);
    expect((await turnpost.run(['doctor'])).stdout).toMatch(
      new RegExp(`\\b1 game\\b.*turnpost forget --server ${guild.id}\n`),
    );
    expect(await turnpost.run(['forget', '--server', guild.id])).toMatchObject({
      status: 0,
      stdout: `Deleted the data of the server ${guild.id}. Games that it had: 1.\n`,
    });
    expect(traces()).toEqual([]);
    expect((await turnpost.run(['doctor'])).stdout).not.toContain('forget');
    expect((await playTurn()).content).toContain('Bob');
    expect(logsIn((await bot.stop()).stderr).filter(({ level }) => level >= 50)).toEqual([]);
  });

  const id = '123456789012345678';
  test.each([
    [['--server', 'Club'], /long number.*Copy Server ID/],
    [['--server', ''], /long number.*Copy Server ID/],
    [['--server', id], /Nothing is stored for the server 123456789012345678\..*doctor/],
    [[id, '--server', id], /not both/],
    [[], /a person's id, or --server/],
  ])('explains %j', async (args, advice) => {
    const { turnpost } = await install();
    makeDatabase(turnpost.database);
    const { status, stdout, stderr } = await turnpost.run(['forget', ...args]);
    expect(stderr).toMatch(/^turnpost: .+\n$/);
    expect(stderr).toMatch(advice);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  });
});
