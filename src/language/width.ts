// How many columns a text takes in a font of fixed width.
import { sumBy } from 'es-toolkit/math';

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Latin and Cyrillic, each character of which takes one column. Segmenting is slow, and most cells have only these. */
const ordinary = /^[\x20-\x7e\xa0\u0400-\u045f–]*$/u;
/** A phone draws these as emoji even where Unicode leaves it the choice. */
const emoji = /(?![©®™])\p{Extended_Pictographic}|\p{Emoji_Presentation}|\u20e3/u;
const unspaced = /[\p{Mn}\p{Me}\p{Cf}]/u;
/** The blocks that Unicode's East Asian Width gives as wide. Regular expressions have no name for it. */
const wide =
  /[\u1100-\u115f\u2329\u232a\u2630-\u2637\u268a-\u268f\u2e80-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1d300}-\u{1d376}\u{1f200}-\u{3ffff}]/u;

export function displayWidth(text: string): number {
  return ordinary.test(text) ? text.length : sumBy(graphemesOf(text), graphemeWidth);
}

/** The text in pieces of at most `width` columns. No letter is parted from its accents, nor an emoji split. */
export function splitToWidth(text: string, width: number): string[] {
  if (displayWidth(text) <= width) return [text];
  const pieces: string[] = [];
  let [piece, used] = ['', 0];
  for (const grapheme of graphemesOf(text)) {
    const needed = graphemeWidth(grapheme);
    if (used + needed > width) {
      pieces.push(piece);
      [piece, used] = ['', 0];
    }
    piece += grapheme;
    used += needed;
  }
  return [...pieces, piece];
}

function graphemesOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function graphemeWidth(grapheme: string): number {
  if (emoji.test(grapheme)) return 2;
  return sumBy(Array.from(grapheme), (one) => (unspaced.test(one) ? 0 : wide.test(one) ? 2 : 1));
}
