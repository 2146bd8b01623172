import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isStorageFailure } from '../store/database.js';
import { dueTimers, type Timer } from '../store/games.js';
import { readMatch } from '../table/match.js';
import { idsOf, isHuman, waitingPeople } from '../table/players.js';
import { silentPeople } from '../table/turns/deadlines.js';
import { pauseForFault } from '../table/turns/pauses.js';
import { leftServer } from '../table/turns/substitutes.js';
import { judgesSilence, serveTimer } from '../table/turns/timers.js';
import { Backoff } from './backoff.js';
import type { Connection } from './connection.js';
import { describeError } from './failures.js';
import type { MissedMessages } from './incoming/missed-messages.js';
import type { Wiring } from './wiring.js';

/** Serves every game's timers, one at a time, and lets acknowledgements through between them. */
export class Timekeeper {
  /** A game that could not even be paused rests alone. When storage fails, they all do. */
  readonly #backoff: Backoff<number | 'all'>;
  /** For each game, the deadline since which its players' direct messages have been asked for. */
  readonly #readAfter = new Map<number, number>();
  #isServing = false;
  #mayBeMore = false;

  constructor(
    private readonly wiring: Wiring,
    private readonly connection: Connection,
    private readonly missed: MissedMessages,
    private readonly afterEach: () => void,
  ) {
    this.#backoff = new Backoff(wiring.table);
  }

  serve(): void {
    this.connection.noteAwake();
    this.#mayBeMore = true;
    if (this.#isServing || this.#backoff.isWaiting('all')) return;
    this.#isServing = true;
    this.wiring.tasks.run('timers', () => this.#serveAll());
  }

  async #serveAll(): Promise<void> {
    const { table, tasks, log } = this.wiring;
    try {
      while (this.#mayBeMore) {
        this.#mayBeMore = false;
        for (const timer of dueTimers(table.store, table.now())) {
          if (tasks.isClosed || this.connection.listeningSince(null) === undefined) return;
          if (!this.#backoff.isWaiting(timer.gameId)) this.#tryToServe(timer);
          await letOthersRun();
        }
      }
      this.#backoff.forget('all');
    } catch (error) {
      this.#backoff.failed('all', error);
      log.error({ error: describeError(error) }, 'The timers are held up, as the database is failing');
    } finally {
      this.#isServing = false;
    }
  }

  #tryToServe(timer: Timer): void {
    const { gameId } = timer;
    try {
      const listeningSince = this.#heardSince(timer);
      if (listeningSince === undefined) return;
      this.#serveOrPause(timer, listeningSince);
      this.#backoff.forget(gameId);
      this.#readAfter.delete(gameId);
      this.#mayBeMore = true;
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      this.#backoff.failed(gameId, error);
      this.wiring.log.error({ game: gameId, error: describeError(error) }, 'A game cannot be played');
    }
    this.afterEach();
  }

  /** Absent while a game's people cannot reach the bot, or may have sent orders that are still unread. */
  #heardSince(timer: Timer): number | undefined {
    const { gameId, kind, dueAt } = timer;
    const match = readMatch(this.wiring.table, gameId);
    if (!match || this.missed.holdsUp(idsOf(match.players.filter(isHuman)))) return undefined;
    const { guildId } = match.destination;
    const since = this.connection.listeningSince(guildId);
    if (since === undefined || dueAt < since || !judgesSilence(timer)) return since;
    if (!this.connection.hasHeardSince(dueAt, guildId, () => this.serve())) return undefined;
    if (kind !== 'deadline') return since;

    const awaited = idsOf(waitingPeople(match));
    if (this.#readAfter.get(gameId) !== dueAt) this.missed.readAgain(awaited);
    this.#readAfter.set(gameId, dueAt);
    if (this.missed.holdsUp(awaited, { atDeadline: true })) return undefined;
    // For a player who seems silent and whose messages cannot be fetched, the bot has not yet begun to listen.
    return this.missed.hasUnread(idsOf(silentPeople(match))) ? Infinity : since;
  }

  #serveOrPause(timer: Timer, listeningSince: number): void {
    const { table, tasks, log } = this.wiring;
    const { gameId, kind } = timer;
    try {
      serveTimer(table, timer, listeningSince);
      if (kind === 'reminder') tasks.run('members', () => this.#lookForLeavers(gameId));
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      log.error({ game: gameId, timer: kind, error: describeError(error) }, 'A game failed, and is paused');
      pauseForFault(table, gameId);
    }
  }

  // Without a privileged intent, Discord does not say when someone leaves a server.
  async #lookForLeavers(gameId: number): Promise<void> {
    const { table, channels, tasks } = this.wiring;
    const match = readMatch(table, gameId);
    const guildId = match?.destination.guildId;
    if (!guildId || match.destination.trouble) return;
    for (const personId of new Set([...idsOf(waitingPeople(match)), match.row.hostId])) {
      if (personId !== null && !tasks.isClosed && (await channels.hasLeft(guildId, personId)))
        leftServer(table, gameId, personId);
    }
  }
}
