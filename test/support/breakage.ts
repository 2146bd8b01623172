import type { GameDefinition } from '../../src/engine/game.js';
import { library } from './library.js';

/** The games, with one of Star Wars's functions made to throw its arguments while `isBroken` is set. */
export function breakable(part: 'rules' | 'presenter', name: string) {
  const breakage = {
    isBroken: false,
    games: library.games.map((game): GameDefinition => {
      if (game.name !== 'star-wars') return game;
      const broken = (...given: unknown[]) => {
        if (!breakage.isBroken) return game[part][name](...given);
        const quoted = JSON.stringify(given, (_, value) => (value instanceof Map ? [...value] : value));
        throw Object.assign(new Error(`Broken by\n    at ${quoted}`, { cause: new Error(quoted) }), {
          given,
        });
      };
      return { ...game, [part]: { ...game[part], [name]: broken } };
    }),
  };
  return breakage;
}
