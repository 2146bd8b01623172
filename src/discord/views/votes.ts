// A game's open votes: the lines that point to them, and the private view in which they are answered.
import { line, type Block } from '../../language/passage.js';
import { mention, type Say } from '../../language/phrase.js';
import { nameOf, stampOf, type Invitation, type Match } from '../../table/match.js';
import { idsOf } from '../../table/players.js';
import { describeProposal, votersOn } from '../../table/votes/open-votes.js';
import { action } from '../layout/action.js';
import { button, buttonRows, most, type Button } from '../layout/controls.js';
import { aside } from '../layout/text.js';
import type { View } from '../layout/view.js';
import { voiceIn } from './names.js';

type Invited = Omit<Extract<Invitation, { to: 'vote' }>, 'to'>;

/** `number` tells the buttons of several votes apart. */
export function voteButtons(match: Match, vote: Invited, say: Say, number?: number): Button[] {
  const labelled = (what: string): string =>
    number === undefined ? what : say('bot-whose', { who: number, what });
  return [
    button(labelled(say('bot-agree')), action('vote', stampOf(match), { ...vote, answer: 'yes' }), 'yes'),
    button(labelled(say('bot-decline')), action('vote', stampOf(match), { ...vote, answer: 'no' })),
  ];
}

/** They name no voters, as they must fit under a turn's post. */
export function votesInBrief(match: Match, say: Say): Block[] {
  return match.row.votes.map(({ proposal }) =>
    line(say('bot-prompt-vote', { what: describeProposal(match, proposal) })),
  );
}

export function votesButton(match: Match, label: string): Button[] {
  return match.row.votes.length > 0 ? [button(label, action('votes', stampOf(match)))] : [];
}

export function votesInFull(match: Match, say: Say): Block[] {
  return match.row.votes.map((vote, index, { length }) => {
    const people = idsOf(votersOn(match, vote)).map(mention.person);
    const text = say('bot-open-vote', {
      by: vote.agreed.slice(0, 1).map(mention.person),
      what: describeProposal(match, vote.proposal),
      people,
    });
    return line(text, length > 1 ? `${index + 1}:` : undefined);
  });
}

export function votesView(match: Match, { language }: Say): View {
  const say = voiceIn(match, language);
  const { votes } = match.row;
  if (votes.length === 0) return { text: [line(say('table-vote-closed'))] };
  const pairs = votes.map(({ proposal, raisedAt }, index) =>
    voteButtons(match, { on: proposal.kind, raisedAt }, say, votes.length > 1 ? index + 1 : undefined),
  );
  return {
    text: [aside(say(nameOf(match))), ...votesInFull(match, say)],
    controls: pairs.length <= most.rows ? pairs.flatMap(buttonRows) : buttonRows(pairs.flat()),
  };
}
