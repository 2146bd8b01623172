// Grouping a message's lexemes into orders, with no regard yet to the race or the car.
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Problem } from '../../../engine/rules.js';
import { readMessage, type Message } from '../../../language/message.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import { isPunctuation, type Token } from '../../../language/tokens.js';
import { adviser, strangeWord } from '../../../language/unknown-words.js';
import { vocabularyOf } from '../../../language/vocabulary.js';
import { lexemesOf, ordinary, words, type Lexeme, type Wish } from './words.js';

/** One order of a message, and how often it is wanted. */
export interface Request {
  readonly wish: Wish;
  readonly line: number;
  /** The order's own words, to be quoted back. */
  readonly text: string;
  readonly repeat?: number | 'always';
  /** Its number is a gear for certain: "1st", "to 1". */
  readonly isGear?: boolean;
}

export interface Requests {
  /** Empty if there is any problem: leaving one order out would move the rest to other turns. */
  readonly requests: readonly Request[];
  readonly problems: readonly Problem[];
  readonly ready: boolean;
  /** It opens with "then". */
  readonly follows?: boolean;
  /** The whole message only withdraws the orders, which is a problem where one order is wanted. */
  readonly cancels?: boolean;
}

/** The lexemes between two separators. */
interface Run {
  readonly lexemes: Lexeme[];
  readonly afterThen: boolean;
}

const mostProblems = 5;

// A manager's text is the same for each of eight drivers, and a list repeats a few orders many times.
const lastRead = new LRUCache<string, Requests>({
  max: 64,
  memoMethod: (text) => {
    const message = readMessage(text);
    return { ...requestsOf(message), cancels: isCancellation(message) };
  },
});

export function requestsIn(text: string): Requests {
  return lastRead.memo(text);
}

function requestsOf(message: Message): Requests {
  // A correction after other orders is refused, since it could mean to replace any of them.
  const correction = message.clauses.slice(1).find(({ corrects }) => corrects);
  const adviceOn = adviser(words);
  const explain = (token: Token): Phrase => adviceOn(token) ?? strangeWord(token);
  const lexemes = message.clauses.flatMap((clause): Lexeme[] => [
    ...lexemesOf(clause, explain),
    { kind: 'and', line: clause.line, text: '' },
  ]);
  const problems: Problem[] = [...message.problems];
  if (correction)
    problems.push({ line: correction.line, text: correction.text, reason: phrase('race-order-correction') });
  for (const lexeme of lexemes) {
    if (lexeme.kind === 'unknown')
      problems.push({ line: lexeme.line, text: lexeme.text, reason: lexeme.reason });
  }
  // "Let the computer play" gets one answer, not one for each unknown word.
  const handsOver = problems.filter(({ text }) => words.meaningOf(text?.toLowerCase() ?? '') === 'computer');
  if (handsOver.length > 0) return { requests: [], problems: handsOver.slice(0, 1), ready: false };
  const requests = problems.length === 0 ? requestsOfRuns(runsOf(lexemes), problems) : [];
  const [first] = message.clauses;
  if (first && requests.length + problems.length === 0) {
    problems.push({ line: first.line, text: first.text, reason: phrase('race-order-missing') });
  }
  if (problems.length > 0) return { requests: [], problems: problems.slice(0, mostProblems), ready: false };
  const opening = lexemes.find(({ kind }) => kind !== 'and' && kind !== 'filler');
  const follows = opening?.kind === 'then' && /^(?:then|потом|затем)$/i.test(opening.text);
  return { requests, problems, ready: message.ready, follows };
}

function runsOf(lexemes: readonly Lexeme[]): Run[] {
  const runs: Run[] = [];
  let run: Run = { lexemes: [], afterThen: false };
  for (const lexeme of lexemes) {
    if (lexeme.kind === 'and' || lexeme.kind === 'then') {
      // In "always: rest" and "then, rest" the punctuation separates no orders.
      if (run.lexemes.some(({ kind }) => kind !== 'always')) {
        runs.push(run);
        run = { lexemes: [], afterThen: false };
      }
      if (lexeme.kind === 'then') run = { ...run, afterThen: true };
    } else if (lexeme.kind !== 'filler') run.lexemes.push(lexeme);
  }
  return run.lexemes.length > 0 ? [...runs, run] : runs;
}

function requestsOfRuns(runs: readonly Run[], problems: Problem[]): Request[] {
  const requests: Request[] = [];
  for (const run of runs) {
    const own = requestsOfRun(withoutIdleWords(withoutIdleRolls(run.lexemes)), problems);
    const [before, first] = [requests.at(-1), own[0]];
    const mayJoin = !run.afterThen && typeof before?.repeat !== 'number' && !first?.repeat;
    if (before && first && mayJoin && completes(before.wish, first.wish)) {
      requests.pop();
      own[0] = joined(before, first);
    }
    for (const request of own) requests.push(request);
  }
  return requests;
}

