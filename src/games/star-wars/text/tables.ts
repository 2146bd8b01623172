import { sumBy } from 'es-toolkit/math';
import type { GameResult } from '../../../engine/result.js';
import { line, table, type Block, type Passage } from '../../../language/passage.js';
import type { PlainKey, Say } from '../../../language/phrase.js';
import { eventsOf, type BattleScene, type Event, type EventOf } from '../rules/events.js';
import { headings } from '../rules/ledger.js';
import { fleetOf, type Fleet, type Position } from '../rules/model.js';
import { label, markedName } from './marks.js';

/** A heading's key, and its figure for each fleet. */
type Row = readonly [key: PlainKey, figureOf: (fleet: Fleet) => number | string];

const purseRows: readonly Row[] = [
  ['wars-ledger-reserve', (fleet) => fleet.budget],
  ['wars-ledger-score', (fleet) => fleet.score],
];

/** The ledger: what each player spent this turn under each heading, and what is left (W1). */
export function tally({ events, after }: BattleScene, say: Say): Passage {
  if (eventsOf(events, 'spent').length === 0) return [columnEach(after, purseRows, say)];
  // Without this word in the corner, "ships 0" reads as a fleet that is gone.
  return [columnEach(after, [...spendingRows(events), ...purseRows], say, say('wars-ledger-spent'))];
}

export function standings(position: Position, { sides, end }: GameResult, say: Say): Passage {
  if (end === 'abort')
    return position.fleets.map((fleet) =>
      line(standingOf(fleet, say), `${label(position, fleet.seat, say)}:`),
    );
  return sides.map(({ name, place, hasLeft }) => {
    const fleet = fleetOf(position, name);
    const standing = standingOf(fleet, say);
    const isMarked = hasLeft && fleet.out?.how !== 'resigned';
    return line(
      isMarked ? say('wars-standing-left', { score: fleet.score }) : standing,
      `${place}. ${label(position, name, say)}:`,
    );
  });
}

export function statistics(turns: readonly BattleScene[], say: Say): Passage {
  const last = turns.at(-1);
  if (!last) return [];
  const events = turns.flatMap((turn) => turn.events);
  const wrecks = eventsOf(events, 'hit').filter(({ wreck }) => wreck);

  const shotsOf = ({ seat }: Fleet): EventOf<'flew'>['shots'] =>
    eventsOf(events, 'flew').flatMap((flight) => (flight.seat === seat ? flight.shots : []));
  const missiles = (fleet: Fleet): number => sumBy(shotsOf(fleet), (shot) => shot.missiles);
  const onTarget = (fleet: Fleet): number =>
    sumBy(shotsOf(fleet), (shot) => (shot.hitEnemy ? shot.missiles : 0));
  const accuracy = (fleet: Fleet): string =>
    missiles(fleet) > 0 ? `${Math.round((100 * onTarget(fleet)) / missiles(fleet))}%` : '–';
  const kills = ({ seat }: Fleet): number =>
    wrecks.filter((wreck) => wreck.seat !== seat && wreck.by.some((attacker) => attacker.seat === seat))
      .length;

  const shooting: Row[] = [
    ['wars-statistic-fired', missiles],
    ['wars-statistic-on-target', onTarget],
    ['wars-statistic-accuracy', accuracy],
    ['wars-statistic-kills', kills],
    ['wars-statistic-losses', ({ seat }) => wrecks.filter((wreck) => wreck.seat === seat).length],
  ];
  return [
    line(say('wars-statistics-shooting')),
    columnEach(last.after, shooting, say),
    line(say('wars-statistics-spending')),
    columnEach(last.after, [...spendingRows(events), ...purseRows], say),
  ];
}

function standingOf({ out, score, ships, budget }: Fleet, say: Say): string {
  if (!out) return say('wars-standing-in', { score, ships: ships.length, budget });
  return say(`wars-standing-${out.how}`, { score, turn: out.turn });
}

function spendingRows(events: readonly Event[]): Row[] {
  const spent = eventsOf(events, 'spent');
  return headings.map((heading) => [
    `wars-ledger-${heading}`,
    (fleet) => sumBy(spent, ({ seat, spending }) => (seat === fleet.seat ? spending[heading] : 0)),
  ]);
}

/** With a row for each player instead, the six headings would wrap on a phone. */
function columnEach(position: Position, rows: readonly Row[], say: Say, corner = ''): Block {
  const { fleets } = position;
  return table([
    [corner, ...fleets.map(({ seat }) => markedName(position, seat, say))],
    ...rows.map(([key, figureOf]) => [
      say(key),
      ...fleets.map((fleet) => say('wars-figure', { figure: figureOf(fleet) })),
    ]),
  ]);
}
