// What members do on Discord, each up to its outcome.
import { setTimeout as sleep } from 'node:timers/promises';
import type { OptionValues } from '../../../src/sandbox/people/slash.js';
import type { Message, Ref } from '../../../src/sandbox/world/model.js';
import { buttonsOf, person, type Person } from '../../support/person.js';
import type { Site } from '../rig/bot.js';

export interface Game {
  readonly id: number;
  readonly host: Person;
  readonly thread: Ref;
}

export interface StartedGame extends Game {
  /** The first one. */
  readonly prompt: Message;
}

export function members({ sandbox }: Site, name: string, count: number): Person[] {
  return Array.from({ length: count }, (_, index) => person(sandbox, `${name}${index + 1}`));
}

export async function openLobby({ sandbox }: Site, host: Person, options: OptionValues) {
  const answer = await host.command(sandbox.channel, 'game new', options);
  if (!answer.content.includes(' is open')) throw new Error(`No game was opened: ${answer.content}`);
  // When the thread is slow to come, the answer does not link to it.
  const opening = await host.waitFor(sandbox.channel, (post) => !post.onlyFor && isAbout(post, answer));
  const thread = await host.threadOf(opening);
  const id = Number(gameOf(answer));
  return { id, host, thread, lobby: await host.waitFor(thread, (post) => hasButton(post, 'Start')) };
}

export async function startGame(
  site: Site,
  [host, ...guests]: Person[],
  options: OptionValues,
): Promise<StartedGame> {
  const { lobby, ...game } = await openLobby(site, host, options);
  for (const guest of guests) await guest.press(lobby, 'Join');
  await host.press(lobby, 'Start');
  return { ...game, prompt: await promptAfter(game, lobby) };
}

export function promptAfter({ host, thread }: Game, earlier: Message): Promise<Message> {
  return host.waitFor(thread, (post) => isPostAfter(post, earlier) && hasButton(post, 'My orders'));
}

/** Waits until a game that nobody is asked to play in stops, and says how it did. */
export async function endAfter({ host, thread }: Game, earlier: Message) {
  const endOf = (post: Message) => {
    if (hasButton(post, 'Rematch')) return 'finale';
    if (post.content.includes('alone, so the game is paused')) return 'paused as endless';
    if (post.content.includes('I could not post this message')) return 'finale not posted';
    if (post.content.includes('Something went wrong')) throw new Error(post.content);
  };
  const post = await host.waitFor(thread, (one) => isPostAfter(one, earlier) && endOf(one));
  return { post, end: endOf(post) };
}

export async function deleteData({ sandbox, table }: Site, member: Person): Promise<void> {
  const settings = await member.command(sandbox.channel, 'settings');
  const answer = await member.press(await member.press(settings, 'Delete my data'), 'Delete it all');
  if (answer.content.includes('went wrong')) throw new Error(answer.content);
  // The bot may answer before it has been through every game, and only the database shows when it has.
  const left = table.store.$client.prepare('select 1 from players where personId = @id or namesake = @id');
  for (let waited = 0; left.get({ id: member.id }); waited += 50) {
    if (waited > 600_000) throw new Error(`${member.name}'s data is still there`);
    await sleep(50);
  }
}

/** An order counts only if all of it was understood and it was answered with its preview. */
export function checkPreview(...answer: Message[]): void {
  const text = answer.map(({ content }) => content).join('\n');
  if (text.includes('⚠') || !answer.some(hasPicture)) throw new Error(`No preview: ${text}`);
}

/** Waits for the preview that `ask` brings. A long answer comes as several messages. */
export async function previewOf(member: Person, channel: Ref, ask: () => unknown): Promise<void> {
  const earlier = new Set(member.sees(channel).map(({ id }) => id));
  const isNew = ({ id }: Message) => !earlier.has(id);
  await ask();
  await member.waitFor(channel, (one) => isNew(one) && (hasPicture(one) || one.content.includes('⚠')));
  checkPreview(...member.sees(channel).filter(isNew));
}

export function hasPicture({ attachments }: Message): boolean {
  return attachments.some(({ contentType }) => contentType === 'image/png');
}

function hasButton(message: Message, label: string): boolean {
  return buttonsOf(message).some((button) => button.label === label);
}

function isPostAfter(post: Message, earlier: Message): boolean {
  return !post.onlyFor && BigInt(post.id) > BigInt(earlier.id);
}

function isAbout(post: Message, answer: Message): boolean {
  return gameOf(post) === gameOf(answer);
}

function gameOf({ content }: Message): string | undefined {
  return / #(\d+)/.exec(content)?.[1];
}
