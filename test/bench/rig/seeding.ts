// Fills a database with duels of Star Wars before the bot starts, many games at a time and with no pictures.
import { randomBytes } from 'node:crypto';
import { seededRandom } from '../../../src/engine/dice.js';
import type { Thread } from '../../../src/sandbox/world/model.js';
import { openStore, transact } from '../../../src/store/database.js';
import { dueTimers } from '../../../src/store/games.js';
import { nextPost } from '../../../src/store/outbox.js';
import { join, start } from '../../../src/table/lobby/lobby.js';
import { openGame } from '../../../src/table/lobby/new-game.js';
import { readMatch, type Table } from '../../../src/table/match.js';
import { sendOrder } from '../../../src/table/orders/messages.js';
import { confirmDelivery } from '../../../src/table/posts/outbox.js';
import { defaultSchedule } from '../../../src/table/turns/schedule.js';
import type { Person } from '../../support/person.js';
import { accepted, serveNow } from '../../support/table.js';
import { catalogues, games } from './built.js';

export interface Duel {
  readonly id: number;
  readonly thread: Thread;
  readonly people: readonly Person[];
  /** A message of the bot's in the thread, which stands for the latest prompt. */
  readonly promptId?: string;
}

export function openTable(file: string): Table {
  const store = openStore(file);
  store.$client.pragma('synchronous = OFF');
  const newSeed = () => randomBytes(32).toString('hex');
  return { store, games, catalogues, now: Date.now, newSeed, changed: () => undefined };
}

/** Classic games, each waiting for its fleets. */
export async function startDuels(table: Table, wanted: readonly Omit<Duel, 'id'>[]): Promise<Duel[]> {
  const game = { kind: 'star-wars', language: 'en', terms: {}, schedule: defaultSchedule } as const;
  const duels = transact(table.store, () =>
    wanted.map((duel) => {
      const [host, guest] = duel.people;
      const { guildId, parentId: channelId, id: threadId } = duel.thread;
      const place = { kind: 'thread', guildId, channelId, threadId } as const;
      const id = accepted(openGame(table, host, place, { ...game, hostPlays: true }));
      accepted(join(table, id, guest));
      accepted(start(table, id, host));
      return { ...duel, id };
    }),
  );
  await playOn(table, duels);
  return duels;
}

/** In each duel, both players type what the computer would order, and the turn is resolved. */
export async function playTurnIn(table: Table, duels: readonly Duel[]): Promise<void> {
  transact(table.store, () => duels.forEach((duel) => saveOrders(table, duel, '; ready')));
  await playOn(table, duels);
}

export function saveOrders(table: Table, { id, people }: Duel, ending = ''): void {
  for (const [index, order] of ordersFor(table, id).entries()) {
    const message = { text: order + ending, sentAt: Date.now(), whole: false };
    accepted(sendOrder(table, people[index].id, [id], message));
  }
}

/** What the computer would order for each seat, as a player would type it. */
export function ordersFor(table: Table, gameId: number): string[] {
  const { rules, position, seats } = readMatch(table, gameId);
  return seats
    .toSorted((one, other) => one.player - other.player)
    .map(({ name }) => rules.computer(position, name, 'hard', seededRandom(`${gameId} ${name}`)))
    .map((order) => rules.write(order, 'en').replaceAll('\n', '; '));
}

/** Resolves what is due, and takes the posts as delivered. */
async function playOn(table: Table, duels: readonly Duel[]): Promise<void> {
  await serveDueTimers(table);
  transact(table.store, () => {
    for (const { id, promptId } of duels) {
      const { row, now } = readMatch(table, id);
      const prompt = promptId && { id: promptId, call: row.prompt, body: 'Set-up', marker: '', shown: '' };
      for (let pending; (pending = nextPost(table.store, row.destinationId));) {
        const live = pending.row.post.kind === 'turn' ? prompt : undefined;
        confirmDelivery(table, pending, { postedAt: now, from: now, live });
      }
    }
  });
}

async function serveDueTimers(table: Table): Promise<void> {
  for (let due; (due = dueTimers(table.store, table.now())).length > 0;)
    for (const timer of due) serveNow(table, timer);
}
