import type { Game } from '../../engine/game.js';
import { phrase } from '../../language/phrase.js';
import type { Event } from './events.js';
import { lobby } from './lobby.js';
import type { Options, Order, Position } from './model.js';
import { presenter } from './presenter.js';
import { rules } from './rules.js';

export const starWars: Game<Options, Position, Order, Event> = {
  name: 'star-wars',
  title: phrase('wars-title'),
  rules,
  presenter,
  lobby,
};
