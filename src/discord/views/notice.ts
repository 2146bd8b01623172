import { line } from '../../language/passage.js';
import type { Say } from '../../language/phrase.js';
import type { Invitation, Match, Notice } from '../../table/match.js';
import { stampOf } from '../../table/orders/player-orders.js';
import { action } from '../layout/action.js';
import { button, buttonRows, type Button } from '../layout/controls.js';
import type { View } from '../layout/view.js';

export function noticeView(match: Match, { text, invites }: Notice, say: Say): View {
  return { text: [line(say(text))], controls: buttonRows(invites ? buttonsFor(match, invites, say) : []) };
}

function buttonsFor(match: Match, invites: Invitation, say: Say): Button[] {
  const stamp = stampOf(match);
  switch (invites.to) {
    case 'vote':
      return [
        button(say('bot-agree'), action('vote', stamp, { ...invites, answer: 'yes' }), 'yes'),
        button(say('bot-decline'), action('vote', stamp, { ...invites, answer: 'no' })),
      ];
    case 'take-seat':
      return [button(say('bot-take-seat'), action('seat', stamp, invites), 'main')];
    case 'resume':
      return [button(say('bot-resume'), action('resume', stamp), 'main')];
  }
}
