// One game, played from `/game new` to its finale by people who try again when the bot does not answer.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom, type Random } from '../../src/engine/random.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import type { Message, Ref } from '../../src/sandbox/world/model.js';
import { buttonsOf, person, type Person } from '../support/person.js';
import type { Game } from './games.js';
import { deskIn, isFinale, markerOf, turnCalledBy } from './screen.js';

const glanceMs = 40;
/** How long a player waits for an answer before trying something else. */
const answerMs = 1_500;

export interface SentOrder {
  readonly player: Ref;
  readonly turn: number;
  readonly sign: string;
}

export class SeededGame {
  readonly players: Person[];
  /** Oldest first, whether or not they were confirmed. */
  readonly sent: SentOrder[] = [];
  #thread: Ref | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    readonly game: Game,
    readonly number: number,
    private readonly givenUp: AbortSignal,
  ) {
    this.players = ['Ann', 'Bob', 'Cat'].slice(0, game.players).map((name) => person(sandbox, name + number));
  }

  get thread(): Ref | undefined {
    return (this.#thread ??= this.#findThread());
  }

  #findThread(): Ref | undefined {
    const { world, channel } = this.sandbox;
    const [host] = this.players;
    const opening = world
      .messagesIn(channel)
      .find((post) => markerOf(post) && post.content.includes(host.id));
    return opening && world.channels.get(opening.id);
  }

  get posts(): Message[] {
    const { thread } = this;
    return thread ? this.sandbox.world.messagesIn(thread).filter(({ onlyFor }) => !onlyFor) : [];
  }

  get isOver(): boolean {
    return this.posts.some(isFinale);
  }

  async play(seed: string): Promise<void> {
    await this.#gather();
    await Promise.all(this.players.map((player) => this.#playAs(player, seededRandom(seed + player.name))));
  }

  /** For a game that has stalled. The pause is announced under the next number, which shows up a lost post. */
  async probe(): Promise<void> {
    const [host] = this.players;
    if (!this.thread) return;
    const asked = host.command(this.thread, 'game pause');
    await Promise.allSettled([
      asked,
      host.waitFor(this.thread, (post) => markerOf(post) && /pause/.test(post.content)),
    ]);
  }

  async #gather(): Promise<void> {
    const [host, ...guests] = this.players;
    const lobby = () => this.posts[0];
    await this.#insist(
      () => host.command(this.sandbox.channel, 'game new', this.game.options),
      () => this.thread,
    );
    await this.#until(lobby, Infinity);

    for (const guest of guests)
      await this.#insist(
        () => this.#press(guest, lobby(), 'Join'),
        () => lobby().content.includes(guest.id),
      );
    await this.#insist(
      () => this.#press(host, lobby(), 'Start'),
      () => this.posts.some((post) => turnCalledBy(post) !== undefined),
    );
  }

  async #playAs(player: Person, random: Random): Promise<void> {
    while (!this.isOver && !this.givenUp.aborted) {
      const call = this.posts.at(-1);
      const turn = turnCalledBy(call);
      const hasMovedOn = () => this.posts.at(-1).id !== call.id;
      if (turn === undefined || !call.pinged.includes(player.id)) await this.#until(hasMovedOn, Infinity);
      else await this.#takeStep(player, turn, hasMovedOn, random);
      await sleep(random.roll(150));
    }
  }

  /** A confirmed order is never sent again, for that would hide its loss. */
  async #takeStep(player: Person, turn: number, hasMovedOn: () => boolean, random: Random): Promise<void> {
    const call = this.posts.at(-1);
    const desk = this.#playerOrdersOf(player, turn);
    const isAnswered = () => hasMovedOn() || this.#playerOrdersOf(player, turn) !== desk;

    if (!desk || deskIn(desk).isEmpty || random.roll(8) === 1) {
      await this.#order(player, turn, isAnswered, random);
    } else if (buttonsOf(desk).some(({ label }) => label === 'Ready')) {
      await this.#try(() => this.#press(player, desk, 'Ready'), isAnswered);
    } else if (!(await this.#until(hasMovedOn, 2 * answerMs))) {
      await this.#try(() => this.#press(player, call, 'My orders'), isAnswered);
    }
  }

  async #order(player: Person, turn: number, isAnswered: () => boolean, random: Random): Promise<void> {
    const { posts } = this;
    const { text, sign, button } = this.game.choose(player.name, posts, random);
    const typed = button || random.roll(2) === 1 ? text : `${text}; ready`;
    const note = () => this.sent.push({ player, turn, sign });
    const way = random.pick(['direct message', 'command', button ? 'button' : 'command']);
    if (way === 'direct message') {
      // These can be sent while the bot is away.
      note();
      player.dm(typed);
      await this.#until(isAnswered, 2 * answerMs);
      return;
    }
    await this.#try(() => {
      note();
      return way === 'button'
        ? this.#press(player, posts.at(-1), button)
        : player.command(this.thread, 'order', { text: typed });
    }, isAnswered);
  }

  #playerOrdersOf(player: Person, turn: number): Message | undefined {
    const timeOf = ({ editedAt, createdAt }: Message) => editedAt ?? createdAt;
    return [...player.sees(this.thread), ...player.sees(player.dms)]
      .filter((message) => deskIn(message)?.turn === turn)
      .sort((one, other) => timeOf(one) - timeOf(other))
      .at(-1);
  }

  #press(player: Person, message: Message, label: string): Promise<unknown> {
    return player.press(message, label, { stale: true });
  }

  async #insist(act: () => Promise<unknown>, hasWorked: () => unknown): Promise<void> {
    while (!this.givenUp.aborted && !hasWorked()) await this.#try(act, hasWorked);
  }

  /** Acts if the bot is online, and waits a while for the effect. An unanswered act is no error here. */
  async #try(act: () => Promise<unknown>, hasWorked: () => unknown): Promise<void> {
    const { gateway, world } = this.sandbox;
    if (!gateway.connected || world.commands.length === 0) return sleep(glanceMs);
    act().catch(() => undefined);
    await this.#until(() => hasWorked() || !gateway.connected, answerMs);
  }

  async #until(look: () => unknown, withinMs: number): Promise<boolean> {
    const end = performance.now() + withinMs;
    while (!look() && performance.now() < end && !this.givenUp.aborted) await sleep(glanceMs);
    return Boolean(look());
  }
}
