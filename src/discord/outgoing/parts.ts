// The messages that a row of the outbox becomes. The same row always gives the same number of them, so that
// posting can go on from the middle after a restart.
import { line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { Post } from '../../store/shapes.js';
import type { Sitting } from '../../table/match.js';
import { idsOf, waitingPeople } from '../../table/players.js';
import { nameOf, shownAs } from '../../table/posts/notices.js';
import { isCalling } from '../../table/turns/prompts.js';
import { markerRoom } from '../layout/marker.js';
import type { Letter } from '../layout/payload.js';
import { toMarkdown, voiceOf } from '../layout/text.js';
import { messageLength, pagesOf, type Page, type View } from '../layout/view.js';
import { finaleView } from '../views/finale.js';
import { noticeView } from '../views/notice.js';
import { callRoom } from '../views/prompt.js';
import { turnView } from '../views/turn.js';
import { liveLetter } from './live.js';

export function voiceFor({ table, game }: Sitting, post: Post): Say {
  const language = post.kind === 'notice' ? post.language : undefined;
  return voiceOf(table.catalogues[language ?? game.language]);
}

export function partsOf(sitting: Sitting, post: Post): Page[] {
  const say = voiceFor(sitting, post);
  const reserved = markerRoom + (post.kind === 'turn' ? callRoom(sitting) : 0);
  return pagesOf(viewOf(sitting, post, say), say, messageLength - reserved);
}

/** Takes the place of a message that Discord refuses, or that cannot be made. It holds no user's words. */
export function standIn(sitting: Sitting, post: Post, controls: Page['controls'] = []): Page {
  const text = voiceFor(sitting, post)(post.kind === 'turn' ? 'bot-stand-in-turn' : 'bot-stand-in');
  return { content: toMarkdown([line(text)]), controls, attachments: [] };
}

/** The call that a post's last message makes: none for a lobby, and absent if it is never edited. */
export function callOf(post: Post): number | null | undefined {
  if (post.kind === 'turn') return post.call;
  return post.kind === 'lobby' ? null : undefined;
}

/** What a post's last message has beside its body: its call or its lobby, and its pings. */
export function withFoot(sitting: Sitting, post: Post, body: string, marker: string): Partial<Letter> {
  const call = callOf(post);
  return {
    ...(call !== undefined && liveLetter(sitting, { call, body, marker })),
    pings: pingsOf(sitting, post),
  };
}

function pingsOf(sitting: Sitting, post: Post): readonly string[] {
  if (post.kind === 'notice') return post.pings ?? [];
  return post.kind === 'turn' && isCalling(sitting, post.call) ? idsOf(waitingPeople(sitting)) : [];
}

function viewOf(sitting: Sitting, post: Post, say: Say): View {
  switch (post.kind) {
    case 'notice':
      return noticeView(sitting, post, say);
    case 'turn':
      return turnView(sitting, post, say);
    case 'finale':
      return finaleView(sitting, say);
    case 'lobby':
      return { text: [] };
    case 'opening': {
      const { hostId } = sitting.game;
      const game = nameOf(sitting);
      const host = hostId === null ? [] : [line(say('bot-host', { host: shownAs.person(hostId) }))];
      return { text: [line(say('bot-opening', { game })), ...host] };
    }
  }
}
