// The counts. They come from what was shown on the sandbox's screens, and never from the bot's database.
import type { Message, Ref } from '../../src/sandbox/world/model.js';
import { timeOf } from '../../src/sandbox/world/world.js';
import type { SeededGame } from './seeded-game.js';
import { deskIn, markerOf, turnsPlayedIn, withoutAdvice, withoutPlayedTurns } from './screen.js';

/** One version of one of the bot's messages. */
export interface Sight {
  readonly message: Message;
  /** By the sandbox's clock. */
  readonly shownAt: number;
  /** Absent when it is public. */
  readonly readerId?: string;
}

export type Played = Pick<SeededGame, 'game' | 'number' | 'players' | 'sent' | 'posts'>;

/** Each finding is a line that says what went wrong, and where. */
export function judge(matches: readonly Played[], sights: readonly Sight[]) {
  const posts = [...new Map(sights.map(({ message }) => [message.id, message])).values()].filter(markerOf);
  const desks = sights.flatMap((sight) => playerOrdersOf(sight) ?? []);
  const desksOf: DesksOf = ({ id }) => desks.filter(({ readerId }) => readerId === id);
  const orders = matches.flatMap((match) => confirmedOrders(match, desksOf));
  return {
    orders: orders.length,
    findings: {
      lostOrders: orders.flatMap(({ loss }) => loss ?? []),
      doublePosts: doublePosts(matches, posts),
      missingPosts: [...missingNumbers(posts), ...matches.flatMap((match) => missingTurns(match, desksOf))],
      leaks: leaks(matches, sights),
    },
  };
}

type DesksOf = (player: Ref) => ReturnType<typeof playerOrdersOf>[];

function playerOrdersOf({ message, readerId, shownAt }: Sight) {
  const desk = deskIn(message);
  return desk && { ...desk, readerId, shownAt, askedAt: message.prompt ? timeOf(message.prompt.id) : 0 };
}

/** One for each player and turn in which an order was confirmed. */
function confirmedOrders({ game, players, sent, posts }: Played, desksOf: DesksOf): { loss?: string }[] {
  const played = posts.flatMap(turnsPlayedIn);
  return players.flatMap((player) => {
    const own = sent.filter((order) => order.player.id === player.id);
    const allDesks = desksOf(player);
    return [...new Set(own.map(({ turn }) => turn))].flatMap((turn) => {
      const signs = own.filter((order) => order.turn === turn).map(({ sign }) => sign);
      const desks = allDesks.filter((desk) => desk.turn === turn);
      const shown = desks.map(({ echo }) => signs.indexOf(game.signsIn(echo)[0]));
      const first = shown.findIndex((index) => index >= 0);
      if (first < 0) return [];

      // An order sent later may have been saved although its confirmation never came.
      const allowed = signs.slice(Math.max(...shown));
      const where = `${player.name}, turn ${turn}: ${allowed[0]} was confirmed`;
      const lines = played.find((one) => one.turn === turn)?.lines;
      // A slow answer to an earlier question may arrive after the confirmation, and shows no loss.
      if (desks.some(({ isEmpty, askedAt }) => isEmpty && askedAt > desks[first].shownAt))
        return { loss: `${where}, and then was gone` };
      if (lines === undefined) return {};
      const line = new RegExp(`^\\*\\*${player.name}\\*\\* (.*)`, 'm').exec(lines)?.[1] ?? '';
      return allowed.includes(game.signsIn(line)[0]) ? {} : { loss: `${where}, but "${line}" was played` };
    });
  });
}

function doublePosts(matches: readonly Played[], posts: readonly Message[]): string[] {
  const doubles = new Map<string, string>();
  const seen = new Set<string>();
  const note = (post: Message, what: string) => {
    if (seen.has(what)) doubles.set(post.id, `${what} was posted again`);
    seen.add(what);
  };
  for (const post of posts) note(post, markerOf(post).marker);
  for (const match of matches)
    for (const post of match.posts)
      for (const { turn } of turnsPlayedIn(post)) note(post, `Turn ${turn} of match ${match.number}`);
  return [...doubles.values()];
}

function missingNumbers(posts: readonly Message[]): string[] {
  const markers = posts.map(markerOf);
  return [...new Set(markers.map(({ game }) => game))].flatMap((game) => {
    const numbers = markers.filter((marker) => marker.game === game).map(({ number }) => number);
    return gaps(numbers, 1, Math.max(...numbers)).map((number) => `Post ${number} of game ${game}`);
  });
}

/** A player's desk can show that a turn was played, although nothing after it was ever posted. */
function missingTurns({ number, players, posts }: Played, desksOf: DesksOf): string[] {
  const posted = posts.flatMap(turnsPlayedIn).map(({ turn }) => turn);
  const known = [...posted, ...players.flatMap(desksOf).map(({ turn }) => turn)];
  return gaps(posted, Math.min(1, ...known), Math.max(0, ...known)).map(
    (turn) => `Turn ${turn} of match ${number}`,
  );
}

function gaps(present: readonly number[], from: number, before: number): number[] {
  const all = Array.from({ length: Math.max(0, before - from) }, (_, index) => from + index);
  return all.filter((number) => !present.includes(number));
}

/** Outside the summary of a played turn, an order may be shown only to someone who has sent it. */
function leaks(matches: readonly Played[], sights: readonly Sight[]): string[] {
  const games = [...new Set(matches.map(({ game }) => game))];
  const sent = matches.flatMap((match) => match.sent);
  const signs = new Set(sent.map(({ sign }) => sign));
  const own = new Set(sent.map(({ player, sign }) => `${player.id} ${sign}`));
  const ids = new Map(matches.flatMap(({ players }) => players.map(({ name, id }) => [name, id] as const)));

  const found = new Map<string, string>();
  for (const { message, readerId } of sights) {
    const text = `${withoutPlayedTurns(message.content)}\n${message.prompt?.commandLine ?? ''}`;
    const shown = games.flatMap((game) => game.signsIn(readerId ? withoutAdvice(text) : text));
    const previews = message.attachments.flatMap((file) => /Secret: (\w+)/.exec(file.description)?.[1] ?? []);
    const [secret] = [
      ...shown.filter((sign) => signs.has(sign) && !own.has(`${readerId} ${sign}`)),
      ...previews.filter((name) => ids.get(name) !== readerId).map((name) => `${name}'s preview`),
    ];
    if (secret) found.set(message.id, `${secret} was shown to ${readerId ?? 'everyone'}: ${message.content}`);
  }
  return [...found.values()];
}
