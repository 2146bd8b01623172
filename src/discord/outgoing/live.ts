// The part of a game's latest post that changes: the whole lobby, or the call under a turn.
import type { Say } from '../../language/phrase.js';
import { isOpen } from '../../store/listings.js';
import type { LiveMessage } from '../../store/shapes.js';
import type { Sitting } from '../../table/match.js';
import { digest } from '../digest.js';
import { shorten } from '../layout/controls.js';
import { markerRoom, withMarker } from '../layout/marker.js';
import type { Letter } from '../layout/payload.js';
import { toMarkdown, voiceOf } from '../layout/text.js';
import { messageLength, type View } from '../layout/view.js';
import { lobbyView } from '../views/lobby.js';
import { callView } from '../views/prompt.js';

/** With no marker, it is a private copy. */
type Fixed = Pick<LiveMessage, 'call' | 'body'> & { readonly marker: string | undefined };

export function gameVoice({ table, game }: Sitting): Say {
  return voiceOf(table.catalogues[game.language]);
}

export function liveLetter(sitting: Sitting, fixed: Fixed, say = gameVoice(sitting)): Letter {
  const { text, controls = [] } = liveView(sitting, fixed, say);
  const changing = shorten(toMarkdown(text), messageLength - markerRoom);
  return { content: withMarker([fixed.body, changing], fixed.marker), controls };
}

export function digestOf({ content, controls }: Letter): string {
  return digest(JSON.stringify([content, controls]), 16);
}

function liveView(sitting: Sitting, { call, body }: Fixed, say: Say): View {
  const { game } = sitting;
  if (call !== null) return isOpen(game) && game.call === call ? callView(sitting, say) : { text: [] };
  // A lobby has a body only where it stands in for words that Discord refused.
  return { ...lobbyView(sitting, say), ...(body !== '' && { text: [] }) };
}