/** In "go alt" the verb is no order of its own, and "roll the dice" is one order, unlike "roll roll". */
function withoutIdleRolls(lexemes: readonly Lexeme[]): readonly Lexeme[] {
  const wishes = lexemes.filter((lexeme) => lexeme.kind === 'wish');
  const verb = wishes.every(({ wish }) => wish.roll) ? wishes[0]?.text.toLowerCase() : undefined;
  return lexemes.filter(
    (lexeme) => lexeme.kind !== 'wish' || !lexeme.wish.roll || lexeme.text.toLowerCase() === verb,
  );
}

/** «Обычный рывок» is one order, and so is "keep the same", unlike "rest rest". */
function withoutIdleWords(lexemes: readonly Lexeme[]): readonly Lexeme[] {
  const wishOf = (lexeme: Lexeme | undefined): Wish => (lexeme?.kind === 'wish' ? lexeme.wish : {});
  const isPair = lexemes.filter((lexeme) => wishOf(lexeme).stance).length === 2;
  return lexemes.filter((lexeme, at) => {
    if (lexeme.kind !== 'wish' || lexeme.wish.gear !== undefined) return true;
    const [before, after] = [lexemes[at - 1], lexemes[at + 1]];
    const word = lexeme.text.toLowerCase();
    const isOther = (one: Lexeme | undefined): boolean => (wishOf(one).stance ?? 'standard') !== 'standard';
    const describes = ordinary.includes(word)
      ? isOther(after) || (isPair && isOther(before))
      : word === 'standard' && isPair && isOther(after);
    const repeats = isDeepStrictEqual(wishOf(before), lexeme.wish) && before?.text.toLowerCase() !== word;
    return !describes && !repeats;
  });
}

function requestsOfRun(lexemes: readonly Lexeme[], problems: Problem[]): Request[] {
  const requests: Request[] = [];
  const isPair = lexemes.filter(({ kind }) => kind === 'wish').length === 2;
  let repeat: Request['repeat'];
  for (const [index, lexeme] of lexemes.entries()) {
    const { line, text } = lexeme;
    const last = requests.at(-1);
    if (lexeme.kind === 'wish') {
      const request = { wish: lexeme.wish, line, text, repeat, isGear: lexeme.isGear };
      const joins =
        last && !repeat && (completes(last.wish, lexeme.wish) || (isPair && namesShift(last, lexeme.wish)));
      if (joins) requests.pop();
      requests.push(joins ? joined(last, request) : request);
      repeat = undefined;
      continue;
    }
    const wanted = lexeme.kind === 'count' ? lexeme.count : 'always';
    const trails = index === lexemes.length - 1 || (lexeme.kind === 'count' && lexeme.trails);
    const leads = !trails && (index === 0 || wanted === 'always');
    const isUsable = wanted !== 0 && !repeat;
    if (isUsable && trails && last && !last.repeat)
      requests[requests.length - 1] = { ...last, repeat: wanted };
    else if (isUsable && leads) repeat = wanted;
    else problems.push({ line, text, reason: phrase('race-order-stray-repeat') });
  }
  return requests;
}

/** A stance and a way make one order. */
export function completes(wish: Wish, next: Wish): boolean {
  if ((wish.stance && next.stance) ?? (wish.way && next.way)) return false;
  return Boolean((wish.stance && next.way) ?? (wish.way && next.stance));
}

/** A shift and a number make one order, as in "down to 2nd" and "one up". */
function namesShift({ wish }: Request, next: Wish): boolean {
  return wish.shift === undefined
    ? wish.gear !== undefined && next.shift !== undefined
    : next.gear !== undefined;
}

function joined(first: Request, second: Request): Request {
  const wish = { ...first.wish, ...second.wish };
  // "Down 1" is one gear down, and "down to 1st" must not turn into it.
  const wantsFirst = wish.shift === -1 && wish.gear === 1 && (first.isGear ?? second.isGear);
  return { ...first, wish: wantsFirst ? { gear: 1 } : wish, text: `${first.text} ${second.text}` };
}

/** What may stand beside "cancel". */
const cancellable = vocabularyOf([
  [true, 'all everything my the standing order| plan| always please'],
  [true, 'все всех мои мой постоянн|ый приказ| план| всегда пожалуйста'],
]);

/** "Cancel", «отменить все приказы»: the whole message, with no order in it. */
function isCancellation({ clauses }: Message): boolean {
  const [verb, ...others] = clauses
    .flatMap(({ tokens }) => tokens)
    .filter((token) => !isPunctuation(token) && !cancellable.meaningOf(token.text));
  return others.length === 0 && words.meaningOf(verb?.text ?? '') === 'cancel';
}
