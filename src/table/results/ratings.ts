import { ordinal, rate, rating } from 'openskill';
import type { GameResult } from '../../engine/result.js';
import type { Player } from '../../store/games.js';
import { ratingsIn, saveRating, type RatingRow } from '../../store/people.js';
import { limits } from '../limits.js';
import type { Match, Table, WritableMatch } from '../match.js';
import { heldBy } from '../players.js';

export interface Standing extends RatingRow {
  readonly rating: number;
}

/** The `starterId` of someone who has deleted their data. */
export const forgotten = '';

/** Counts a game in a server for the people who began it. A substitute is not rated. */
export function rateGame(match: WritableMatch, result: GameResult): void {
  const { table, row, destination, players } = match;
  const { guildId } = destination;
  const starters = players.flatMap((player) =>
    player.starterId === null ? [] : { personId: player.starterId, place: placeOf(match, player, result) },
  );
  const isTooShort = result.end === 'draw' && row.turn < limits.firstRatedTurn;
  if (!row.rated || guildId === null || starters.length < 2 || isTooShort) return;

  const known = ratingsIn(table.store, guildId, row.kind);
  const before = starters.map(({ personId }): RatingRow => {
    const newcomer = { guildId, kind: row.kind, personId, games: 0, wins: 0, ...rating() };
    return known.find((rated) => rated.personId === personId) ?? newcomer;
  });
  const after = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: starters.map(({ place }) => place) },
  );
  for (const [index, was] of before.entries()) {
    if (was.personId === forgotten) continue;
    const won = result.winners.length === 1 && starters[index]?.place === 1;
    const counts = { games: was.games + 1, wins: was.wins + Number(won) };
    saveRating(table.store, { ...was, ...after[index]?.[0], ...counts });
  }
}

/** The place of whoever began in a player's seats. One who gave them up is last, however they did afterwards. */
function placeOf(match: Match, player: Player, { sides }: GameResult): number {
  const theirs = heldBy(match, player).map((seat) => seat.name);
  const side = sides.find(({ seats }) => seats.some((seat) => theirs.includes(seat)));
  const isTheirs = (player.personId ?? forgotten) === player.starterId;
  return side && (isTheirs || side.hasLeft) ? side.place : sides.length + 1;
}

/** Best first. A newcomer's rating is 1,000, and it is cautious: it rises as the estimate grows surer. */
export function standingsIn(table: Table, guildId: string, kind: string): Standing[] {
  return ratingsIn(table.store, guildId, kind)
    .map((row) => ({ ...row, rating: Math.round(1000 + 40 * ordinal(row)) }))
    .sort((one, other) => other.rating - one.rating);
}
