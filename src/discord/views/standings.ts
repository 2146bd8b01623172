import { gap, heading, line } from '../../language/passage.js';
import { mention, type Phrase, type Say } from '../../language/phrase.js';
import type { standingsIn } from '../../table/results/ratings.js';
import { aside, type Text } from '../layout/text.js';
import type { View } from '../layout/view.js';

interface Standings {
  readonly title: Phrase;
  readonly ranked: ReturnType<typeof standingsIn>;
}

const mostShown = 20;

/** Each game's best players, and the reader wherever they stand. */
export function standingsView(tables: readonly Standings[], readerId: string, say: Say): View {
  const linesOf = ({ ranked }: Standings): Text =>
    ranked.flatMap(({ personId, rating, games, wins }, index) => {
      const facts = { place: index + 1, person: mention.person(personId), rating, games, wins };
      return index < mostShown || personId === readerId ? line(say('bot-standing-line', facts)) : [];
    });
  const textOf = (table: Standings): Text => [
    heading(say(table.title)),
    ...(table.ranked.length > 0 ? linesOf(table) : [line(say('bot-standings-empty'))]),
    gap,
  ];
  return { text: [...tables.flatMap(textOf), aside(say('bot-standings-note'))] };
}
