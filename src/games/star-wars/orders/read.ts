import { once } from 'es-toolkit/function';
import { sumBy } from 'es-toolkit/math';
import type { Occasion, Problem, Reading, Seat } from '../../../engine/rules.js';
import { readMessage } from '../../../language/message.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import type { Token } from '../../../language/tokens.js';
import { adviser } from '../../../language/unknown-words.js';
import { checkOrder } from '../rules/checking.js';
import { costOf } from '../rules/ledger.js';
import { fleetOf, pass, setUpTurn, shipsIn, type Order, type Position } from '../rules/model.js';
import { idPhrase, shipClasses, type ShipId } from '../rules/ships.js';
import { sparing } from './changes.js';
import { readClause } from './grammar/clause.js';
import { maxMentions, type ReadingContext } from './grammar/cursor.js';
import { longestIdLetters } from './grammar/terms.js';
import { everyWord, vocabulary } from './grammar/words.js';
import { hasIntent, unitPriceOf, type ParsedClause, type Supply } from './instruction.js';
import { settleIntents } from './intents/settle.js';
import { suggestion } from './intents/suggestion.js';
import { readWritten } from './write.js';

export function readOrder(
  text: string,
  saved: Order | undefined,
  position: Position,
  seat: Seat,
  occasion?: Occasion<Position, Order>,
): Reading<Order> {
  const written = saved ? undefined : readWritten(text, fleetOf(position, seat));
  if (written && checkOrder(position, seat, written).ok)
    return { order: written, problems: [], ready: false };

  const { reading, subjects } = readLines(text, saved ?? pass, position, seat, occasion);
  if (!saved || reading.problems.length === 0) return reading;
  // A refused line adds to the good lines about the same thing. With none, it was meant to replace what was saved.
  const refused = new Set(reading.problems.map((problem) => problem.text));
  const good = [...subjects].flatMap(([clause, about]) => (refused.has(clause) ? [] : about));
  const touched = new Set(good.flatMap(({ ships }) => ships));
  const untouched = new Set(shipsIn(saved).filter((ship) => !touched.has(ship)));
  const hasUntouchedBuilds = saved.builds.length > 0 && !good.some(({ builds }) => builds);
  const isSaved = ({ ships, builds }: Subjects): boolean =>
    (builds && hasUntouchedBuilds) || ships.some((ship) => untouched.has(ship));
  const problems = reading.problems.map((problem) => {
    const about = subjects.get(problem.text ?? '');
    return about && isSaved(about) ? { ...problem, replaces: true } : problem;
  });
  return { ...reading, problems };
}

/** A refused line spares the saved orders of the ships that it names. If it names none, it spares them all. */
export function readWhole(
  text: string,
  saved: Order,
  position: Position,
  seat: Seat,
  occasion?: Occasion<Position, Order>,
): Reading<Order> {
  const { reading, subjects } = readLines(text, pass, position, seat, occasion);
  const { order, ...unused } = reading;
  if (!order || reading.problems.length === 0) return reading;

  const refused = reading.problems.map(({ text = '' }) => subjects.get(text) ?? { ships: [], builds: true });
  const isUnclear = refused.some(({ ships }) => ships.length === 0);
  const named = new Set(refused.flatMap(({ ships }) => ships));
  const kept = sparing(saved, order, {
    ship: (ship) => isUnclear || named.has(ship),
    builds: isUnclear || refused.some(({ builds }) => builds),
  });
  if (checkOrder(position, seat, kept).ok) return { ...reading, order: kept };
  return { ...unused, problems: [...unused.problems, { reason: phrase('wars-order-form-unused') }] };
}

/** What a clause is about, as far as it could be read. */
interface Subjects {
  readonly ships: readonly ShipId[];
  readonly builds: boolean;
}

interface Lines {
  readonly reading: Reading<Order>;
  /** By each clause's text. */
  readonly subjects: ReadonlyMap<string, Subjects>;
}

