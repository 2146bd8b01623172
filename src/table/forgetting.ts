// Deleting a person's data. Games that others played in are kept, under another name.
import { isDeepStrictEqual } from 'node:util';
import { replay } from '../engine/replay.js';
import { refuse } from '../engine/outcome.js';
import { phrase } from '../language/phrase.js';
import { transact } from '../store/database.js';
import { gamesOfPerson } from '../store/listings.js';
import { changePost, postsOfGame } from '../store/outbox.js';
import { removePerson } from '../store/people.js';
import { rewriteStep, stepsBetween } from '../store/steps.js';
import { pastTurns, recordOf } from './history.js';
import { playerOf } from './holders.js';
import { passHosting } from './hosting.js';
import { unseat } from './lobby.js';
import { dropMotion } from './motions.js';
import { announce } from './notices.js';
import { atGame, done, unlessUnderWay, type Sitting, type Table } from './sitting.js';
import { substitute } from './substitutes.js';

/** Gives the number of games that the person was in. */
export function forget(table: Table, personId: string): number {
  const { store } = table;
  const games = gamesOfPerson(store, personId);
  transact(store, () => {
    for (const { id } of games) {
      let name: string | undefined;
      atGame(table, id, (sitting) => {
        name = playerOf(sitting, personId)?.name;
        takeOut(sitting, personId);
        return done;
      });
      atGame(table, id, (sitting) =>
        name === undefined || rename(sitting, name) ? done : refuse('table-over'),
      );
    }
    removePerson(store, personId);
  });
  // The log still holds the pages as they were.
  store.$client.pragma('wal_checkpoint(TRUNCATE)');
  return games.length;
}

function takeOut(sitting: Sitting, personId: string): void {
  const { table, game } = sitting;
  const player = playerOf(sitting, personId);
  const theirs = sitting.seats.filter((seat) => seat.player === player?.number).map((seat) => seat.name);
  for (const step of stepsBetween(table.store, game.id, 0, game.step)) {
    const orders = step.orders.map((order) =>
      theirs.includes(order.seat) ? { ...order, typed: [] } : order,
    );
    rewriteStep(table.store, { ...step, orders });
  }

  if (game.status === 'lobby') unseat(sitting, personId);
  else if (!unlessUnderWay(sitting)) {
    if (player) substitute(sitting, player.name, null);
    if (player) announce(sitting, phrase('table-forgotten'));
    passHosting(sitting, personId);
    for (const { proposal } of game.motions) dropMotion(sitting, proposal.kind);
  }
  if (player) Object.assign(player, { personId: null });
  if (game.hostId === personId) game.hostId = null;
  game.live = null;
}

/**
 * A game's stored values are opaque here, so the name is replaced wherever it stands as a whole text. False
 * if the game no longer replays to itself afterwards: the name was also one of the game's own words.
 */
function rename(sitting: Sitting, name: string): boolean {
  const { table, game } = sitting;
  const player = sitting.players.find((one) => one.name === name);
  if (!player) return true;
  const alias = table.catalogues[game.language]('table-alias', { number: player.number });
  const aliases = new Map([[name, alias]]);
  for (const seat of sitting.seats.filter((one) => one.player === player.number && one.name.includes(name)))
    aliases.set(seat.name, seat.name.replace(name, alias));
  const renamed = <Value>(value: Value): Value =>
    JSON.parse(
      JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (text) => {
        const plain = JSON.parse(text) as string;
        return JSON.stringify(aliases.get(plain) ?? plain);
      }),
    ) as Value;

  player.name = alias;
  for (const seat of sitting.seats) seat.name = aliases.get(seat.name) ?? seat.name;
  const { options, championship, ending, news } = game;
  Object.assign(game, renamed({ options, championship, ending, news }));
  for (const step of stepsBetween(table.store, game.id, 0, game.step)) {
    const { position, events, orders, resigner } = step;
    rewriteStep(table.store, { ...step, ...renamed({ position, events, orders, resigner }) });
  }
  for (const row of postsOfGame(table.store, game.id))
    changePost(table.store, row.id, { post: renamed(row.post) });
  return game.options === null || replaysToItself(sitting);
}

function replaysToItself(sitting: Sitting): boolean {
  try {
    const replayed = replay(sitting, recordOf(sitting));
    if (!replayed.ok) return false;
    const stored = pastTurns(sitting);
    const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
    return replayed.value.turns.every(
      ({ events, after, end }, index) =>
        end !== undefined ||
        isDeepStrictEqual(plain([events, after]), [stored[index]?.events, stored[index]?.after]),
    );
  } catch {
    return false;
  }
}
