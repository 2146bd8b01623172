import type { LiveMessage } from '../store/shapes.js';
import { atGame, done, type Table } from './sitting.js';

/** The game's live message has been edited. */
export function noteShown(table: Table, gameId: number, live: LiveMessage): void {
  atGame(table, gameId, ({ game }) => {
    game.live = live;
    return done;
  });
}
