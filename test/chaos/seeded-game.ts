// A DiscordGame played by seeded players, who try again when the bot does not answer, and note what they send.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom, type Random } from '../../src/engine/dice.js';
import type { Sandbox } from '../../src/sandbox/server.js';
import type { Message, Ref } from '../../src/sandbox/world/model.js';
import { person, type Person } from '../support/person.js';
import { DiscordGame } from '../support/play.js';
import { buttonLabels, markerOf } from '../support/screen.js';
import type { Game } from './games.js';
import { eventsIn, historyOf } from './history.js';
import { lastSeat, type Incident, type Plot } from './incidents.js';
import { asks, echoIn, goesTo, isFinale, isSameTurn, turnPromptedBy, type Turn } from './screen.js';

const glanceMs = 40;
/** How long a player waits for an answer before trying something else. */
const answerMs = 1_500;
/** Incidents begin early, so that a game has turns left for them. */
const lastTurnForIncidents = 3;

export interface SentOrder extends Turn {
  readonly player: Pick<Person, 'id' | 'name'>;
  readonly seat: string;
  readonly sign: string;
  /** By the sandbox's clock. */
  readonly sentAt: number;
}

export class SeededGame {
  readonly game: Game;
  /** Their first holders. */
  readonly seats: Person[];
  readonly substitute: Person;
  readonly moderator: Person;
  /** Oldest first, whether or not they were confirmed. */
  readonly sent: SentOrder[] = [];
  exported: Awaited<ReturnType<DiscordGame['export']>> | undefined;
  #discord: DiscordGame | undefined;
  /** The incidents that have yet to happen, each with the turn in which it is first tried. */
  #toCome: (Incident & { readonly turn: number })[] = [];

  constructor(
    private readonly sandbox: Sandbox,
    private readonly plot: Plot,
    readonly number: number,
    private readonly givenUp: AbortSignal,
  ) {
    this.game = plot.game;
    this.seats = plot.game.seats.map((name) => person(sandbox, name + number));
    this.substitute = person(sandbox, `Sub${number}`);
    this.moderator = person(sandbox, `Mod${number}`, { moderator: true });
  }

  get thread(): Ref | undefined {
    return this.#discord?.thread;
  }

  get posts(): Message[] {
    return this.#discord?.postsSoFar ?? [];
  }

  get isOver(): boolean {
    return this.posts.some(isFinale);
  }

  /** Who plays each seat now. Absent where the computer does. */
  get holders(): (Person | undefined)[] {
    const { handovers } = historyOf(this.posts, this.game.firstTurn);
    return this.seats.map((first) => {
      const handover = handovers.findLast(({ seat }) => seat === first.name);
      return handover ? [first, this.substitute].find((one) => goesTo(handover, one)) : first;
    });
  }

