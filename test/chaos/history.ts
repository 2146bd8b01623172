// What a game's thread says has happened.
import type { Message } from '../../src/sandbox/world/model.js';
import { handoverIn, turnsPlayedIn, turnUndoneBy, type Turn } from './screen.js';

interface PlayedTurn extends Turn {
  readonly lines: string;
  readonly post: Message;
}

/** A seat changed hands while this turn was open. With no `holder`, it went to the computer. */
interface Handover extends Turn {
  readonly seat: string;
  readonly holder?: string;
}

export function historyOf(posts: readonly Message[], firstTurn: number) {
  const played: PlayedTurn[] = [];
  const handovers: Handover[] = [];
  /** For each attempt, the turn at which it began. */
  const starts = [firstTurn];
  let open: Turn = { turn: firstTurn, attempt: 0 };
  // A game has one substitute. The seat that takes their name is known here by its first.
  const taken = posts.map(handoverIn).find((handover) => handover?.holder)?.seat;
  const underFirstNames = (text: string) => (taken ? text.replace(/\bSub\d*\b/g, taken) : text);
  for (const post of posts) {
    for (const { turn, lines } of turnsPlayedIn(post)) {
      played.push({ ...open, turn, lines: underFirstNames(lines), post });
      open = { ...open, turn: turn + 1 };
    }
    const handover = handoverIn(post);
    if (handover) handovers.push({ ...open, ...handover, seat: underFirstNames(handover.seat) });
    const undone = turnUndoneBy(post);
    if (undone !== undefined) {
      open = { turn: undone, attempt: starts.length };
      starts.push(undone);
    }
  }
  return { played, handovers, starts, open };
}

/** The words by which the thread tells of each kind of event. */
const notices = {
  extensions: /Some orders are still missing/g,
  gracePeriods: /I was offline/g,
  drawsAgreed: /decided to end the game in a draw/g,
  drawsDeclined: /does not agree to end the game in a draw/g,
  abortsAgreed: /decided to call the game off/g,
  abortsDeclined: /does not agree to call the game off/g,
  forcesAgreed: /decided to close this turn now/g,
  forcesDeclined: /does not agree to close this turn now/g,
  undos: /decided to go back and replay/g,
  undosDeclined: /does not agree to go back and replay/g,
  replacedByPerson: /decided to give \w+'s seat to (?!the computer)/g,
  replacedByComputer: /decided to give \w+'s seat to the computer/g,
  seatsTaken: /\w takes over from/g,
  resignations: /\w resigns\b/g,
};

export type EventKind = 'deadlines' | keyof typeof notices;

export function eventsIn(posts: readonly Message[]): Record<EventKind, number> {
  const text = posts.map(({ content }) => content).join('\n');
  // A turn that closes without someone's order was closed by its deadline, unless it was forced.
  const deadlines = text
    .split(/^\*\*(?:Set-up|Turn \d+|Round \d+)\*\*$/m)
    .filter(
      (before) => /No orders came|has missed three/.test(before) && !before.match(notices.forcesAgreed),
    );
  const counts = Object.entries(notices).map(([kind, words]) => [kind, text.match(words)?.length ?? 0]);
  return { deadlines: deadlines.length, ...Object.fromEntries(counts) };
}
