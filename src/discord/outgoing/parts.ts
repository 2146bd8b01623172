// The messages that a row of the outbox becomes. Unless a job fails, the same row always gives the same number
// of them, so that posting can go on from the middle after a restart.
import { line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import { checkUnderWay, nameOf, type LiveMessage, type Match, type Post } from '../../table/match.js';
import { idsOf, waitingPeople } from '../../table/players.js';
import { isPrompting } from '../../table/turns/prompts.js';
import type { Wiring } from '../channels.js';
import { shorten } from '../layout/controls.js';
import { digest, markerRoom, withMarker } from '../layout/marker.js';
import { toMarkdown, voiceOf } from '../layout/text.js';
import { messageLength, pagesOf, type OutgoingMessage, type Page, type View } from '../layout/view.js';
import { finaleView } from '../views/finale.js';
import { lobbyView } from '../views/lobby.js';
import { hostText } from '../views/names.js';
import { noticeView, turnView } from '../views/posts.js';
import { promptRoom, promptView } from '../views/prompt.js';

/** The game's language, unless the post is a private notice in its reader's. */
export function voiceFor({ table, row }: Match, post?: Post): Say {
  const language = post?.kind === 'notice' ? post.language : undefined;
  return voiceOf(table.catalogues[language ?? row.language]);
}

export async function pagesOfPost(match: Match, post: Post, wiring: Wiring): Promise<Page[]> {
  const say = voiceFor(match, post);
  const reserved = markerRoom + (post.kind === 'turn' ? promptRoom(match) : 0);
  return pagesOf(await viewOf(match, post, wiring, say), say, messageLength - reserved);
}

/** Takes the place of a message that Discord refuses, or that cannot be made. It holds no user's words. */
export function standIn(match: Match, post: Post, controls: Page['controls'] = []): Page {
  const text = voiceFor(match, post)(post.kind === 'turn' ? 'bot-stand-in-turn' : 'bot-stand-in');
  return { content: toMarkdown([line(text)]), controls, attachments: [] };
}

/** The number of the prompt in a post's last message: none for a lobby, and absent if it is never edited. */
export function promptOf(post: Post): number | null | undefined {
  if (post.kind === 'turn') return post.call;
  return post.kind === 'lobby' ? null : undefined;
}

/** What a post's last message has beside its body: its prompt or its lobby, and its pings. */
export function footOf(match: Match, post: Post, body: string, marker: string): Partial<OutgoingMessage> {
  const prompt = promptOf(post);
  const live = prompt === undefined ? {} : liveMessage(match, { call: prompt, body, marker });
  return { ...live, pings: pingsOf(match, post) };
}

function pingsOf(match: Match, post: Post): readonly string[] {
  if (post.kind === 'notice') return post.pings ?? [];
  return post.kind === 'turn' && isPrompting(match, post.call) ? idsOf(waitingPeople(match)) : [];
}

function viewOf(match: Match, post: Post, wiring: Wiring, say: Say): View | Promise<View> {
  switch (post.kind) {
    case 'notice':
      return noticeView(match, post, say);
    case 'turn':
      return turnView(match, post, wiring.jobs, say);
    case 'finale':
      return finaleView(match, wiring, say);
    case 'lobby':
      return { text: [] };
    case 'opening':
      return { text: [line(say('bot-opening', { game: nameOf(match) })), ...hostText(match, say, line)] };
  }
}

/** What an edit leaves as it is. `call` is the prompt's number, as it is stored. A private copy has no marker. */
type Fixed = Pick<LiveMessage, 'call' | 'body'> & { readonly marker: string | undefined };

/** A game's latest post, with the part that changes: the whole lobby, or the prompt under a turn. */
export function liveMessage(match: Match, fixed: Fixed, say = voiceFor(match)): OutgoingMessage {
  const { text, controls = [] } = liveView(match, fixed, say);
  const changing = shorten(toMarkdown(text), messageLength - markerRoom - fixed.body.length);
  return { content: withMarker([fixed.body, changing], fixed.marker), controls };
}

export function digestOf({ content, controls }: OutgoingMessage): string {
  return digest(JSON.stringify([content, controls]), 16);
}

function liveView(match: Match, { call: prompt, body }: Fixed, say: Say): View {
  if (prompt !== null)
    return !checkUnderWay(match) && match.row.prompt === prompt ? promptView(match, say) : { text: [] };
  // A lobby has a body only where it stands in for words that Discord refused.
  return { ...lobbyView(match, say), ...(body !== '' && { text: [] }) };
}
