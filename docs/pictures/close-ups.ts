// Makes the pictures of the Star Wars rules pages: npx tsx docs/pictures/close-ups.ts.
import { writeFileSync } from 'node:fs';
import { preview } from '../../src/games/star-wars/board/preview.js';
import { loadCatalogues } from '../../src/language/catalogue.js';
import { loadRenderer } from '../../src/picture/renderer.js';
import { orderOf, positionOf } from '../../test/star-wars/board/scenes.js';

const renderer = loadRenderer('auto');
const position = positionOf([
  ['Ann', 'CR1 F6 5, CR2 D7'],
  ['Bob', 'CR1 I9 6, CR2 K6'],
]);
const orders = { move: orderOf('CR1 G7'), fire: orderOf('CR1 G7 H8 H8 I7') };

for (const [language, say] of Object.entries(loadCatalogues())) {
  for (const [task, order] of Object.entries(orders)) {
    const file = new URL(`star-wars-${task}${language === 'en' ? '' : `.${language}`}.png`, import.meta.url);
    writeFileSync(file, await renderer.png(preview(position, 'Ann', order, say, `${task} CR1`)));
  }
}
