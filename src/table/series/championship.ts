// A championship is a series of ordinary games in one thread, each opened when the last one ends.
import { pick } from 'es-toolkit';
import type { AnyPosition } from '../../engine/game.js';
import { phrase } from '../../language/phrase.js';
import { addGame } from '../../store/games.js';
import type { Championship } from '../../store/shapes.js';
import { startPlay } from '../lobby/start.js';
import { readMatch, updateMatch, type Match, type WritableMatch } from '../match.js';
import { isAway } from '../players.js';
import { addNews } from '../posts/notices.js';

/** Nothing follows this game: it stands alone, or ends its championship. */
export function isLastGame({ row }: Match): boolean {
  return row.ending?.by === 'abort' || !row.championship?.toCome.length;
}

export function openNextGame({ table, row, players, seats, now }: WritableMatch, series: Championship): void {
  const [options, ...toCome] = series.toCome;
  const played = [...series.played, row.id];
  const gameId = addGame(table.store, {
    ...pick(row, ['kind', 'destinationId', 'hostId', 'language', 'terms', 'schedule']),
    status: 'lobby',
    createdAt: now,
    seed: table.newSeed(),
    championship: { played, toCome },
    rated: !players.some((player) => player.resigned || isAway(player)),
  });

  const started = updateMatch(table, gameId, (next) => {
    next.players = players.map((player) => ({ ...player, gameId, extended: false }));
    const number = played.length + 1;
    addNews(next, phrase('table-next-game', { number, of: number + toCome.length }));
    return startPlay(next, seats, options);
  });
  if (!started.ok) throw new Error(`The championship's next game was refused: ${started.reason.key}`);
}

/** The last position of each game of a championship so far. */
export function finishesOf(match: Match): AnyPosition[] {
  const earlier = match.row.championship?.played.flatMap((id) => readMatch(match.table, id) ?? []) ?? [];
  return [...earlier, match].filter(({ row }) => row.ending?.by === 'rules').map(({ position }) => position);
}
