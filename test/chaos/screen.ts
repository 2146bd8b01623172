// Reading the bot's messages as a player does.
import type { Message } from '../../src/sandbox/world/model.js';

const turnName = '(Set-up|(?:Turn|Round) \\d+)';
const promptLine = new RegExp(`^${turnName} closes`, 'm');
const echoTitle = new RegExp(`^\\*\\*.* · ${turnName}(?: · .*)?\\*\\*`);
/** What happened and how the game ended may each have a paragraph before the one with the players' moves. */
const news = '(?:(?!\\*\\*|```).+\\n)+\\n';
const beforeMoves = `(?:${news}){1,2}(?=\\*\\*[^*]+\\*\\* )`;
const playedTurn = new RegExp(`^\\*\\*${turnName}\\*\\*\\n((?:${beforeMoves})?(?:.+\\n?)*)`, 'gm');
const undoNotice = new RegExp(`decided to go back and replay ${turnName}`);

/** A turn that is played again after an undo is another turn, with other orders. */
export interface Turn {
  readonly turn: number;
  /** How many undos came before it. */
  readonly attempt: number;
}

export const isSameTurn = (one: Turn, other: Turn) =>
  one.turn === other.turn && one.attempt === other.attempt;

const numberOf = (name: string) => Number(/\d+/.exec(name)?.[0] ?? 0);

function turnNamed(pattern: RegExp, { content }: Message): number | undefined {
  const name = pattern.exec(content)?.[1];
  return name === undefined ? undefined : numberOf(name);
}

export const turnPromptedBy = (post: Message) => turnNamed(promptLine, post);
export const turnUndoneBy = (post: Message) => turnNamed(undoNotice, post);

/** The prompt says that it waits for this person, or that they are ready. */
export function asks({ content }: Message, { id, name }: { id: string; name: string }): boolean {
  return new RegExp(`^(Waiting for .*<@${id}>|✅ Ready: .*\\b${name}\\b)`, 'm').test(content);
}

/** Names alone, without the "●" or "[A]" before them. */
export function withoutMarks(text: string): string {
  return text.replace(/(?:[●■◆]|\\\[\w+\\\]) /g, '');
}

/** The turns that a post gives, each with its players' lines. One that a resignation cut short has none. */
export function turnsPlayedIn({ content }: Message): { turn: number; lines: string }[] {
  return [...withoutMarks(content).matchAll(playedTurn)]
    .map(([, name, lines]) => ({ turn: numberOf(name), lines }))
    .filter(({ lines }) => /^\*\*\w+\*\* /m.test(lines));
}

/** The notice that a seat has a new holder: a person, or else the computer. */
export function handoverIn({ content }: Message): { seat: string; holder?: string } | undefined {
  const notices = [
    /decided to give (?<seat>\w+)'s seat to (?:the computer|(?<holder>\w+|<@\d+>))/,
    /^(?<holder>\w+) takes over from (?<seat>\w+)/,
    /^(?<seat>\w+) resigns, and the computer takes over/,
  ];
  const found = notices.map((notice) => notice.exec(content)?.groups).find(Boolean);
  return found && { seat: found.seat, holder: found.holder };
}

/** A notice names the new holder, or pings them. */
export function goesTo({ holder }: { holder?: string }, { id, name }: { id: string; name: string }): boolean {
  return holder === name || holder === `<@${id}>`;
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
export function echoIn(message: Message) {
  const turn = turnNamed(echoTitle, message);
  if (turn === undefined) return undefined;
  // Its text is the same before and after an undo, so the attempt is read from a control's id.
  const id = message.components[0]?.components[0]?.custom_id ?? '';
  return {
    turn,
    attempt: Number(id.split(':')[4] ?? 0),
    text: withoutAdvice(message.content),
    isEmpty: message.content.includes('You have no orders yet'),
  };
}
