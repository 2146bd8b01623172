import { heading, paragraphs, table, type Block, type Passage } from '../../../language/passage.js';
import type { KeyTaking, PlainKey, Say } from '../../../language/phrase.js';
import { classic } from '../record/options.js';
import { figureNames, type Options } from '../rules/model.js';
import { idLetters, shipClasses } from '../rules/ships.js';

export function rulebook(say: Say): Passage[] {
  const { prices, budget, size, turnLimit } = classic;
  const facts = { ...prices, budget, size, turnLimit };
  const page = (title: PlainKey, text: KeyTaking<keyof typeof facts>): Passage => [
    heading(say(title)),
    ...paragraphs(say({ key: text, facts })),
  ];
  return [
    [...page('wars-rules-ships-title', 'wars-rules-ships'), classTable(classic.classes, say)],
    page('wars-rules-set-up-title', 'wars-rules-set-up'),
    page('wars-rules-orders-title', 'wars-rules-orders'),
    page('wars-rules-turn-title', 'wars-rules-turn'),
    page('wars-rules-end-title', 'wars-rules-end'),
  ];
}

export function classTable(classes: Options['classes'], say: Say): Block {
  return table([
    ['', ...shipClasses.map((shipClass) => idLetters[say.language][shipClass])],
    ...figureNames.map((figure) => [
      say('wars-class-figure', { figure }),
      ...shipClasses.map((shipClass) => say('wars-figure', { figure: classes[shipClass][figure] })),
    ]),
  ]);
}
