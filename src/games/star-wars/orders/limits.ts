import { mostShips } from '../rules/checking.js';

export const maxShipsInLine = mostShips;
export const maxShotsInLine = 2_000;
/** "All" names every ship, so a short message could otherwise ask for a million checks. */
export const maxMentions = 2_000;
/** Each line that clashes with others costs a check of the whole order, so there is an end to them. */
export const maxClashes = 20;
