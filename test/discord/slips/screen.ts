import type { Message } from '../../../src/sandbox/world/model.js';
import type { Person } from '../../support/person.js';
import { DiscordGame } from '../../support/play.js';

/** What an echo says was dropped: a text for each seat, after the seat's name if there are several. */
export function droppedIn({ content }: Message): string[] {
  return [...content.matchAll(/^\*\*Dropped(?: for (.+))?:\*\* (.*)/gm)].map(([, seat, what]) =>
    seat ? `${seat}: ${what}` : what,
  );
}

export async function formText(player: Person, match: DiscordGame): Promise<string> {
  return (await player.command(match.thread, 'order')).fields[0].value;
}
