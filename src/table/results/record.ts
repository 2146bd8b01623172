// A game as a record, for its export.
import { isDeepStrictEqual } from 'node:util';
import { attempt, groupBy, partition } from 'es-toolkit';
import { commitmentTo } from '../../engine/dice.js';
import type { GameResult } from '../../engine/rules.js';
import { startPosition } from '../../engine/step.js';
import { recordFormat, type GameRecord, type RecordedTurn } from '../../records/record.js';
import { playedTurns } from '../../records/replay.js';
import { standingMoves, type Move } from '../../store/steps.js';
import type { Match } from '../match.js';
import { scrubbed } from '../privacy/alias.js';
import { loadTurn, pastSpans, positionAt } from '../turns/history.js';

/** While the game runs, it holds neither the seed nor anything of the turn in play. */
export function recordOf(match: Match): GameRecord {
  const { table, row, rules, seats } = match;
  const { options, ending, seed } = row;
  if (options === null) throw new Error('The game has not started');

  const moves = standingMoves(table.store, row.id).filter(({ kind }) => kind !== 'start');
  const isWhole = ({ turn }: Move): boolean => turn < row.turn || ending?.by === 'rules';
  const [whole, unfinished] = partition(
    moves.map((move) => scrubbed(match, move)),
    isWhole,
  );
  const turns = Object.values(groupBy(whole, ({ turn }) => turn)).map(entryOf);
  if (ending && ending.by !== 'rules') turns.push({ resign: entryOf(unfinished).resign, end: ending.by });

  const players = seats.map((seat) => seat.name);
  // With the seed withheld, only the position can say how the lots fell.
  const { isDrawn } = startPosition(rules, options, players, seed);
  return {
    format: recordFormat,
    game: row.kind,
    players,
    commitment: commitmentTo(seed),
    seed: ending ? seed : undefined,
    options: rules.writeOptions(options),
    position: isDrawn ? rules.writePosition(positionAt(match, 0)) : undefined,
    turns,
  };
}

function entryOf(moves: readonly Move[]): RecordedTurn {
  const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
  const orders = moves.flatMap((move) => move.orders.map(({ seat, text }) => [seat, text] as const));
  const lastAttempt = moves.at(-1)?.attempt;
  return {
    resign: unlessEmpty(moves.flatMap((move) => move.resigner ?? [])),
    orders: moves.some(({ kind }) => kind === 'move') ? Object.fromEntries(orders) : undefined,
    dice: unlessEmpty(moves.flatMap((move) => move.dice)),
    attempt: lastAttempt === 0 ? undefined : lastAttempt,
  };
}

/** How a finished game ended, as a record's replay gives it. */
export function resultOf({ row: { ending } }: Match): GameResult | null {
  return ending && { winners: ending.winners, end: ending.by === 'rules' ? undefined : ending.by };
}

/** Whether the game's record, played afresh, gives all the events and positions that are stored. */
export function replaysToItself(match: Match): boolean {
  const [, isSame] = attempt(() => {
    const spans = pastSpans(match);
    for (const { events, after, end } of playedTurns(match, recordOf(match))) {
      const span = spans.shift();
      const stored = span && loadTurn(match, span);
      const asStored: unknown = JSON.parse(JSON.stringify([events, after]));
      if (!end && !isDeepStrictEqual(asStored, [stored?.events, stored?.after])) return false;
    }
    return true;
  });
  return isSame === true;
}
