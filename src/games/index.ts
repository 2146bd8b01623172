import { anyGame, type AssetLoader, type GameDefinition } from '../engine/game.js';
import { race } from './race/index.js';
import { starWars } from './star-wars/index.js';

/** The one place outside its own folder where a game is named. */
export function allGames(loadAssets: AssetLoader): readonly GameDefinition[] {
  return [anyGame(starWars), anyGame(race(loadAssets('tracks')))];
}
