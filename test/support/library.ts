import { createHash } from 'node:crypto';
import { loadAssets } from '../../src/cli/assets.js';
import { allGames } from '../../src/games/index.js';
import { loadCatalogues } from '../../src/language/catalogue.js';

export const games = allGames(loadAssets);
export const catalogues = loadCatalogues();
export const library = { games, catalogues };

/** A source of seeds that gives the same ones in every run. */
export function seeds() {
  let count = 0;
  return () => createHash('sha256').update(`seed ${count++}`).digest('hex');
}
