import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Partials } from 'discord.js';
import { range } from 'es-toolkit';
import { onTestFinished } from 'vitest';
import type { SandboxOptions } from '../../src/sandbox/context.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import { person } from '../support/person.js';
import { testSandbox } from '../support/sandbox.js';

export const commands = [
  { name: 'ping', description: 'Ping', description_localizations: { ru: 'Проверка связи' } },
  { name: 'here', description: 'Only in a server', contexts: [0] },
  { name: 'staff', description: 'Only for moderators', default_member_permissions: String(1n << 34n) },
  {
    name: 'game',
    description: 'Games',
    options: [
      {
        type: 1,
        name: 'new',
        description: 'Open a game',
        options: [
          {
            type: 3,
            name: 'game',
            description: 'Which game',
            required: true,
            choices: [
              { name: 'Race', name_localizations: { ru: 'Гонка' }, value: 'race' },
              { name: 'Star Wars', value: 'star-wars' },
            ],
          },
          { type: 3, name: 'track', description: 'Which track', autocomplete: true },
          { type: 4, name: 'laps', description: 'How many laps', min_value: 1, max_value: 9 },
          { type: 5, name: 'teams', description: 'Race in teams' },
          { type: 6, name: 'rival', description: 'Who to play' },
          { type: 11, name: 'file', description: 'A track file' },
        ],
      },
    ],
  },
  {
    name: 'order',
    description: 'Give orders',
    options: [{ type: 3, name: 'text', description: 'The orders' }],
  },
];

export const row = (...components) => ({ type: 1, components });
export const button = (label, id = label) => ({ type: 2, style: 1, label, custom_id: id });
export const select = (id, ...labels) => ({
  type: 3,
  custom_id: id,
  options: labels.map((label) => ({ label, value: label.toLowerCase() })),
});
export const text = (content) => ({ type: 10, content });
export const gallery = (name) => ({ type: 12, items: [{ media: { url: `attachment://${name}` } }] });
export const pad = (rows) => range(rows).map((y) => row(...range(5).map((x) => button(`K${y + 1}${x}`))));
export const modal = {
  custom_id: 'orders',
  title: 'Your orders',
  components: [
    {
      type: 18,
      label: 'Orders',
      component: { type: 4, custom_id: 'text', style: 2, value: 'hold', max_length: 50 },
    },
  ],
};

export function newClient(sandbox: Sandbox, { rest = {}, ...options } = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel, Partials.Message],
    // discord.js would otherwise wait five seconds before a second identify.
    ws: { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) },
    ...options,
    rest: { ...rest, api: sandbox.apiUrl },
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function connect(sandbox: Sandbox, options = {}) {
  const client = newClient(sandbox, options);
  await Promise.all([once(client, Events.ClientReady), client.login(sandbox.token)]);
  await client.application.commands.set(commands);
  return client;
}

/** A sandbox with a clock that the test moves, two people, and a bot that does only what the test tells it. */
export async function setUp(options: SandboxOptions = {}, clientOptions = {}) {
  const clock = { time: Date.UTC(2027, 0, 1) };
  const sandbox = await testSandbox({ now: () => clock.time, ...options });
  onTestFinished(() => sandbox.close());
  const client = await connect(sandbox, clientOptions);
  const ann = person(sandbox, 'Ann', { locale: 'ru' });
  const bob = person(sandbox, 'Bob');
  const channel = await client.channels.fetch(sandbox.channel.id);

  /** Does something as a person, and gives the bot's side of it with the promise of the person's. */
  async function receive(act) {
    const arrived = once(client, Events.InteractionCreate);
    const answer = act();
    answer.catch(() => {});
    const [interaction] = await arrived;
    return { interaction, answer };
  }

  async function openThread() {
    return (await channel.send('Lobby')).startThread({ name: 'Game 1' });
  }

  return { sandbox, client, clock, ann, bob, channel, receive, openThread };
}
