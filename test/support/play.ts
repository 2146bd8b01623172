// Whole games, played as people would: through commands, buttons and what is on their screens.
import { expect } from 'vitest';
import { verify } from '../../src/records/verify.js';
import type { OptionValues } from '../../src/sandbox/people/slash.js';
import type { Message, Ref } from '../../src/sandbox/world/model.js';
import { decode } from '../picture/images.js';
import type { Rig } from './bot.js';
import { library } from './library.js';
import { buttonsOf, optionsOf, type Person } from './person.js';

const markerOf = ({ content }: Message) => /^-# \S+ (\d+) · \d+(\/\d+)?$/m.exec(content);
const hasVerb = (message: Message, verb: string) =>
  buttonsOf(message).some((button) => button.custom_id?.startsWith(`1:${verb}:`));

export const mention = ({ id }: Ref) => `<@${id}>`;
export const buttonLabels = (message: Message) => buttonsOf(message).map(({ label }) => label);
export const optionLabels = (message: Message) => optionsOf(message).map(({ label }) => label);
export const filesOf = (message: Message) => message.attachments.map(({ filename }) => filename);

/** A game as its host sees it, in a thread or in direct messages. */
export class Match {
  constructor(
    private readonly rig: Rig,
    readonly host: Person,
    readonly thread: Ref,
    readonly number: number,
  ) {}

  /** Everything that the bot has posted for this game, once it has nothing left to do. */
  async posts(): Promise<Message[]> {
    await this.rig.settle();
    return this.host.sees(this.thread).filter((message) => markerOf(message)?.[1] === String(this.number));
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
  async call(): Promise<Message | undefined> {
    return (await this.posts()).findLast((post) => hasVerb(post, 'desk'));
  }

  /** The game that was opened after this one, in the same thread. */
  get next(): Match {
    return new Match(this.rig, this.host, this.thread, this.number + 1);
  }

  async start(...guests: Person[]): Promise<this> {
    const lobby = await this.lobby();
    for (const guest of guests) await guest.press(lobby, /^(Join|Играть)$/);
    await this.host.press(lobby, /^(Start|Начать)$/);
    expect(await this.call()).toBeDefined();
    return this;
  }

  order(player: Person, text: string) {
    return player.command(this.thread, 'order', { text });
  }

  /** Each text goes by /order, with "ready" after it. Gives the post that follows. */
  async turn(...orders: [Person, string][]): Promise<Message> {
    for (const [player, text] of orders)
      expect((await this.order(player, `${text}; ready`)).content).not.toContain('⚠️');
    return this.latest();
  }

  /** Has each of the players act whenever they are awaited, to the end of the game. Gives the finale. */
  async playOut(players: Person[], act: (player: Person, call: Message) => Promise<unknown>) {
    for (let call = await this.call(); call; call = await this.call()) {
      const waiting = /^(Waiting for|Ждём:) .*/m.exec(call.content)?.[0] ?? '';
      const awaited = players.filter((player) => waiting.includes(mention(player)));
      expect(awaited, call.content).not.toEqual([]);
      for (const player of awaited) await act(player, call);
    }
    return this.verified();
  }

  /** Each of the players leaves the rest of a race to the computer. Gives the finale. */
  async handOver(...players: Person[]) {
    const call = await this.call();
    for (const player of players)
      await player.press(await player.press(call, 'My orders'), 'Let the computer play');
    return this.verified();
  }

  /** Exports the finished game, and verifies it against the hash that was posted at its start. */
  async verified(): Promise<Message> {
    const posts = await this.posts();
    const [hash] = /\b[\da-f]{64}\b/.exec(await this.text());
    const exported = await this.host.command(this.thread, 'game export', { game: String(this.number) });
    const [record] = exported.attachments;
    expect(verify(record.bytes, library.games, hash)).toMatchObject({ ok: true });

    const finale = posts.findLast((post) => filesOf(post).includes(record.filename));
    expect(finale.attachments.at(-1).bytes).toEqual(record.bytes);
    return finale;
  }
}

/** `/game new`, by default in the server's text channel. */
export async function openGame(
  rig: Rig,
  host: Person,
  options: OptionValues,
  where: Ref = rig.sandbox.channel,
) {
  return matchOpenedBy(rig, host, await host.command(where, 'game new', options), where);
}

export async function startGame(rig: Rig, [host, ...guests]: Person[], options: OptionValues, where?: Ref) {
  return (await openGame(rig, host, options, where)).start(...guests);
}

/** The game that an answer says is open: in the thread that it links to, or else at `where`. */
export function matchOpenedBy(rig: Rig, host: Person, { content }: Message, where: Ref): Match {
  const [, number] = /(?: #|№\s)(\d+)/.exec(content) ?? expect.fail(`No game was opened: ${content}`);
  const [, id = where.id] = /<#(\d+)>/.exec(content) ?? [];
  return new Match(rig, host, { id }, Number(number));
}

/** The message has this picture, which a decoder can read, and which has alt text. Gives the alt text. */
export async function expectPicture(message: Message, filename: string): Promise<string> {
  expect(filesOf(message)).toContain(filename);
  const { bytes, description } = message.attachments.find((file) => file.filename === filename);
  expect(bytes.toString('latin1', 0, 4)).toBe(filename.endsWith('.gif') ? 'GIF8' : '\x89PNG');
  expect((await decode(bytes)).width).toBeGreaterThanOrEqual(400);
  expect(description).toMatch(/\p{L}{3}/u);
  return description;
}

/** Every word that was ever on a person's screen: in messages, buttons, menus, forms and alt texts. */
export function everRead(person: Person): string {
  const wordsOf = (value: unknown): string[] => {
    if (typeof value === 'string') return [value];
    return value && typeof value === 'object' && !Buffer.isBuffer(value)
      ? Object.values(value).flatMap(wordsOf)
      : [];
  };
  return wordsOf(person.everSaw()).join('\n');
}

/** Two small fleets, face to face: the first player's on row 5 and the second's on row 7. */
const closeQuarters = { game: 'star-wars', rules: 'size: 12; zones: A3:L5, A7:L9' };

/** A game of Star Wars at its set-up, in which Ann hosts and has the lower zone, and Bob the upper. */
export async function startDuel(rig: Rig, options: OptionValues = {}) {
  const [ann, bob] = [rig.person('Ann'), rig.person('Bob')];
  const match = await openGame(rig, ann, { ...closeQuarters, ...options });
  await ann.choose(await match.lobby(), 'A3:L5');
  return { ann, bob, match: await match.start(bob) };
}

/** The same at turn 1, with Ann's cruiser on E5 and Bob's on E7. */
export async function startBattle(rig: Rig, options: OptionValues = {}) {
  const duel = await startDuel(rig, options);
  await duel.match.turn([duel.ann, 'cruiser E5'], [duel.bob, 'cruiser E7']);
  return duel;
}
