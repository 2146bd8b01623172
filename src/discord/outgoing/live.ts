// The part of a game's latest post that changes: the whole lobby, or the call under a turn.
import type { Say } from '../../language/phrase.js';
import { isOpen } from '../../store/listings.js';
import type { LiveMessage } from '../../store/shapes.js';
import type { Match } from '../../table/match.js';
import { shorten } from '../layout/controls.js';
import { digest, markerRoom, withMarker } from '../layout/marker.js';
import type { OutgoingMessage } from '../layout/payload.js';
import { toMarkdown, voiceOf } from '../layout/text.js';
import { messageLength, type View } from '../layout/view.js';
import { lobbyView } from '../views/lobby.js';
import { promptView } from '../views/prompt.js';

/** With no marker, it is a private copy. */
type Fixed = Pick<LiveMessage, 'call' | 'body'> & { readonly marker: string | undefined };

export function gameVoice({ table, row }: Match): Say {
  return voiceOf(table.catalogues[row.language]);
}

export function liveMessage(match: Match, fixed: Fixed, say = gameVoice(match)): OutgoingMessage {
  const { text, controls = [] } = liveView(match, fixed, say);
  const changing = shorten(toMarkdown(text), messageLength - markerRoom);
  return { content: withMarker([fixed.body, changing], fixed.marker), controls };
}

export function digestOf({ content, controls }: OutgoingMessage): string {
  return digest(JSON.stringify([content, controls]), 16);
}

function liveView(match: Match, { call, body }: Fixed, say: Say): View {
  const { row } = match;
  if (call !== null) return isOpen(row) && row.prompt === call ? promptView(match, say) : { text: [] };
  // A lobby has a body only where it stands in for words that Discord refused.
  return { ...lobbyView(match, say), ...(body !== '' && { text: [] }) };
}
