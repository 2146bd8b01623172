// Deleting a person's data. Games that others played in are kept, under another name.
import { personMentionedBy, phrase } from '../../language/phrase.js';
import { emptyLog, transact } from '../../store/database.js';
import { gamesOfPerson } from '../../store/listings.js';
import { changePost, postsOfGame } from '../../store/outbox.js';
import { gamesNaming, removePerson } from '../../store/people.js';
import type { Post } from '../../store/shapes.js';
import { rewriteStep, stepsBetween } from '../../store/steps.js';
import { passHosting } from '../host.js';
import { unseat } from '../lobby/entrants.js';
import { checkUnderWay, done, updateMatch, type Table, type WritableMatch } from '../match.js';
import { heldBy, personInPlay, playerOf } from '../players.js';
import { announce } from '../posts/notices.js';
import { substitute } from '../turns/substitutes.js';
import { dropVote } from '../votes/votes.js';
import { giveAlias, withEach } from './alias.js';

/** Gives the number of games that the person was in. */
export function forget(table: Table, personId: string): number {
  const { store } = table;
  const theirs = gamesOfPerson(store, personId).map(({ id }) => id);
  transact(store, () => {
    for (const gameId of new Set([...theirs, ...gamesNaming(store, personId)])) {
      let namesakes: number[] = [];
      updateMatch(table, gameId, (match) => {
        dropTypedOrders(match, personId);
        takeOut(match, personId);
        dropMentions(match, personId);
        const named = match.players.filter(({ namesake }) => namesake === personId);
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

function dropTypedOrders(match: WritableMatch, personId: string): void {
  const { table, row, players } = match;
  const seats = players
    .filter((player) => player.personId === personId || player.namesake === personId)
    .flatMap((player) => heldBy(match, player).map((seat) => seat.name));
  for (const step of stepsBetween(table.store, row.id, 0, row.step)) {
    const orders = step.orders.map((order) => (seats.includes(order.seat) ? { ...order, typed: [] } : order));
    rewriteStep(table.store, { ...step, orders });
  }
}

function takeOut(match: WritableMatch, personId: string): void {
  const { row } = match;
  if (row.status === 'lobby') unseat(match, personId);
  if (!checkUnderWay(match)) {
    if (personInPlay(match, personId)) announce(match, phrase('table-forgotten'));
    passHosting(match, personId);
    for (const { proposal } of row.votes) dropVote(match, proposal.kind);
  }
  const player = playerOf(match, personId);
  if (player && !checkUnderWay(match)) substitute(match, player.name, null);
  else if (player) Object.assign(player, { personId: null });
  if (row.hostId === personId) row.hostId = null;
}

function dropMentions({ table, row }: WritableMatch, personId: string): void {
  const without = <Value>(value: Value): Value =>
    withEach(value, (part) => (personMentionedBy(part) === personId ? phrase('table-nameless') : part));
  const unpinged = (post: Post): Post =>
    post.kind === 'notice' ? { ...post, pings: post.pings?.filter((id) => id !== personId) } : post;

  row.news = without(row.news);
  row.live = null;
  for (const { id, post } of postsOfGame(table.store, row.id))
    changePost(table.store, id, { post: without(unpinged(post)) });
}
