// Which of a player's several seats each part of a text is for.
import type { SeatRow } from '../../../store/games.js';
import type { Match } from '../../../table/match.js';
import { addressReader, type Addressee, type AddressReader } from './car-names.js';

export interface Share {
  readonly seat: SeatRow;
  readonly text: string;
  /** Whom the text said that it was for. Words that name nobody are for the others. */
  readonly to: 'seat' | 'all' | 'others';
}

/**
 * Shares out the text of a player who holds several seats. What follows a seat's name is that seat's up to the
 * next name or the line's end, and a name alone heads the lines below it. The rest is for all the seats that were
 * not named. Every line keeps its number. A seat that has left the game gets only what names it.
 */
export function shareOut(
  match: Match,
  text: string,
  held: readonly SeatRow[],
  inPlay: readonly SeatRow[],
): Share[] {
  if (held.length === 1) return held.map((seat) => ({ seat, text, to: 'all' }));

  const lines = addressLines(text, addressReader(match, held, text));
  const textFor = (...wanted: readonly Addressee[]): string =>
    lines
      .map((line) => line.flatMap(({ to, words }) => (wanted.includes(to) ? words : [])).join(';'))
      .join('\n');
  const addressed = new Set(lines.flat().map(({ to }) => to));

  const common = textFor('all', 'others');
  const hasCommon = /[^\s;]/.test(common) || !held.some((seat) => addressed.has(seat));
  // With every seat named, the common lines would otherwise go to nobody.
  const tail = hasCommon && inPlay.every((seat) => addressed.has(seat)) ? `\n${common}` : '';
  return held.flatMap((seat): Share[] => {
    if (addressed.has(seat)) return [{ seat, text: textFor(seat) + tail, to: 'seat' }];
    const to = addressed.has('all') ? 'all' : 'others';
    return hasCommon && inPlay.includes(seat) ? [{ seat, text: common, to }] : [];
  });
}

function addressLines(text: string, addressOf: AddressReader): { to: Addressee; words: string }[][] {
  let heading: Addressee = 'others';
  return text.split('\n').map((typed) => {
    const line = typed
      .normalize('NFC')
      .replace(/\ufe0f?\u20e3/g, ')')
      .replace(/\s+/g, ' ')
      .trim();
    const parts = [];
    let [to, from] = [heading, 0];
    for (const { 0: gap, index } of line.matchAll(/^| ?[;,/] ?|\. | /g)) {
      const address =
        index >= from &&
        addressOf(line.slice(index + gap.length), index === 0 ? 'line' : gap === ' ' ? 'word' : 'clause');
      if (!address) continue;
      if (index > 0) parts.push({ to, words: line.slice(from, index) });
      [to, from] = [address.to, index + gap.length + address.length];
      heading = from === line.length ? to : 'others';
    }
    return [...parts, { to, words: line.slice(from) }];
  });
}
