// A championship is a series of ordinary games in one thread, each opened when the last one ends.
import { pick, zip } from 'es-toolkit';
import type { AnyPosition } from '../../engine/game.js';
import type { Finish } from '../../engine/lobby.js';
import { phrase } from '../../language/phrase.js';
import { addGame } from '../../store/games.js';
import { noteMention } from '../../store/people.js';
import type { Championship } from '../../store/shapes.js';
import { startPlay } from '../lobby/start.js';
import { readMatch, updateMatch, type Match, type WritableMatch } from '../match.js';
import { addNews } from '../posts/notices.js';
import { renamed } from '../privacy/alias.js';
import { forgotten } from '../results/ratings.js';
import { resultOf } from '../results/record.js';

/** Nothing follows this game: it stands alone, or ends its championship. */
export function isLastGame({ row }: Match): boolean {
  return row.ending?.by === 'abort' || !row.championship?.toCome.length;
}

export function openNextGame({ table, row, players, seats, now }: WritableMatch, series: Championship): void {
  const [options, ...toCome] = series.toCome;
  const played = [...series.played, row.id];
  const gameId = addGame(table.store, {
    ...pick(row, ['kind', 'destinationId', 'hostId', 'language', 'terms', 'schedule', 'formerPlayers']),
    status: 'lobby',
    createdAt: now,
    seed: table.newSeed(),
    championship: { played, toCome },
  });

  const started = updateMatch(table, gameId, (next) => {
    next.players = players.map((player) => ({
      ...player,
      gameId,
      // Someone who has deleted their data since finishing is not a computer player.
      resigned: player.resigned || (player.personId === null && player.starterId === forgotten),
      extended: false,
      timeSpent: 0,
      seatedAtStep: null,
    }));
    for (const { personId } of row.formerPlayers) noteMention(table.store, gameId, personId);
    const number = played.length + 1;
    addNews(next, phrase('table-next-game', { number, of: number + toCome.length }));
    return startPlay(next, seats, options);
  });
  if (!started.ok) throw new Error(`The championship's next game was refused: ${started.reason.key}`);
}

/** A championship's games so far, without one that was called off. */
export function finishesOf(match: Match): Finish<AnyPosition>[] {
  const earlier = match.row.championship?.played.flatMap((id) => readMatch(match.table, id) ?? []) ?? [];
  return [...earlier, match].flatMap((game) => {
    const result = resultOf(game);
    if (!result || result.end === 'abort') return [];
    // A substitute inherits the points of their seats, which had other names then.
    const aliases = zip(namesIn(game), namesIn(match)).filter(([then, now]) => then !== now);
    const finish = { position: game.position, result };
    return aliases.length > 0 ? renamed(finish, aliases) : finish;
  });
}

function namesIn({ players, seats }: Match): string[] {
  return [...players, ...seats].map(({ name }) => name);
}
