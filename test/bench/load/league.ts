// The built bot with many live games of Star Wars, each in a thread of its own, at turn 1.
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sortBy, zip } from 'es-toolkit';
import type { Sandbox } from '../../../src/sandbox/server.js';
import { transact } from '../../../src/store/database.js';
import { changeDestination, destinationOfPerson } from '../../../src/store/outbox.js';
import { limits } from '../../../src/table/limits.js';
import { person } from '../../support/person.js';
import { openSite, startBot, type Site } from '../rig/bot.js';
import { ordersFor, playTurnIn, startDuels, type Duel } from '../rig/seeding.js';
import { copierOf } from './copying.js';

const gamesPerPerson = 20;

export interface Turn extends Duel {
  readonly orders: readonly string[];
}

export async function startLeague(count: number) {
  const site = await openSite({ keepFiles: false });
  const founded = await foundGames(site, count);
  // Games played one after another are then different people's, from all over the database.
  const untouched = sortBy(founded, [({ id }) => id % gamesPerPerson]);
  const caughtUp = afterReadings(site.sandbox, (2 * count) / gamesPerPerson);
  const bot = await startBot(site, { probed: false });

  return {
    ...site,
    bot,
    /** A bot that starts first reads each player's missed messages. Nothing is measured until it has. */
    caughtUp,
    /** The next turn of so many games that have not been played in yet. */
    takeTurns(wanted: number): Turn[] {
      if (wanted > untouched.length) throw new Error('The league has run out of games');
      return untouched.splice(0, wanted).map((duel) => ({ ...duel, orders: ordersFor(site.table, duel.id) }));
    },
    /** Waits for the edits that follow a round of turns, so that they slow nothing that is measured next. */
    async idle(): Promise<void> {
      for (let before = -Infinity, now; (now = bot.processorMs()) - before > 30; before = now)
        await sleep(1_200);
    },
    /** Fails if the bot did anything that Discord forbids. */
    async stop(): Promise<void> {
      await bot.stop();
      const { breaches } = site.sandbox.journal;
      if (breaches.length > 0) throw new Error(breaches.join('\n'));
    },
  };
}

export type League = Awaited<ReturnType<typeof startLeague>>;

/** Gives the milliseconds from sending the order to its picture being in the answer. */
export async function sendOrder(
  { people, thread, orders }: Turn,
  seat: number,
  ending = '',
): Promise<number> {
  const sentAt = performance.now();
  const echo = await people[seat].command(thread, 'order', { text: orders[seat] + ending });
  if (echo.attachments.length !== 1 || echo.content.includes('⚠'))
    throw new Error(`No preview: ${echo.content}`);
  return performance.now() - sentAt;
}

export async function posted({ people, thread }: Duel): Promise<void> {
  await people[0].waitFor(thread, (post) => !post.onlyFor && post.attachments.length === 1);
}

/** Two orders, and then the post with its board. Gives how long each preview took. */
export async function playTurn(turn: Turn): Promise<number[]> {
  const previews = [await sendOrder(turn, 0, '; ready'), await sendOrder(turn, 1, '; ready')];
  await posted(turn);
  return previews;
}

async function foundGames({ sandbox, table }: Site, count: number): Promise<Duel[]> {
  const first = addServer(sandbox);
  transact(table.store, () => {
    for (const { id, dms } of first.flatMap(({ people }) => people))
      changeDestination(table.store, destinationOfPerson(table.store, id).id, { threadId: dms.id });
  });
  const played = await startDuels(table, first);
  await playTurnIn(table, played);

  const copy = copierOf(table.store);
  const copies = range(1, count / played.length).flatMap(() => {
    const server = addServer(sandbox);
    const offset = copy(new Map(zip(first.flatMap(discordIdsOf), server.flatMap(discordIdsOf))));
    return server.map((duel, index) => ({ ...duel, id: played[index].id + offset }));
  });
  return [...played, ...copies];
}

/** A server with people and threads for as many games as it may have. */
function addServer(sandbox: Sandbox): Omit<Duel, 'id'>[] {
  const guild = sandbox.admin.addGuild('League');
  const channel = sandbox.admin.addChannel(guild, 'games');
  const bot = sandbox.actionsOf(sandbox.world.bot);
  return range(limits.openGamesPerServer / gamesPerPerson).flatMap(() => {
    const people = ['Ann', 'Bob'].map((name) => person(sandbox, name, { guild }));
    return range(gamesPerPerson).map(() => {
      const thread = sandbox.admin.addThread(channel, 'Game', people[0]);
      return { people, thread, promptId: bot.say(thread, 'Set-up').id };
    });
  });
}

function discordIdsOf({ thread, people, promptId }: Omit<Duel, 'id'>): string[] {
  return [
    thread.guildId,
    thread.parentId,
    thread.id,
    promptId,
    ...people.flatMap(({ id, dms }) => [id, dms.id]),
  ];
}

function afterReadings(sandbox: Sandbox, count: number): Promise<void> {
  return new Promise((resolve) => {
    // This fault never happens, but is asked about every such request.
    sandbox.faults.add({
      failure: 'close',
      method: 'GET',
      path: '/messages',
      when() {
        if (--count === 0) resolve();
        return false;
      },
    });
  });
}
