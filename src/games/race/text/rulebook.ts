import { heading, paragraphs, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';

const pages = [
  'race-rules-race',
  'race-rules-board',
  'race-rules-moving',
  'race-rules-lanes-and-energy',
  'race-rules-gears-and-corners',
  'race-rules-damage',
  'race-rules-orders',
  'race-rules-kinds-of-play',
] as const;

/** Each page is one message, whose first line is its heading. */
export function rulebook(say: Say): readonly Passage[] {
  return pages.map((page) => {
    const [title = '', ...body] = say(page).split('\n');
    return [heading(title), ...paragraphs(body.join('\n'))];
  });
}
