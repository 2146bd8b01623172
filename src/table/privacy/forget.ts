// Deleting a person's data. Games that others played in are kept, under another name.
import { phrase } from '../../language/phrase.js';
import { emptyLog, transact } from '../../store/database.js';
import { gamesOfPerson } from '../../store/listings.js';
import { changePost, postsOfGame } from '../../store/outbox.js';
import { gamesNaming, removePerson } from '../../store/people.js';
import type { Post } from '../../store/shapes.js';
import { rewriteStep, stepsBetween } from '../../store/steps.js';
import { passHosting } from '../host.js';
import { unseat } from '../lobby/entrants.js';
import { atGame, done, unlessUnderWay, type Sitting, type Table } from '../match.js';
import { heldBy, personInPlay, playerOf } from '../players.js';
import { announce, personShownBy } from '../posts/notices.js';
import { substitute } from '../turns/substitutes.js';
import { dropMotion } from '../votes/votes.js';
import { giveAlias, withEach } from './alias.js';

/** Gives the number of games that the person was in. */
export function forget(table: Table, personId: string): number {
  const { store } = table;
  const theirs = gamesOfPerson(store, personId).map(({ id }) => id);
  transact(store, () => {
    for (const gameId of new Set([...theirs, ...gamesNaming(store, personId)])) {
      let namesakes: number[] = [];
      atGame(table, gameId, (sitting) => {
        dropTypedOrders(sitting, personId);
        takeOut(sitting, personId);
        dropMentions(sitting, personId);
        const named = sitting.players.filter(({ namesake }) => namesake === personId);
        for (const player of named) player.namesake = null;
        namesakes = named.map(({ number }) => number);
        return done;
      });
      for (const number of namesakes) giveAlias(table, gameId, number);
    }
    removePerson(store, personId);
  });
  emptyLog(store);
  return theirs.length;
}

function dropTypedOrders(sitting: Sitting, personId: string): void {
  const { table, game, players } = sitting;
  const seats = players
    .filter((player) => player.personId === personId || player.namesake === personId)
    .flatMap((player) => heldBy(sitting, player).map((seat) => seat.name));
  for (const step of stepsBetween(table.store, game.id, 0, game.step)) {
    const orders = step.orders.map((order) => (seats.includes(order.seat) ? { ...order, typed: [] } : order));
    rewriteStep(table.store, { ...step, orders });
  }
}

function takeOut(sitting: Sitting, personId: string): void {
  const { game } = sitting;
  if (game.status === 'lobby') unseat(sitting, personId);
  if (!unlessUnderWay(sitting)) {
    if (personInPlay(sitting, personId)) announce(sitting, phrase('table-forgotten'));
    passHosting(sitting, personId);
    for (const { proposal } of game.motions) dropMotion(sitting, proposal.kind);
  }
  const player = playerOf(sitting, personId);
  if (player && !unlessUnderWay(sitting)) substitute(sitting, player.name, null);
  else if (player) Object.assign(player, { personId: null });
  if (game.hostId === personId) game.hostId = null;
}

function dropMentions({ table, game }: Sitting, personId: string): void {
  const without = <Value>(value: Value): Value =>
    withEach(value, (part) => (personShownBy(part) === personId ? phrase('table-nameless') : part));
  const unpinged = (post: Post): Post =>
    post.kind === 'notice' ? { ...post, pings: post.pings?.filter((id) => id !== personId) } : post;

  game.news = without(game.news);
  game.live = null;
  for (const { id, post } of postsOfGame(table.store, game.id))
    changePost(table.store, id, { post: without(unpinged(post)) });
}
