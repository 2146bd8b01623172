// Which of a player's several cars each part of a text is for.
import type { Seat, Share } from '../../../engine/rules.js';
import { carOf, isRunning, type Position } from '../rules/position.js';
import { addressReader, type Addressee, type AddressReader } from './car-names.js';

/**
 * What follows a car's name is that car's up to the next name or the line's end, and a name alone heads the lines
 * below it. The rest is for all the cars that were not named. A car whose race is over gets only what names it.
 */
export function shareOut(text: string, position: Position, seats: readonly Seat[]): Share[] {
  const held = seats.map((seat) => carOf(position, seat));
  const lines = addressLines(text, addressReader(position, held, text));
  const textFor = (...wanted: readonly Addressee[]): string =>
    lines
      .map((line) => line.flatMap(({ to, words }) => (wanted.includes(to) ? words : [])).join(';'))
      .join('\n');
  const addressed = new Set(lines.flat().map(({ to }) => to));

  const common = textFor('all', 'others');
  const hasCommon = /[^\s;]/.test(common) || !held.some((car) => addressed.has(car));
  // With every car named, the common lines would otherwise go to nobody.
  const tail = hasCommon && held.filter(isRunning).every((car) => addressed.has(car)) ? `\n${common}` : '';
  return held.flatMap((car): Share[] => {
    const { seat } = car;
    if (addressed.has(car)) return [{ seat, text: textFor(car) + tail, to: 'seat' }];
    const to = addressed.has('all') ? 'all' : 'others';
    return hasCommon && isRunning(car) ? [{ seat, text: common, to }] : [];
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
