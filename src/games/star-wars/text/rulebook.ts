import { heading, paragraphs, table, type Block, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import { classic } from '../record/options.js';
import { figureNames, type Options } from '../rules/model.js';
import { idLetters, shipClasses } from '../rules/ships.js';

const pages = ['ships', 'set-up', 'orders', 'turn', 'end', 'pictures'] as const;

export function rulebook(say: Say): Passage[] {
  const { prices, budget, size, turnLimit, classes } = classic;
  const facts = { ...prices, budget, size, turnLimit };
  return pages.map((page) => [
    heading(say(`wars-rules-${page}-title`)),
    ...paragraphs(say(`wars-rules-${page}`, facts)),
    ...(page === 'ships' ? [classTable(classes, say)] : []),
  ]);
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
