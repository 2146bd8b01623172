import { accept, refuse } from '../../src/engine/outcome.js';
import type { Reading, Rules, Seat, Step } from '../../src/engine/rules.js';
import { readMessage } from '../../src/language/message.js';
import { phrase } from '../../src/language/phrase.js';
import { adviser, strangeWord } from '../../src/language/unknown-words.js';
import { vocabularyOf } from '../../src/language/vocabulary.js';

export const signs = ['rock', 'paper', 'scissors'] as const;
export type Sign = (typeof signs)[number];

export interface Position {
  readonly round: number;
  readonly players: readonly { readonly seat: Seat; readonly score: number }[];
  readonly resigned?: Seat;
}

export interface Shown {
  readonly seat: Seat;
  readonly sign: Sign;
  readonly wins: boolean;
}

export const rounds = 3;

const beats = { rock: 'scissors', paper: 'rock', scissors: 'paper' };
const russian = { rock: 'камень', paper: 'бумага', scissors: 'ножницы' };
const words = vocabularyOf(signs.map((sign) => [sign, `${sign} ${russian[sign]}`]));

export const rules: Rules<object, Position, Sign, Shown> = {
  readOptions: (written, seats) =>
    seats.length === 2 && JSON.stringify(written) === '{}' ? accept({}) : refuse('rps-terms'),
  writeOptions: (options) => options,
  readPosition: () => refuse('rps-no-position'),
  writePosition: (position) => position,

  begin: (_, seats) => ({ round: 1, players: seats.map((seat) => ({ seat, score: 0 })) }),
  turn: ({ round }) => round,
  part: ({ resigned }, seat) => (seat === resigned ? 'out' : 'chooses'),
  awaited: ({ players }) => players.map(({ seat }) => seat),

  read,
  write: (sign, language) => (language === 'ru' ? russian[sign] : sign),
  fallback: () => undefined,
  computer: (_position, _seat, _level, random) => random.pick(signs),

  resolve,
  recorded: (orders) => orders,
  withdraw: (position, seat) => ({ position: { ...position, resigned: seat }, events: [] }),

  result: (position) =>
    position.round > rounds || position.resigned ? { winners: ranking(position)[0] } : null,
  ranking,
};

function read(text: string): Reading<Sign> {
  const { clauses, problems, ready } = readMessage(text);
  const [word, another] = clauses.flatMap(({ tokens }) => tokens);
  if (!word || problems.length > 0) return { problems, ready };

  const sign = words.meaningOf(word.text);
  if (sign && !another) return { order: sign, problems: [], ready: true };
  const reason = sign ? phrase('rps-one-sign') : (adviser(words)(word) ?? strangeWord(word));
  return { problems: [{ reason }], ready: false };
}

function resolve({ round, players }: Position, orders: ReadonlyMap<Seat, Sign>): Step<Position, Shown> {
  const events = [...orders].map(([seat, sign]) => ({
    seat,
    sign,
    wins: [...orders.values()].some((other) => other === beats[sign]),
  }));
  const winner = events.find(({ wins }) => wins)?.seat;
  const scored = players.map(({ seat, score }) => ({ seat, score: seat === winner ? score + 1 : score }));
  return { position: { round: round + 1, players: scored }, events };
}

function ranking({ players: [one, other], resigned }: Position): Seat[][] {
  if (!resigned && one.score === other.score) return [[one.seat, other.seat]];
  const oneLeads = resigned ? resigned === other.seat : one.score > other.score;
  return oneLeads ? [[one.seat], [other.seat]] : [[other.seat], [one.seat]];
}
