// The counts. They come from what was shown on the sandbox's screens, and never from the bot's database.
import { isDeepStrictEqual } from 'node:util';
import { range, uniqWith } from 'es-toolkit';
import type { Message, Ref } from '../../src/sandbox/world/model.js';
import { timeOf } from '../../src/sandbox/world/world.js';
import { markerOf } from '../support/screen.js';
import { historyOf } from './history.js';
import {
  echoIn,
  goesTo,
  isFinale,
  isSameTurn,
  withoutAdvice,
  withoutMarks,
  withoutPlayedTurns,
} from './screen.js';
import type { SeededGame } from './seeded-game.js';

/** One version of one of the bot's messages. */
export interface Sight {
  readonly message: Message;
  /** By the sandbox's clock. */
  readonly shownAt: number;
  /** Absent when it is public. */
  readonly readerId?: string;
}

type Played = Pick<SeededGame, 'game' | 'number' | 'seats' | 'substitute' | 'sent' | 'posts' | 'exported'>;
type Judged = Played & ReturnType<typeof historyOf>;
type EchoesOf = (player: Ref) => ReturnType<typeof echoShownIn>[];

/** Each finding is a line that says what went wrong, and where. */
export function judge(games: readonly Played[], sights: readonly Sight[]) {
  const matches = games.map(({ game, number, seats, substitute, sent, posts, exported }) => ({
    ...{ game, number, seats, substitute, sent, posts, exported },
    ...historyOf(posts, game.firstTurn),
  }));
  const posts = [...new Map(sights.map(({ message }) => [message.id, message])).values()].filter(markerOf);
  const echoes = sights.flatMap((sight) => echoShownIn(sight) ?? []);
  const echoesOf: EchoesOf = ({ id }) => echoes.filter(({ readerId }) => readerId === id);
  const orders = matches.flatMap((match) => confirmedOrders(match, echoesOf));
  const finished = matches.filter((match) => match.posts.some(isFinale));
  const badExports = finished.flatMap((match) => faultOfExport(match) ?? []);
  return {
    orders: orders.length,
    dropped: orders.filter(({ isDropped }) => isDropped).length,
    verified: finished.length - badExports.length,
    findings: {
      lostOrders: orders.flatMap(({ loss }) => loss ?? []),
      doublePosts: doublePosts(matches, posts),
      missingPosts: [...missingNumbers(posts), ...matches.flatMap((match) => missingTurns(match, echoesOf))],
      leaks: leaks(matches, sights),
      badExports,
    },
  };
}

function echoShownIn({ message, readerId, shownAt }: Sight) {
  const echo = echoIn(message);
  return echo && { ...echo, readerId, shownAt, askedAt: message.prompt ? timeOf(message.prompt.id) : 0 };
}

/** An order is played, or dropped by design, or lost. */
interface Fate {
  readonly isDropped?: boolean;
  readonly loss?: string;
}

/** One for each player and turn in which an order was confirmed. */
function confirmedOrders({ game, sent, played, handovers }: Judged, echoesOf: EchoesOf): Fate[] {
  const isSameChoice = (one, other) => one.player.id === other.player.id && isSameTurn(one, other);
  return uniqWith(sent, isSameChoice).flatMap((order) => {
    const { player, seat, turn } = order;
    const signs = sent.filter((other) => isSameChoice(order, other)).map(({ sign }) => sign);
    const echoes = echoesOf(player).filter((echo) => isSameTurn(echo, order));
    const shown = echoes.map(({ text }) => signs.indexOf(game.signsIn(text)[0]));
    const first = shown.findIndex((index) => index >= 0);
    if (first < 0) return [];

    // An order sent later may have been saved although its confirmation never came.
    const allowed = signs.slice(Math.max(...shown));
    const where = `${seat}, turn ${turn}: ${allowed[0]} was confirmed`;
    // A slow answer to an earlier question may arrive after the confirmation, and shows no loss.
    if (echoes.some(({ isEmpty, askedAt }) => isEmpty && askedAt > echoes[first].shownAt))
      return { loss: `${where}, and then was gone` };

    // The turn was undone while open, or the game ended. One that went unposted is among the missing posts.
    const lines = played.find((one) => isSameTurn(one, order))?.lines;
    if (lines === undefined) return { isDropped: true };
    // Whoever loses a seat loses the orders of the turn that is open.
    const handover = handovers.findLast((one) => one.seat === seat && isSameTurn(one, order));
    if (handover && !goesTo(handover, player)) return { isDropped: true };

    const line = new RegExp(`^\\*\\*${seat}\\*\\* (.*(?:\\n(?!\\*\\*).+)*)`, 'm').exec(lines)?.[1] ?? '';
    return allowed.includes(game.signsIn(line)[0]) ? {} : { loss: `${where}, but "${line}" was played` };
  });
}

