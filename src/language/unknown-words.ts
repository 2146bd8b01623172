// What to tell someone who has typed a word that is no part of an order.
import { closingWords, type Message } from './message.js';
import { phrase, type Phrase } from './phrase.js';
import type { Token } from './tokens.js';
import { vocabularyOf, type Vocabulary } from './vocabulary.js';

/** Each search goes through a whole vocabulary, and a message may hold thousands of unknown words. */
const mostSearches = 5;
const mostSuggestions = 3;

/** What players ask for in words, although it takes a command or a button. */
const commands = vocabularyOf([
  ['help', 'help помощь помоги помогите справка хелп'],
  ['resign', 'resign| surrender| forfeit concede quit give_up сдаюсь сдаться сдаемся капитулирую'],
  ['draw', 'draw ничь|я'],
  ['rules', 'rules правила'],
  ['status', 'status статус'],
  ['board', 'board map карта карту'],
  ['history', 'history истори|я'],
  ['pause', 'pause пауз|а'],
  ['undo', 'undo верни вернуть'],
]);

const courtesies = vocabularyOf([
  [true, "i i'd a the me my we you let's lets to please want need offer propose accept agree show game"],
  [true, 'я мне мы на давай давайте хочу нужна прошу пожалуйста предлага|ю согласен согласна покажи'],
]);

/** The command to point to, if a message only asks for help, a draw or the like. */
export function commandMeant({ clauses }: Message): Phrase | undefined {
  const words = clauses
    .flatMap(({ tokens }) => tokens)
    .filter(({ kind, text }) => kind !== 'mark' && !courtesies.meaningOf(text));
  return pointerFor(words.map(({ text }) => text).join(' '));
}

export function strangeWord({ typed }: Token): Phrase {
  return phrase('reading-unknown-word', { word: typed });
}

/** Says what may have been meant by the unknown words of one message. Only the first few are looked up. */
export function adviser(vocabulary: Vocabulary<unknown>): (token: Token) => Phrase | undefined {
  let searches = 0;
  return (token) => (++searches <= mostSearches ? adviceOn(token, vocabulary) : undefined);
}

function adviceOn(token: Token, vocabulary: Vocabulary<unknown>): Phrase | undefined {
  const word = token.typed;
  const pointer = pointerFor(token.text);
  if (pointer) return pointer;
  if (closingWords.meaningOf(token.text) === 'ready') return phrase('reading-ready-not-last', { word });
  const readies = closingWords.suggest(token.text).filter((one) => closingWords.meaningOf(one) === 'ready');
  const near = [...vocabulary.suggest(token.text), ...readies].slice(0, mostSuggestions);
  if (near.length === 0) return undefined;
  const anyOf = near.map((text) => phrase('reading-quoted', { text }));
  return phrase('reading-near-miss', { word, suggestions: { anyOf } });
}

function pointerFor(words: string): Phrase | undefined {
  const command = commands.meaningOf(words);
  return command === undefined ? undefined : phrase('reading-command', { command });
}
