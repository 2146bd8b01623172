import { folded } from '../engine/document.js';
import { clausesOf } from '../language/clauses.js';
import type { SeatRow } from '../store/games.js';

export interface Share {
  readonly seat: SeatRow;
  readonly text: string;
  readonly named: boolean;
}

/**
 * Shares out the text of a player who holds several seats. A line that begins with a seat's name, or with a
 * word of it that is no other's, is that seat's up to the next name, and a name alone heads the lines below
 * it. The other lines are for all the seats that were not named.
 * Every line keeps its number. A seat that has left the game gets only what names it.
 */
export function shareOut(text: string, held: readonly SeatRow[], inPlay: readonly SeatRow[]): Share[] {
  if (held.length === 1) return held.map((seat) => ({ seat, text, named: false }));

  const lines = addressLines(text, namesOf(held));
  const textFor = (wanted: SeatRow | undefined): string =>
    lines.map((line) => line.flatMap(({ seat, rest }) => (seat === wanted ? rest : [])).join(';')).join('\n');
  const isNamed = (seat: SeatRow): boolean => lines.flat().some((clause) => clause.seat === seat);

  const common = textFor(undefined);
  const hasCommon = /[^\s;]/.test(common);
  // With every seat named, the common lines would otherwise go to nobody.
  const tail = hasCommon && inPlay.every(isNamed) ? `\n${common}` : '';
  const shares = held.filter((seat) => isNamed(seat) || (hasCommon && inPlay.includes(seat)));
  return shares.map((seat) =>
    isNamed(seat) ? { seat, text: textFor(seat) + tail, named: true } : { seat, text: common, named: false },
  );
}

type Names = readonly (readonly [name: string, seat: SeatRow])[];

/** Longest first, so that "Ann 2" is tried before "Ann". */
function namesOf(seats: readonly SeatRow[]): Names {
  const wordsOf = (seat: SeatRow): string[] => folded(seat.name).split(' ');
  const isOwn = (word: string, seat: SeatRow): boolean =>
    /^\p{L}{3}/u.test(word) && !seats.some((other) => other !== seat && wordsOf(other).includes(word));
  return seats
    .flatMap((seat) =>
      [folded(seat.name), ...wordsOf(seat).filter((word) => isOwn(word, seat))].map(
        (name) => [name, seat] as const,
      ),
    )
    .sort(([one], [other]) => other.length - one.length);
}

/** Whom some words are for. No seat means all those that are not named. */
interface Addressed {
  readonly seat: SeatRow | undefined;
  readonly rest: string;
}

const everyoneElse = /^(?:all|both|others|все|всем|оба|обе|обеим|обоим|остальные|остальным)(?=[\s:,–—-])/iu;

function addressLines(text: string, names: Names): Addressed[][] {
  let heading: SeatRow | undefined;
  return text.split('\n').map((line) => {
    let seat = heading;
    return clausesOf(line, (words) => addressOf(words, names)).map((clause) => {
      const addressed = addressOf(clause, names);
      if (addressed) {
        seat = addressed.seat;
        heading = addressed.rest === '' ? seat : undefined;
      }
      return addressed ?? { seat, rest: clause };
    });
  });
}

function addressOf(clause: string, names: Names): Addressed | undefined {
  const text = clause.normalize('NFC').replace(/\s+/g, ' ').trim();
  const [called = everyoneElse.exec(text)?.[0], seat] =
    names.find(
      ([name]) => folded(text).startsWith(name) && /^(?:[\s:,–—-]|$)/.test(text.slice(name.length)),
    ) ?? [];
  if (called === undefined) return undefined;
  return { seat, rest: text.slice(called.length).replace(/^[\s:,–—-]+/, '') };
}
