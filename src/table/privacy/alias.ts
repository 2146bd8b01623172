// Taking a player's name out of all that a game has stored.
import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../engine/outcome.js';
import { replay } from '../../records/replay.js';
import type { Player } from '../../store/games.js';
import { changePost, postsOfGame } from '../../store/outbox.js';
import { rewriteStep, stepsBetween } from '../../store/steps.js';
import { freeName } from '../lobby/entrants.js';
import { done, updateMatch, type Match, type Table, type WritableMatch } from '../match.js';
import { heldBy } from '../players.js';
import { pastTurns, recordOf } from '../turns/history.js';

/** Any refusal rolls the renaming back. Nobody is shown this one. */
const keepTheName = refuse('table-over');

/**
 * A game's stored values are opaque here, so the name is replaced wherever it stands as a whole text. If that
 * breaks the game, the name is also one of the game's own words, such as "red", and it stays.
 */
export function giveAlias(table: Table, gameId: number, playerNumber: number): void {
  updateMatch(table, gameId, (match) => {
    const player = match.players.find(({ number }) => number === playerNumber);
    if (!player) return done;
    const wasSound = replaysToItself(match);
    rename(match, player);
    return wasSound && !replaysToItself(match) ? keepTheName : done;
  });
}

/** A copy of a JSON value, with `change` applied to each of its parts. */
export function withEach<Value>(value: Value, change: (part: unknown) => unknown): Value {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) => change(part)) as Value;
}

function rename(match: WritableMatch, player: Player): void {
  const { table, row, rules, seats } = match;
  const { name, number } = player;
  const alias = freeName(match, table.catalogues[row.language]('table-alias', { number }), player);
  const aliases = new Map<unknown, string>([[name, alias]]);
  for (const seat of heldBy(match, player))
    if (seat.name !== name)
      aliases.set(seat.name, match.lobby.renameSeat?.(seat.name, name, alias) ?? seat.name);
  const renamed = <Value>(value: Value): Value => withEach(value, (part) => aliases.get(part) ?? part);

  // As written, options may have a name for a key. Once read, they have it only as a value.
  const names = seats.map((seat) => seat.name);
  const rewritten = (written: unknown): unknown => {
    const options = rules.readOptions(written, names);
    return options.ok ? rules.writeOptions(renamed(options.value)) : written;
  };
  row.championship &&= { ...row.championship, toCome: row.championship.toCome.map(rewritten) };

  player.name = alias;
  for (const seat of seats) Object.assign(seat, renamed({ name: seat.name, lapsed: seat.lapsed }));
  const { terms, options, ending, news } = row;
  Object.assign(row, renamed({ terms, options, ending, news }));
  for (const step of stepsBetween(table.store, row.id, 0, row.step)) {
    const { position, events, resigner } = step;
    const orders = step.orders.map((order) => ({ ...order, seat: renamed(order.seat) }));
    rewriteStep(table.store, { ...step, ...renamed({ position, events, resigner }), orders });
  }
  for (const { id, post } of postsOfGame(table.store, row.id)) {
    if (post.kind === 'turn') changePost(table.store, id, { post: { ...post, news: renamed(post.news) } });
    if (post.kind === 'notice') changePost(table.store, id, { post: { ...post, text: renamed(post.text) } });
  }
}

function replaysToItself(match: Match): boolean {
  try {
    const replayed = replay(match, recordOf(match));
    if (!replayed.ok) return false;
    const stored = pastTurns(match);
    return replayed.value.turns.every(
      ({ events, after, end }, index) =>
        end !== undefined ||
        isDeepStrictEqual(
          withEach([events, after], (part) => part),
          [stored[index]?.events, stored[index]?.after],
        ),
    );
  } catch {
    return false;
  }
}
