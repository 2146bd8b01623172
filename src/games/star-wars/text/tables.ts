import { partition } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { GameResult } from '../../../engine/result.js';
import { line, table, type Block, type Passage } from '../../../language/passage.js';
import type { PlainKey, Say } from '../../../language/phrase.js';
import { eventsOf, type BattleScene, type Event, type EventOf } from '../rules/events.js';
import { headings } from '../rules/ledger.js';
import { fleetOf, shipsByClass, type Fleet, type Position } from '../rules/model.js';
import { shipClasses } from '../rules/ships.js';
import { label, markedName } from './marks.js';

/** A heading's key, and its figure for each fleet. */
type Row = readonly [key: PlainKey, figureOf: (fleet: Fleet) => number | string];

const noFigure = '–';

const holdingRows: readonly Row[] = [
  ['wars-ledger-reserve', (fleet) => fleet.budget],
  ['wars-ledger-score', (fleet) => fleet.score],
  ...shipClasses.map((kind): Row => [`wars-ledger-${kind}`, (fleet) => shipsByClass(fleet)[kind].length]),
];

/** The ledger: what each fleet spent this turn (W1), and what it has now. One that was out already has only a line. */
export function tally({ before, events, after }: BattleScene, say: Say): Passage {
  const [gone, fleets] = partition(after.fleets, ({ seat }) => fleetOf(before, seat).out !== undefined);
  const spending = worthShowing(spendingRows(events), fleets);
  // Without this word in the corner, "ships 200" reads as the size of a fleet.
  const corner = spending.length > 0 ? say('wars-ledger-spent') : '';
  return [
    ...columnEach(after, fleets, [...spending, ...holdingRows], say, corner),
    ...gone.map((fleet) => standingLine(after, fleet, say)),
  ];
}

export function standings(position: Position, { sides, end }: GameResult, say: Say): Passage {
  if (end === 'abort') return position.fleets.map((fleet) => standingLine(position, fleet, say));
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
    missiles(fleet) > 0 ? `${Math.round((100 * onTarget(fleet)) / missiles(fleet))}%` : noFigure;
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
  const titled = (title: PlainKey, rows: readonly Row[]): Passage =>
    columnEach(last.after, last.after.fleets, rows, say).flatMap((figures) => [line(say(title)), figures]);
  return [
    ...titled('wars-statistics-shooting', shooting),
    ...titled('wars-statistics-spending', spendingRows(events)),
  ];
}

function standingLine(position: Position, fleet: Fleet, say: Say): Block {
  return line(standingOf(fleet, say), `${label(position, fleet.seat, say)}:`);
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

/** The rows that are not all zeros. */
function worthShowing(rows: readonly Row[], fleets: readonly Fleet[]): Row[] {
  return rows.filter(([, figureOf]) => fleets.map(figureOf).some((one) => one !== 0 && one !== noFigure));
}

/** A table, unless it would be empty. With a row for each player instead, the headings would wrap on a phone. */
function columnEach(
  position: Position,
  fleets: readonly Fleet[],
  rows: readonly Row[],
  say: Say,
  corner = '',
): Passage {
  const header = [corner, ...fleets.map(({ seat }) => markedName(position, seat, say))];
  const body = worthShowing(rows, fleets).map(([key, figureOf]) => [
    say(key),
    ...fleets.map((fleet) => say('wars-figure', { figure: figureOf(fleet) })),
  ]);
  return body.length > 0 ? [table([header, ...body])] : [];
}
