import type { GameDefinition } from '../../engine/game.js';
import { phrase } from '../../language/phrase.js';
import { lobby } from './lobby/lobby.js';
import { presenter } from './presenter.js';
import { rules } from './rules.js';
import type { Event } from './rules/events.js';
import type { Options, Order, Position } from './rules/model.js';

export const starWars: GameDefinition<Options, Position, Order, Event> = {
  name: 'star-wars',
  title: phrase('wars-title'),
  rules,
  presenter,
  lobby,
};
