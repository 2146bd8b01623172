// Many live games of Star Wars, each in a thread of the sandbox, at turn 1 with fleets bought by the computer.
import { randomBytes } from 'node:crypto';
import { seededRandom } from '../../../src/engine/random.js';
import type { Sandbox } from '../../../src/sandbox/server.js';
import { openStore, transact } from '../../../src/store/database.js';
import { changeDestination, destinationOfPerson } from '../../../src/store/destinations.js';
import { nextPost } from '../../../src/store/outbox.js';
import { limits } from '../../../src/table/limits.js';
import { join, start } from '../../../src/table/lobby/lobby.js';
import { openGame } from '../../../src/table/lobby/new-game.js';
import { done, readMatch, updateMatch, type Table } from '../../../src/table/match.js';
import { sendOrder } from '../../../src/table/orders/messages.js';
import { confirmDelivery } from '../../../src/table/posts/deliveries.js';
import { advance } from '../../../src/table/turns/advance.js';
import { defaultSchedule } from '../../../src/table/turns/schedule.js';
import { person, type Person } from '../../support/person.js';
import { accepted } from '../../support/table.js';
import { catalogues, games } from './built.js';

export const gamesPerPerson = 20;

export interface Fixture {
  readonly id: number;
  readonly thread: { readonly id: string };
  readonly people: readonly Person[];
}

export async function foundLeague(sandbox: Sandbox, file: string, count: number) {
  const store = openStore(file);
  store.$client.pragma('synchronous = OFF');
  const table = { store, games, catalogues, now: Date.now, newSeed, changed: () => undefined };
  const fixtures: Fixture[] = [];
  while (fixtures.length < count) fixtures.push(...(await foundServer(sandbox, table)));
  store.$client.pragma('wal_checkpoint(TRUNCATE)');
  return { table, fixtures: interleaved(fixtures) };
}

/** What the computer would order for each seat, as a player would type it. */
export function ordersFor(table: Table, gameId: number): string[] {
  const { rules, position, seats } = readMatch(table, gameId)!;
  return seats
    .toSorted((one, other) => one.player - other.player)
    .map(({ name }) => rules.computer(position, name, 'hard', seededRandom(`${gameId} ${name}`)))
    .map((order) => rules.write(order, 'en').replaceAll('\n', '; '));
}

export function saveOrders(table: Table, { id, people }: Fixture, ending = ''): void {
  for (const [index, text] of ordersFor(table, id).entries())
    accepted(
      sendOrder(table, people[index].id, [id], { text: text + ending, sentAt: Date.now(), whole: false }),
    );
}

/** A server with as many games as it may have. */
async function foundServer(sandbox: Sandbox, table: Table): Promise<Fixture[]> {
  const guild = sandbox.admin.addGuild('League');
  const channel = sandbox.admin.addChannel(guild, 'games');
  const fixtures: Fixture[] = [];
  while (fixtures.length < limits.openGamesPerServer) {
    const people = ['Ann', 'Bob'].map((name) => person(sandbox, name, { guild }));
    const threads = Array.from({ length: gamesPerPerson }, () =>
      sandbox.admin.addThread(channel, 'Game', people[0]),
    );
    const posts = await Promise.all(threads.map((thread) => postAsBot(sandbox, thread.id)));
    transact(table.store, () => {
      for (const { id, dms } of people)
        changeDestination(table.store, destinationOfPerson(table.store, id).id, { threadId: dms.id });
      for (const [index, thread] of threads.entries()) {
        const place = {
          kind: 'thread',
          guildId: guild.id,
          channelId: channel.id,
          threadId: thread.id,
        } as const;
        const wanted = {
          kind: 'star-wars',
          language: 'en',
          terms: {},
          schedule: defaultSchedule,
          hostPlays: true,
        } as const;
        const fixture = { id: accepted(openGame(table, people[0], place, wanted)), thread, people };
        accepted(join(table, fixture.id, people[1]));
        accepted(start(table, fixture.id, people[0]));
        playOn(table, fixture.id, posts[index]);
        saveOrders(table, fixture, '; ready');
        playOn(table, fixture.id, posts[index]);
        fixtures.push(fixture);
      }
    });
  }
  return fixtures;
}

/** Resolves what is due, and takes its post as delivered. */
function playOn(table: Table, gameId: number, messageId: string): void {
  updateMatch(table, gameId, (state) => {
    advance(state);
    return done;
  });
  const { row, now } = readMatch(table, gameId)!;
  const live = { id: messageId, call: row.prompt, body: 'Set-up', marker: '', shown: '' };
  for (let pending; (pending = nextPost(table.store, row.destinationId));)
    confirmDelivery(table, pending, {
      postedAt: now,
      from: now,
      live: pending.row.post.kind === 'turn' ? live : undefined,
    });
}

async function postAsBot({ apiUrl, token }: Sandbox, threadId: string): Promise<string> {
  const response = await fetch(`${apiUrl}/v10/channels/${threadId}/messages`, {
    method: 'POST',
    headers: { authorization: `Bot ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ content: 'Set-up' }),
  });
  return (await response.json()).id;
}

/** So that games played one after another are different people's, from all over the database. */
function interleaved(fixtures: readonly Fixture[]): Fixture[] {
  const round = ({ id }: Fixture) => id % gamesPerPerson;
  return fixtures.toSorted((one, other) => round(one) - round(other));
}

function newSeed() {
  return randomBytes(32).toString('hex');
}