function readLines(
  text: string,
  saved: Order,
  position: Position,
  seat: Seat,
  occasion: Occasion<Position, Order> | undefined,
): Lines {
  const message = readMessage(text);
  const problems: Problem[] = [...message.problems];
  const context: ReadingContext = {
    position,
    seat,
    occasion,
    suggestion: once((secret: string) => suggestion(position, seat, saved, secret)),
    adviceOn: adviser(everyWord),
    named: new Set(shipsIn(saved)),
    namedInClause: new Set(),
    mentions: 0,
  };

  const understood: ParsedClause[] = [];
  const subjects = new Map<string, Subjects>();
  for (const { line, text, tokens, corrects } of message.clauses) {
    context.namedInClause.clear();
    const read = readClause(tokens, context);
    if (!read.ok && context.mentions > maxMentions)
      return { reading: { problems: [{ reason: read.reason }], ready: false }, subjects };
    if (!read.ok) problems.push({ line, text, reason: read.reason });
    else if (read.value.length > 0) understood.push({ line, text, corrects, instructions: read.value });
    subjects.set(text, {
      ships: [...context.namedInClause],
      builds: position.turn === setUpTurn || tokens.some(isAboutBuilding),
    });
  }
  const hasOrders = understood.some(({ instructions }) => instructions.some(({ kind }) => kind !== 'remark'));
  if (!hasOrders && problems.length === 0 && !message.ready && text.trim() !== '') {
    problems.push({ reason: phrase('wars-order-nothing-read') });
  }

  const {
    order,
    kept,
    clashes,
    unmet = [],
  } = settleIntents(position, seat, saved, hasOrders ? understood : []);
  problems.push(...clashes.map((clash) => withHint(clash, understood)));
  const remarks = order ? remarksOn(position, seat, order, kept) : [];
  const reading = {
    ...(order && { order }),
    problems: problems.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)),
    ready: message.ready && problems.length === 0,
    ...(remarks.length > 0 && { remarks }),
    ...(unmet.length > 0 && { unmet }),
    ...(kept.some(hasIntent) && { isWorkedOut: true as const }),
  };
  return { reading, subjects };
}

function withHint(problem: Problem, clauses: readonly ParsedClause[]): Problem {
  const instructions = clauses.find(({ text }) => text === problem.text)?.instructions ?? [];
  const [hint] = instructions.flatMap((one) => (one.kind === 'remark' && one.isHint ? one.remark : []));
  return hint
    ? { ...problem, reason: phrase('wars-intent-with-hint', { reason: problem.reason, hint }) }
    : problem;
}

/** The class counts too, since the misspelt word of "ST1 biulds a fighter" may be the verb. */
function isAboutBuilding({ text }: Token): boolean {
  const meaning = text.length > longestIdLetters ? vocabulary.meaningOf(text) : undefined;
  return meaning === 'build' || shipClasses.some((shipClass) => shipClass === meaning);
}

/** What the lines said that is no part of the order, such as an estimate of running costs (W1). */
function remarksOn(position: Position, seat: Seat, order: Order, clauses: readonly ParsedClause[]): Phrase[] {
  const instructions = clauses.flatMap((clause) => clause.instructions);
  const remarks: Phrase[] = [];
  for (const instruction of instructions) {
    if (instruction.kind === 'remark') remarks.push(instruction.remark);
    // A line may give "all" hundreds of paths, and nobody would read a remark on each for every ship.
    if (instruction.kind !== 'move' || !instruction.waypointsOf || remarks.length > maxMentions) continue;
    for (const ship of instruction.ships) {
      const cells = instruction.waypointsOf(ship);
      if (cells.length > 0) remarks.push(phrase('wars-order-waypoints', { ship: idPhrase(ship.id), cells }));
    }
  }
  const forecasts = instructions.filter((instruction) => instruction.kind === 'forecast');
  if (forecasts.length === 0 && !instructions.some(({ kind }) => kind === 'sums')) return remarks;

  const spentOn = (supply: Supply): number =>
    sumBy(forecasts, (one) => (one.supply === supply ? one.units : 0)) *
    unitPriceOf(supply, position.options);
  const [missiles, fuel, shields] = [spentOn('missiles'), spentOn('fuel'), spentOn('shields')];
  const running = missiles + fuel + shields;
  const { ships } = costOf(position, seat, order);
  const reserve = fleetOf(position, seat).budget - ships - running;
  const sums = { ships, missiles, fuel, shields, running };
  const forecast =
    reserve < 0
      ? phrase('wars-order-forecast-over', { ...sums, short: -reserve })
      : phrase('wars-order-forecast', { ...sums, reserve });
  return [...remarks, forecast];
}
