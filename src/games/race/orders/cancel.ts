import type { Message } from '../../../language/message.js';
import { isPunctuation } from '../../../language/tokens.js';
import { vocabularyOf } from '../../../language/vocabulary.js';
import { words } from './words.js';

const objects = vocabularyOf([
  [true, 'all everything my the standing order| plan| always please'],
  [true, 'все всех мои мой постоянн|ый приказ| план| всегда пожалуйста'],
]);

/** "Cancel", «отменить все приказы»: the whole message, with no order in it. */
export function isCancellation({ clauses }: Message): boolean {
  const [verb, ...others] = clauses
    .flatMap(({ tokens }) => tokens)
    .filter((token) => !isPunctuation(token) && !objects.meaningOf(token.text));
  return others.length === 0 && words.meaningOf(verb?.text ?? '') === 'cancel';
}
