import type { GameDefinition } from '../../src/engine/game.js';
import { accept } from '../../src/engine/outcome.js';
import { line } from '../../src/language/passage.js';
import { phrase } from '../../src/language/phrase.js';
import { presenter } from './presenter.js';
import { rounds, rules, type Position, type Shown, type Sign } from './rules.js';

export const rockPaperScissors: GameDefinition<object, Position, Sign, Shown> = {
  name: 'rock-paper-scissors',
  title: phrase('rps-title'),
  rules,
  presenter,
  lobby: {
    settings: [],
    presets: [{ name: 'classic', label: phrase('rps-title'), terms: {} }],
    check: () => accept({ least: 2, most: 2 }),
    describe: (_terms, _entrants, say) => [line(say('rps-rules', { rounds }))],
    arrange: (terms, entrants) =>
      accept({ seats: entrants.map(({ name }) => ({ seat: name, entrant: name })), games: [terms] }),
  },
};
