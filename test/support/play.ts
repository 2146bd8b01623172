// Whole games, played as people would: through commands, buttons and what is on their screens.
import { expect } from 'vitest';
import { verify } from '../../src/records/verify.js';
import type { OptionValues } from '../../src/sandbox/people/slash.js';
import type { Message, Ref } from '../../src/sandbox/world/model.js';
import type { Rig } from './bot.js';
import { library } from './library.js';
import { buttonsOf, type Person } from './person.js';
import { filesOf, markerOf, mention, textsIn } from './screen.js';

/** A bot in another process cannot be asked to settle. */
type RunningBot = Pick<Rig, 'sandbox'> & Partial<Pick<Rig, 'settle'>>;

const hasVerb = (message: Message, verb: string) =>
  buttonsOf(message).some((button) => button.custom_id?.startsWith(`1:${verb}:`));

/** A game as its players see it, in a thread or in direct messages. The first player is its host. */
export class DiscordGame {
  constructor(
    private readonly rig: RunningBot,
    readonly players: Person[],
    readonly thread: Ref,
    readonly id: number,
  ) {}

  get host(): Person {
    return this.players[0];
  }

  /** The first player, by the name that most tests give her. */
  get ann(): Person {
    return this.players[0];
  }

  get bob(): Person {
    return this.players[1];
  }

  /** The game that was opened after this one, in the same thread. */
  get next(): DiscordGame {
    return new DiscordGame(this.rig, this.players, this.thread, this.id + 1);
  }

  /** What the bot has posted for this game so far. */
  get postsSoFar(): Message[] {
    return this.host.sees(this.thread).filter((message) => markerOf(message)?.game === this.id);
  }

  get promptSoFar(): Message | undefined {
    return this.postsSoFar.findLast((post) => hasVerb(post, 'desk'));
  }

  /** The text of each public post in the thread so far, or of those that have these words. */
  texts(words = ''): string[] {
    return textsIn(this.rig, this.thread).filter((text) => text.includes(words));
  }

  /** Everything that the bot has posted for this game, once it has nothing left to do. */
  async posts(): Promise<Message[]> {
    await this.rig.settle?.();
    return this.postsSoFar;
  }

  async text(): Promise<string> {
    return (await this.posts()).map(({ content }) => content).join('\n');
  }

  async latest(): Promise<Message> {
    return (await this.posts()).at(-1);
  }

  async lobby(): Promise<Message> {
    return (await this.posts()).findLast((post) => hasVerb(post, 'start'));
  }

  /** The post that asks for orders now. Absent once the game is over. */
  async prompt(): Promise<Message | undefined> {
    await this.rig.settle?.();
    return this.promptSoFar;
  }

  async join(...guests: Person[]): Promise<this> {
    for (const guest of guests) {
      await guest.press(await this.lobby(), /^(Join|Играть)$/);
      this.players.push(guest);
    }
    return this;
  }

  async start(...guests: Person[]): Promise<this> {
    await this.join(...guests);
    await this.host.press(await this.lobby(), /^(Start|Начать)$/);
    expect(await this.prompt()).toBeDefined();
    return this;
  }

  order(player: Person, text: string) {
    return player.command(this.thread, 'order', { text });
  }

  /** `/order` in the player's direct messages, which works whatever has happened to the thread. */
  orderInDms(player: Person, text: string) {
    return player.command(player.dms, 'order', { text, game: String(this.id) });
  }

  /** Every player sends the same text, by `orderInDms`. */
  async allOrder(text = 'ready'): Promise<void> {
    for (const player of this.players) await this.orderInDms(player, text);
    await this.rig.settle?.();
  }

  /** Each text goes by /order, with "ready" after it. Gives the post that follows. */
  async turn(...orders: [Person, string][]): Promise<Message> {
    for (const [player, text] of orders)
      expect((await this.order(player, `${text}; ready`)).content).not.toContain('⚠️');
    return this.latest();
  }

