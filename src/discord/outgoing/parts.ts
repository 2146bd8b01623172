// The messages that a row of the outbox becomes. The same row always gives the same number of them, so that
// posting can go on from the middle after a restart.
import { line } from '../../language/passage.js';
import { mention, type Say } from '../../language/phrase.js';
import type { Post } from '../../store/shapes.js';
import type { Match } from '../../table/match.js';
import { idsOf, waitingPeople } from '../../table/players.js';
import { nameOf } from '../../table/posts/notices.js';
import { isPrompting } from '../../table/turns/prompts.js';
import { markerRoom } from '../layout/marker.js';
import type { OutgoingMessage } from '../layout/payload.js';
import { toMarkdown, voiceOf } from '../layout/text.js';
import { messageLength, pagesOf, type Page, type View } from '../layout/view.js';
import { finaleView } from '../views/finale.js';
import { noticeView } from '../views/notice.js';
import { promptRoom } from '../views/prompt.js';
import { turnView } from '../views/turn.js';
import { liveMessage } from './live.js';

export function voiceFor({ table, row }: Match, post: Post): Say {
  const language = post.kind === 'notice' ? post.language : undefined;
  return voiceOf(table.catalogues[language ?? row.language]);
}

export function partsOf(match: Match, post: Post): Page[] {
  const say = voiceFor(match, post);
  const reserved = markerRoom + (post.kind === 'turn' ? promptRoom(match) : 0);
  return pagesOf(viewOf(match, post, say), say, messageLength - reserved);
}

/** Takes the place of a message that Discord refuses, or that cannot be made. It holds no user's words. */
export function standIn(match: Match, post: Post, controls: Page['controls'] = []): Page {
  const text = voiceFor(match, post)(post.kind === 'turn' ? 'bot-stand-in-turn' : 'bot-stand-in');
  return { content: toMarkdown([line(text)]), controls, attachments: [] };
}

/** The call that a post's last message makes: none for a lobby, and absent if it is never edited. */
export function promptOf(post: Post): number | null | undefined {
  if (post.kind === 'turn') return post.call;
  return post.kind === 'lobby' ? null : undefined;
}

/** What a post's last message has beside its body: its call or its lobby, and its pings. */
export function withFoot(match: Match, post: Post, body: string, marker: string): Partial<OutgoingMessage> {
  const call = promptOf(post);
  return {
    ...(call !== undefined && liveMessage(match, { call, body, marker })),
    pings: pingsOf(match, post),
  };
}

function pingsOf(match: Match, post: Post): readonly string[] {
  if (post.kind === 'notice') return post.pings ?? [];
  return post.kind === 'turn' && isPrompting(match, post.call) ? idsOf(waitingPeople(match)) : [];
}

function viewOf(match: Match, post: Post, say: Say): View {
  switch (post.kind) {
    case 'notice':
      return noticeView(match, post, say);
    case 'turn':
      return turnView(match, post, say);
    case 'finale':
      return finaleView(match, say);
    case 'lobby':
      return { text: [] };
    case 'opening': {
      const { hostId } = match.row;
      const game = nameOf(match);
      const host = hostId === null ? [] : [line(say('bot-host', { host: mention.person(hostId) }))];
      return { text: [line(say('bot-opening', { game })), ...host] };
    }
  }
}
