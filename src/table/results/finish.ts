import type { End } from '../../engine/rules.js';
import { resultOfEnd } from '../../engine/step.js';
import { phrase } from '../../language/phrase.js';
import { addGame } from '../../store/games.js';
import type { Championship, StoredResult } from '../../store/shapes.js';
import { startPlay } from '../lobby/start.js';
import { updateMatch, type Match, type WritableMatch } from '../match.js';
import { dropOrders, isAway } from '../players.js';
import { addNews, post } from '../posts/notices.js';
import { postPrompt } from '../turns/prompts.js';
import { rateGame } from './ratings.js';

export function finishIfDecided(match: WritableMatch): boolean {
  const result = match.rules.result(match.position);
  if (result) finish(match, { by: 'rules', winners: result.winners });
  return result !== null;
}

export function endEarly(match: WritableMatch, end: End): void {
  const { rules, position, seats } = match;
  const names = seats.map((seat) => seat.name);
  finish(match, { by: end, winners: resultOfEnd(rules, position, names, end).winners });
}

function finish(match: WritableMatch, ending: StoredResult): void {
  const { row } = match;
  row.status = 'finished';
  row.ending = ending;
  row.pause = null;
  row.votes = [];
  match.timers.clear();
  match.seats.forEach(dropOrders);

  if (row.step > row.reported || row.news.length > 0) postPrompt(match);
  post(match, { kind: 'finale' });
  if (ending.by === 'abort') return;
  rateGame(match, ending);
  if (row.championship?.toCome.length) openNextGame(match, row.championship);
}

/** Nothing follows this game: it stands alone, or ends its championship. */
export function isLastGame({ row }: Match): boolean {
  return row.ending?.by === 'abort' || !row.championship?.toCome.length;
}

function openNextGame({ table, row, players, seats, now }: WritableMatch, series: Championship): void {
  const [options, ...toCome] = series.toCome;
  const played = [...series.played, row.id];
  const { kind, destinationId, hostId, language, terms, schedule } = row;
  const gameId = addGame(table.store, {
    kind,
    destinationId,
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

  const started = updateMatch(table, gameId, (next) => {
    next.players = players.map((player) => ({ ...player, gameId, extended: false }));
    addNews(
      next,
      phrase('table-next-game', { number: played.length + 1, of: played.length + 1 + toCome.length }),
    );
    return startPlay(next, seats, options);
  });
  if (!started.ok) throw new Error(`The championship's next game was refused: ${started.reason.key}`);
}
