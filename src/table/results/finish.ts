import type { End } from '../../engine/rules.js';
import { resultOfEnd } from '../../engine/step.js';
import type { StoredResult } from '../../store/shapes.js';
import type { WritableMatch } from '../match.js';
import { dropOrders } from '../players.js';
import { post } from '../posts/notices.js';
import { openNextGame } from '../series/championship.js';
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