  async play(seed: string): Promise<void> {
    const randomFor = (part: string) => seededRandom(`${seed} ${this.number} ${part}`);
    const random = randomFor('incidents');
    const turns = this.plot.incidents.map(() => random.roll(lastTurnForIncidents)).sort();
    this.#toCome = this.plot.incidents.map((incident, index) => ({ ...incident, turn: turns[index] }));

    await this.#gather();
    await Promise.all([
      ...this.seats.map(({ name }, seat) => this.#playSeat(seat, randomFor(name))),
      this.#causeIncidents(random),
      this.#resumeWhenPaused(),
    ]);
    await this.#insist(
      async () => (this.exported = await this.#discord.export()),
      () => this.exported,
    );
  }

  /** For a game that has stalled. The pause is announced under the next number, which shows up a lost post. */
  async probe(): Promise<void> {
    if (!this.thread) return;
    await Promise.allSettled([
      this.moderator.command(this.thread, 'game pause'),
      this.moderator.waitFor(this.thread, (post) => markerOf(post) && /pause/.test(post.content)),
    ]);
  }

  async #gather(): Promise<void> {
    const [host, ...guests] = this.seats;
    const { game, options } = this.plot;
    await this.#insist(
      () => host.command(this.sandbox.channel, 'game new', { ...game.options, ...options }),
      () => (this.#discord ??= this.#findGame()),
    );
    const lobby = () => this.posts[0];
    await this.#until(lobby, Infinity);

    for (const guest of guests)
      await this.#insist(
        () => this.#discord.join(guest),
        () => lobby().content.includes(`• ${guest.name}`),
      );
    await this.#insist(
      () => this.#discord.start(),
      () => this.#discord?.promptSoFar,
    );
  }

  /** The answer to `/game new` may be lost, so the game is found by its opening post. */
  #findGame(): DiscordGame | undefined {
    const { world, channel } = this.sandbox;
    const [host] = this.seats;
    const opening = world
      .messagesIn(channel)
      .find((post) => markerOf(post) && post.content.includes(`Host: ${host.name}\n`));
    const thread = opening && world.channels.get(opening.id);
    return thread && new DiscordGame({ sandbox: this.sandbox }, [host], thread, markerOf(opening).game);
  }

  get #isOn(): boolean {
    return !this.isOver && !this.givenUp.aborted;
  }

  /** The turn that is asked for now, with the posts up to its prompt. */
  get #open() {
    const prompt = this.#discord.promptSoFar;
    const turn = prompt && turnPromptedBy(prompt);
    if (turn === undefined) return undefined;
    const posts = this.posts.filter(({ id }) => BigInt(id) <= BigInt(prompt.id));
    return { prompt, posts, turn, attempt: historyOf(posts, this.game.firstTurn).open.attempt };
  }

  async #causeIncidents(random: Random): Promise<void> {
    for (const { event, turn, seat = 0, act } of [...this.#toCome]) {
      await this.#until(() => this.isOver || this.#open?.turn >= turn, Infinity);
      await sleep(random.roll(300));
      await this.#until(() => this.isOver || this.#hasOrderAtStake(seat), Infinity);
      const before = eventsIn(this.posts)[event];
      while (this.#isOn && eventsIn(this.posts)[event] === before) {
        const { length } = this.posts;
        await this.#try(
          () => act(this),
          () => this.posts.length > length,
        );
      }
      this.#toCome.shift();
    }
  }

  /** An incident waits for a confirmed order, in a turn that is still open, which it could lose or leak. */
  #hasOrderAtStake(seat: number): boolean {
    if (seat === lastSeat) return true;
    const open = this.#open;
    if (!open) return false;
    const { forcesAgreed, undos } = eventsIn(this.posts.slice(open.posts.length));
    const echo = this.#echoOf(this.holders[seat], open);
    return forcesAgreed + undos === 0 && echo !== undefined && !echoIn(echo).isEmpty;
  }

  /** An incident first races with the orders of its turn. After that turn, the players wait for it. */
  #isIncidentOverdue({ turn, prompt }: OpenTurn): boolean {
    const [next] = this.#toCome;
    const needed = next && this.holders.at(next.seat ?? 0);
    return needed !== undefined && turn > next.turn && asks(prompt, needed);
  }

  /** The bot pauses a game in which everyone has missed a deadline. */
  async #resumeWhenPaused(): Promise<void> {
    const isPaused = () => this.posts.at(-1).content.includes('seems to be away');
    while (this.#isOn) {
      await this.#until(() => this.isOver || isPaused(), Infinity);
      await this.#insist(
        () => this.holders.find(Boolean).command(this.thread, 'game resume'),
        () => !isPaused(),
      );
    }
  }

  async #playSeat(seat: number, random: Random): Promise<void> {
    while (this.#isOn) {
      const [open, player] = [this.#open, this.holders[seat]];
      if (open && player) await this.#takeStep(seat, player, open, random);
      await sleep(glanceMs + random.roll(120));
    }
  }

  /** A confirmed order is never sent again, for that would hide its loss. */
  async #takeStep(seat: number, player: Person, open: OpenTurn, random: Random): Promise<void> {
    const echo = this.#echoOf(player, open);
    const hasMovedOn = () => this.#discord.promptSoFar?.id !== open.prompt.id;
    const isAnswered = () => hasMovedOn() || this.#echoOf(player, open) !== echo;
    const press = (message: Message, label: string) =>
      this.#try(() => player.press(message, label, { stale: true }), isAnswered);
    const isOverdue = this.#isIncidentOverdue(open);

    if (isOverdue && seat === this.seats.length - 1) return;
    // A substitute looks first, and must not be shown what the last holder had ordered.
    if (!echo && player === this.substitute) return press(open.prompt, 'My orders');
    if (!asks(open.prompt, player) && !(echo && echoIn(echo).isEmpty)) return;

    if (!echo || echoIn(echo).isEmpty || random.roll(8) === 1) {
      await this.#order(this.seats[seat].name, player, open, isAnswered, random);
    } else if (!isOverdue && buttonLabels(echo).includes('Ready')) {
      await press(echo, 'Ready');
    } else if (!(await this.#until(() => hasMovedOn() || this.holders[seat] !== player, 2 * answerMs))) {
      await press(open.prompt, 'My orders');
    }
  }

  async #order(seat: string, player: Person, open: OpenTurn, isAnswered: () => boolean, random: Random) {
    const { turn, attempt, prompt, posts } = open;
    const { text, sign, button } = this.game.choose([seat, player.name], posts, random);
    const typed = button || random.roll(2) === 1 ? text : `${text}; ready`;
    const note = () =>
      this.sent.push({ player, seat, turn, attempt, sign, sentAt: this.sandbox.world.now() });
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
        ? player.press(prompt, button, { stale: true })
        : this.#discord.order(player, typed);
    }, isAnswered);
  }

  /** The latest that a player has been shown of their orders for a turn. */
  #echoOf(player: Person, turn: Turn): Message | undefined {
    const timeOf = ({ editedAt, createdAt }: Message) => editedAt ?? createdAt;
    return [...player.sees(this.thread), ...player.sees(player.dms)]
      .filter((message) => echoIn(message) && isSameTurn(echoIn(message), turn))
      .sort((one, other) => timeOf(one) - timeOf(other))
      .at(-1);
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

interface OpenTurn extends Turn {
  readonly prompt: Message;
  readonly posts: readonly Message[];
}
