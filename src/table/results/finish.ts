import { phrase } from '../../language/phrase.js';
import type { End } from '../../records/record.js';
import { resultOfEnd } from '../../records/replay.js';
import { addGame } from '../../store/games.js';
import type { Championship, Ending } from '../../store/shapes.js';
import { startPlay } from '../lobby/start.js';
import { atGame, type Sitting } from '../match.js';
import { dropOrders, isAway } from '../players.js';
import { addNews, post } from '../posts/notices.js';
import { makeCall } from '../turns/prompts.js';
import { rateGame } from './ratings.js';

export function finishIfDecided(sitting: Sitting): boolean {
  const result = sitting.rules.result(sitting.position);
  if (result) finish(sitting, { by: 'rules', winners: result.winners });
  return result !== null;
}

export function endEarly(sitting: Sitting, end: End): void {
  const { rules, position, seats } = sitting;
  const names = seats.map((seat) => seat.name);
  finish(sitting, { by: end, winners: resultOfEnd(rules, position, names, end).winners });
}

function finish(sitting: Sitting, ending: Ending): void {
  const { game } = sitting;
  game.status = 'finished';
  game.ending = ending;
  game.pause = null;
  game.motions = [];
  sitting.timers.clear();
  sitting.seats.forEach(dropOrders);

  if (game.step > game.reported || game.news.length > 0) makeCall(sitting);
  post(sitting, { kind: 'finale' });
  if (ending.by === 'abort') return;
  rateGame(sitting, ending);
  if (game.championship?.toCome.length) openNextGame(sitting, game.championship);
}

/** Nothing follows this game: it stands alone, or ends its championship. */
export function isLastGame({ game }: Sitting): boolean {
  return game.ending?.by === 'abort' || !game.championship?.toCome.length;
}

function openNextGame({ table, game, players, seats, now }: Sitting, series: Championship): void {
  const [options, ...toCome] = series.toCome;
  const played = [...series.played, game.id];
  const { kind, venueId, hostId, language, terms, schedule } = game;
  const gameId = addGame(table.store, {
    kind,
    venueId,
    hostId,
    language,
    terms,
    schedule,
    status: 'lobby',
    createdAt: now,
    seed: table.newSeed(),
    championship: { played, toCome },
    rated: !players.some((player) => player.resigned || isAway(player)),
  });

  const started = atGame(table, gameId, (next) => {
    next.players = players.map((player) => ({ ...player, gameId, extended: false }));
    addNews(
      next,
      phrase('table-next-game', { number: played.length + 1, of: played.length + 1 + toCome.length }),
    );
    return startPlay(next, seats, options);
  });
  if (!started.ok) throw new Error(`The championship's next game was refused: ${started.reason.key}`);
}
