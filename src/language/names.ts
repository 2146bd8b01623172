// How a player's name is shown, whatever it is made of.
import { foldCase } from './clean.js';
import type { Say } from './phrase.js';
import { asLatin } from './scripts.js';

/** A name with its seat's mark: a sign that no other seat has, and that the pictures show too. */
export interface MarkedName {
  readonly mark: string;
  readonly name: string;
}

/** Joiners and variation selectors are spared, since emoji and some scripts are spelt with them. */
const invisible =
  /(?![\s\p{Join_Control}\p{Variation_Selector}])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const spaces = /[\s\u2800\u{1d159}]+/gu;
const visible = /[^\s\p{M}\p{Cf}]/u;
const emojiParts = /[\p{Extended_Pictographic}\p{Emoji_Presentation}\p{Default_Ignorable_Code_Point}]/gu;
/** Hebrew, Arabic and the other blocks that Unicode sets aside for such scripts. */
const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const leftToRightMark = '\u200e';

/** On one line, with nothing invisible. It is empty if nothing of the name can be seen. */
function visibleName(name: string): string {
  const plain = name.normalize('NFC').replace(invisible, '').replace(spaces, ' ').trim();
  return visible.test(plain) ? plain : '';
}

/** A name that is never blank. One that is stored, or comes from a record, may have nothing in it to see. */
export function shownName(name: string, say: Say): string {
  return visibleName(name) || say('table-nameless');
}

/** The same for names that differ only by case, emoji, ornate letters, or Cyrillic twins of Latin ones. */
export function lookOf(name: string): string {
  const letters = visibleName(name.replace(emojiParts, '').normalize('NFKC'));
  return asLatin(foldCase(letters || name));
}

/** A name that reads from the right is closed off, or it would turn round the figures that follow it. */
export function closedOff(name: string): string {
  return rightToLeft.test(name) ? `${name}${leftToRightMark}` : name;
}

/** "● Ann". */
export function withMark({ mark, name }: MarkedName): string {
  return `${mark} ${closedOff(name)}`;
}