  /** Has each of the players act whenever they are awaited, to the end of the game. Gives the finale. */
  async playOut(players: Person[], act: (player: Person, prompt: Message) => Promise<unknown>) {
    for (let prompt = await this.prompt(); prompt; prompt = await this.prompt()) {
      const waiting = /^(Waiting for|Ждём:) .*/m.exec(prompt.content)?.[0] ?? '';
      const awaited = players.filter((player) => waiting.includes(mention(player)));
      expect(awaited, prompt.content).not.toEqual([]);
      for (const player of awaited) await act(player, prompt);
    }
    return this.verified();
  }

  /** Each of the players leaves the rest of a race to the computer. Gives the finale. */
  async handOver(...players: Person[]) {
    const prompt = await this.prompt();
    for (const player of players)
      await player.press(await player.press(prompt, 'My orders'), 'Let the computer play');
    return this.verified();
  }

  /** Exports the finished game, and checks the record against the hash that was posted at its start. */
  async export() {
    const [hash] = /\b[\da-f]{64}\b/.exec(await this.text());
    const exported = await this.host.command(this.thread, 'game export', { game: String(this.id) });
    const [record] = exported.attachments;
    const finale = this.postsSoFar.findLast((post) => filesOf(post).includes(record.filename));
    return { record, finale, verification: verify(record.bytes, library.games, hash) };
  }

  /** The export verifies, and is the record that the finale has. Gives the finale. */
  async verified(): Promise<Message> {
    const { record, finale, verification } = await this.export();
    expect(verification).toMatchObject({ ok: true });
    expect(finale.attachments.at(-1).bytes).toEqual(record.bytes);
    return finale;
  }
}

/** The options of `/game new`, and who runs it where. */
export interface Setting {
  /** By default a new Ann and Bob. */
  players?: readonly Person[];
  /** By default the server's text channel. */
  where?: Ref;
  [option: string]: OptionValues[string] | readonly Person[];
}

const annAndBob = (rig: Rig) => [rig.person('Ann'), rig.person('Bob')];

/** A lobby, by default of Star Wars, that the first player hosts and the others have joined. */
export async function openGame(rig: Rig, setting: Setting = {}): Promise<DiscordGame> {
  const { players: [host, ...guests] = annAndBob(rig), where = rig.sandbox.channel, ...options } = setting;
  const answer = await host.command(where, 'game new', { game: 'star-wars', ...options });
  return gameOpenedBy(rig, host, answer, where).join(...guests);
}

/** A game that is waiting for its first orders. */
export async function startGame(rig: Rig, setting: Setting = {}): Promise<DiscordGame> {
  return (await openGame(rig, setting)).start();
}

/** The game that an answer says is open: in the thread that it links to, or else at `where`. */
export function gameOpenedBy(rig: Rig, host: Person, { content }: Message, where: Ref): DiscordGame {
  const [, number] = /(?: #|№\s)(\d+)/.exec(content) ?? expect.fail(`No game was opened: ${content}`);
  const [, id = where.id] = /<#(\d+)>/.exec(content) ?? [];
  return new DiscordGame(rig, [host], { id }, Number(number));
}

/** A small game of Star Wars at its set-up. Ann's zone ends at row 5, and Bob's begins at row 7. */
export async function startDuel(rig: Rig, setting: Setting = {}): Promise<DiscordGame> {
  const game = await openGame(rig, { rules: 'size: 12; zones: A3:L5, A7:L9', ...setting });
  await game.ann.choose(await game.lobby(), 'A3:L5');
  return game.start();
}

/** The same at turn 1, with Ann's cruiser on E5 and Bob's on E7. */
export async function startBattle(rig: Rig, setting: Setting = {}): Promise<DiscordGame> {
  const game = await startDuel(rig, setting);
  await game.turn([game.ann, 'cruiser E5'], [game.bob, 'cruiser E7']);
  return game;
}
