// Reading the bot's messages as a player does.
import type { Message } from '../../src/sandbox/world/model.js';

const turnName = '(Set-up|(?:Turn|Round) \\d+)';
const callLine = new RegExp(`^${turnName} closes`, 'm');
const deskTitle = new RegExp(`^\\*\\*.* · ${turnName}\\*\\*`);
const playedTurn = new RegExp(`^\\*\\*${turnName}\\*\\*\\n((?:.+\\n?)*)`, 'gm');

const numberOf = (name: string) => Number(/\d+/.exec(name)?.[0] ?? 0);

export function markerOf({ content }: Message) {
  const [marker, game, number] = /^-# Game (\d+) · (\d+)(?:\/\d+)?$/m.exec(content) ?? [];
  return marker === undefined ? undefined : { marker, game: Number(game), number: Number(number) };
}

/** The turn that a post asks orders for. */
export function turnCalledBy({ content }: Message): number | undefined {
  const name = callLine.exec(content)?.[1];
  return name === undefined ? undefined : numberOf(name);
}

/** The turns that a post gives, each with its players' lines. */
export function turnsPlayedIn({ content }: Message): { turn: number; lines: string }[] {
  return [...content.matchAll(playedTurn)].map(([, name, lines]) => ({ turn: numberOf(name), lines }));
}

export function withoutPlayedTurns(text: string): string {
  return text.replace(playedTurn, '');
}

/** Hints and refusals name orders that nobody has given. */
export function withoutAdvice(text: string): string {
  return text.replace(/^(-#|⚠️).*$/gm, '');
}

export function isFinale({ content }: Message): boolean {
  return content.includes('seed was');
}

/** The private message that shows a player their saved orders. */
export function deskIn({ content }: Message) {
  const name = deskTitle.exec(content)?.[1];
  if (name === undefined) return undefined;
  return {
    turn: numberOf(name),
    echo: withoutAdvice(content),
    isEmpty: content.includes('You have no orders yet'),
  };
}
