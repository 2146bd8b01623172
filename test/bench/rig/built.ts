// What is timed beside the bot comes from the build, as the bot does. Under tsx, making a closure costs more.
import { loadAssets } from '../../../dist/cli/assets.js';
import { allGames } from '../../../dist/games/index.js';
import { loadCatalogues } from '../../../dist/language/catalogue.js';

export { startSandbox } from '../../../dist/sandbox/server.js';
export const games = allGames(loadAssets);
export const catalogues = loadCatalogues();
