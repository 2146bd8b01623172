// Reading what is on a person's screen.
import { expect } from 'vitest';
import type { Sandbox } from '../../src/sandbox/server.js';
import type { Message, Ref } from '../../src/sandbox/world/model.js';
import { botId } from '../../src/sandbox/world/world.js';
import { decode } from '../picture/images.js';
import { buttonsOf, optionsOf, type Person } from './person.js';

export const mention = ({ id }: Ref) => `<@${id}>`;
export const buttonLabels = (message: Message) => buttonsOf(message).map(({ label }) => label);
export const optionLabels = (message: Message) => optionsOf(message).map(({ label }) => label);
export const filesOf = (message: Message) => message.attachments.map(({ filename }) => filename);

/** The last line of a post, which gives its game and its number in that game. */
export function markerOf({ content }: Message) {
  const [marker, game, number] = /^-# \S+ (\d+) · (\d+)(?:\/\d+)?$/m.exec(content) ?? [];
  return marker === undefined ? undefined : { marker, game: Number(game), number: Number(number) };
}

/** What the bot has posted for all in a channel to see. */
export function textsIn({ sandbox }: { sandbox: Sandbox }, channel: Ref): string[] {
  const posts = sandbox.world
    .messagesIn(channel)
    .filter(({ authorId, onlyFor }) => authorId === botId && !onlyFor);
  return posts.map(({ content }) => content);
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
