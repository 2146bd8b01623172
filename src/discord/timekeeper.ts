import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isStorageFailure } from '../store/database.js';
import { dueTimers, type Timer } from '../store/games.js';
import { idsOf, isHuman, waitingPeople } from '../table/holders.js';
import { pauseForFault } from '../table/pauses.js';
import { viewGame } from '../table/sitting.js';
import { leftServer } from '../table/substitutes.js';
import { serveTimer } from '../table/timers.js';
import type { Connection } from './connection.js';
import { describeError } from './failures.js';
import type { MissedMessages } from './incoming/missed-messages.js';
import type { Wiring } from './wiring.js';

/** Serves every game's timers, one at a time, and lets acknowledgements through between them. */
export class Timekeeper {
  #isServing = false;

  constructor(
    private readonly wiring: Wiring,
    private readonly connection: Connection,
    private readonly missed: MissedMessages,
    private readonly afterEach: () => void,
  ) {}

  serve(): void {
    if (this.#isServing) return;
    this.#isServing = true;
    this.wiring.tasks.run('timers', () => this.#serveAll());
  }

  async #serveAll(): Promise<void> {
    const { table, tasks } = this.wiring;
    try {
      for (let mayBeMore = true; mayBeMore;) {
        mayBeMore = false;
        for (const timer of dueTimers(table.store, table.now())) {
          const { listeningSince } = this.connection;
          if (tasks.isClosed || listeningSince === undefined) return;
          if (!this.#hasHeardEveryone(timer.gameId)) continue;
          this.#serveOne(timer, listeningSince);
          this.afterEach();
          mayBeMore = true;
          await letOthersRun();
        }
      }
    } finally {
      this.#isServing = false;
    }
  }

  /** Nothing is resolved while one of the game's people may have sent orders that are still unread. */
  #hasHeardEveryone(gameId: number): boolean {
    if (this.missed.areAllRead) return true;
    const players = viewGame(this.wiring.table, gameId)?.players ?? [];
    return !this.missed.hasten(idsOf(players.filter(isHuman)));
  }

  #serveOne(timer: Timer, listeningSince: number): void {
    const { table, tasks, log } = this.wiring;
    const { gameId, kind } = timer;
    try {
      serveTimer(table, timer, listeningSince);
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      log.error({ game: gameId, timer: kind, error: describeError(error) }, 'A game failed, and is paused');
      pauseForFault(table, gameId);
    }
    if (kind === 'reminder') tasks.run('members', () => this.#lookForLeavers(gameId));
  }

  // Without a privileged intent, Discord does not say when someone leaves a server.
  async #lookForLeavers(gameId: number): Promise<void> {
    const { table, channels, tasks } = this.wiring;
    const sitting = viewGame(table, gameId);
    if (!sitting?.venue.guildId || sitting.venue.trouble) return;
    const { game, venue } = sitting;
    for (const personId of new Set([...idsOf(waitingPeople(sitting)), game.hostId])) {
      if (personId === null || venue.guildId === null || tasks.isClosed) continue;
      if (!(await channels.isMember(venue.guildId, personId))) leftServer(table, gameId, personId);
    }
  }
}
