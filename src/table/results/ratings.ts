import { ordinal, rate, rating } from 'openskill';
import type { Player } from '../../store/games.js';
import { ratingsIn, saveRating, type RatingRow } from '../../store/people.js';
import type { StoredResult } from '../../store/shapes.js';
import type { Match, Table, WritableMatch } from '../match.js';
import { heldBy, isHuman } from '../players.js';

export interface Standing extends RatingRow {
  readonly rating: number;
}

/** Counts a game that was played in a server, between people alone, with no undo or substitute. */
export function rateGame(match: WritableMatch, ending: StoredResult): void {
  const { table, row, destination, players } = match;
  const { guildId } = destination;
  if (!row.rated || guildId === null || players.length < 2 || !players.every(isHuman)) return;

  const known = ratingsIn(table.store, guildId, row.kind);
  const before = players.map(({ personId }): RatingRow => {
    const newcomer = { guildId, kind: row.kind, personId, games: 0, wins: 0, ...rating() };
    return known.find((rated) => rated.personId === personId) ?? newcomer;
  });
  const places = players.map((player) => placeOf(match, player, ending));
  const after = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: places },
  );
  for (const [index, was] of before.entries()) {
    const won = places.every((place, other) => other === index || place > (places[index] ?? 0));
    const counts = { games: was.games + 1, wins: was.wins + Number(won) };
    saveRating(table.store, { ...was, ...after[index]?.[0], ...counts });
  }
}

function placeOf(match: Match, player: Player, ending: StoredResult): number {
  const { rules, position, seats } = match;
  const theirs = heldBy(match, player).map((seat) => seat.name);
  if (player.resigned) return seats.length + 1;
  if (ending.by === 'draw' && theirs.some((seat) => ending.winners.includes(seat))) return 1;
  return 1 + rules.ranking(position).findIndex((level) => level.some((seat) => theirs.includes(seat)));
}

/** Best first. A newcomer's rating is 1,000, and it is cautious: it rises as the estimate grows surer. */
export function standingsIn(table: Table, guildId: string, kind: string): Standing[] {
  return ratingsIn(table.store, guildId, kind)
    .map((row) => ({ ...row, rating: Math.round(1000 + 40 * ordinal(row)) }))
    .sort((one, other) => other.rating - one.rating);
}