function doublePosts(matches: readonly Match[], posts: readonly Message[]): string[] {
  const doubles = new Map<string, string>();
  const seen = new Set<string>();
  const note = (post: Message, what: string) => {
    if (seen.has(what)) doubles.set(post.id, `${what} was posted again`);
    seen.add(what);
  };
  for (const post of posts) note(post, markerOf(post).marker);
  for (const { number, played } of matches)
    for (const { post, turn, attempt } of played) note(post, nameOfTurn(number, turn, attempt));
  return [...doubles.values()];
}

function missingNumbers(posts: readonly Message[]): string[] {
  const markers = posts.map(markerOf);
  return [...new Set(markers.map(({ game }) => game))].flatMap((game) => {
    const numbers = markers.filter((marker) => marker.game === game).map(({ number }) => number);
    return gaps(numbers, 1, Math.max(...numbers)).map((number) => `Post ${number} of game ${game}`);
  });
}

/** A player's echo can show that a turn was played or undone, although the thread was never told. */
function missingTurns({ number, seats, substitute, played, starts }: Judged, echoesOf: EchoesOf): string[] {
  const known = [...played, ...[...seats, substitute].flatMap(echoesOf)];
  const turns = starts.flatMap((start, attempt) => {
    const turnsOf = (all: typeof known) =>
      all.filter((one) => one.attempt === attempt).map(({ turn }) => turn);
    const missing = gaps(turnsOf(played), start, Math.max(start, ...turnsOf(known)));
    return missing.map((turn) => nameOfTurn(number, turn, attempt));
  });
  const isUndoMissing = known.some(({ attempt }) => attempt >= starts.length);
  return isUndoMissing ? [...turns, `An undo in match ${number}`] : turns;
}

function nameOfTurn(match: number, turn: number, attempt: number): string {
  return `Turn ${turn} of match ${match}, after ${attempt} undos,`;
}

function gaps(present: readonly number[], from: number, before: number): number[] {
  return range(from, before).filter((number) => !present.includes(number));
}

/** Outside the summary of a played turn, an order may be shown only to someone who has already sent it. */
function leaks(matches: readonly Match[], sights: readonly Sight[]): string[] {
  const games = [...new Set(matches.map(({ game }) => game))];
  const sent = matches.flatMap((match) => match.sent);
  const signs = new Set(sent.map(({ sign }) => sign));
  const firstSentAt = new Map(sent.toReversed().map((one) => [`${one.player.id} ${one.sign}`, one.sentAt]));
  const holders = new Set(
    matches.flatMap(({ seats, substitute, handovers }) =>
      [...seats, substitute].flatMap(({ id, name }) => [
        `${id} ${name}`,
        ...handovers.filter((one) => goesTo(one, { id, name })).map(({ seat }) => `${id} ${seat}`),
      ]),
    ),
  );

  const found = new Map<string, string>();
  for (const { message, readerId, shownAt } of sights) {
    const isOwn = (sign: string) => firstSentAt.get(`${readerId} ${sign}`) <= shownAt;
    const text = `${withoutPlayedTurns(message.content)}\n${message.prompt?.commandLine ?? ''}`;
    const shown = games.flatMap((game) => game.signsIn(readerId ? withoutAdvice(text) : text));
    const previews = message.attachments.flatMap(
      (file) => /Secret: \W*(\w+)/.exec(file.description)?.[1] ?? [],
    );
    const [secret] = [
      ...shown.filter((sign) => signs.has(sign) && !isOwn(sign)),
      ...previews.filter((seat) => !holders.has(`${readerId} ${seat}`)).map((seat) => `${seat}'s preview`),
    ];
    if (secret) found.set(message.id, `${secret} was shown to ${readerId ?? 'everyone'}: ${message.content}`);
  }
  return [...found.values()];
}

/** The export must verify, be the record under the finale, and have the winners that the finale names. */
function faultOfExport({ number, seats, substitute, posts, exported }: Judged): string | undefined {
  if (!exported) return `Match ${number} could not be exported`;
  const { record, finale, verification } = exported;
  if (!verification.ok) return `Match ${number} does not verify: ${JSON.stringify(verification)}`;
  if (!finale?.attachments.at(-1).bytes.equals(record.bytes))
    return `The export of match ${number} is not the record under its finale`;

  // Those who left are named in a sentence of their own.
  const [headline] = withoutMarks(posts.find(isFinale).content).split(/\n|\. (?=[\w ,]+ ha(?:s|ve) left)/);
  const announced = [...seats, substitute]
    .map(({ name }) => name)
    .filter((name) => headline.split(/\W+/).includes(name));
  const { winners } = verification.value.result;
  return isDeepStrictEqual(announced.sort(), winners.toSorted())
    ? undefined
    : `The record of match ${number} is won by [${winners}], but its finale says ${headline}`;
}
