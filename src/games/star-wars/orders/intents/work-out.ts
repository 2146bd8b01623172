// Turning a message's intents into cells: all the moves first, so that no salvo lands where a ship then goes.
import { groupBy, partition, sortBy, uniq } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import type { Seat } from '../../../../engine/rules.js';
import type { Phrase } from '../../../../language/phrase.js';
import type { Cell } from '../../rules/cells.js';
import { fleetOf, ordersFor, type Order, type Position } from '../../rules/model.js';
import { threatTo } from '../../rules/reach.js';
import type { Ship } from '../../rules/ships.js';
import type { Instruction, ParsedClause } from '../instruction.js';
import { Draft, type Given, type ShipDraft } from '../merge.js';
import { steer } from './courses.js';
import { hindered, type Obstacle } from './intent.js';
import { Worksheet } from './worksheet.js';
import { aim, canAdd } from './salvos.js';

/** What came of one intent for one ship. */
interface Answer {
  readonly given: Given<'move' | 'fire'>;
  readonly ship: Ship;
  /** Its end cell, or its targets. */
  readonly cells: readonly Cell[];
  readonly obstacle?: Obstacle;
  /** It does as it was told, or as much of that as it can. */
  readonly obeys: boolean;
}

export interface WorkedOut {
  /** The clause as it was read. */
  readonly source: ParsedClause;
  /** The same with cells in place of its intents. */
  readonly clause: ParsedClause;
  /** The ships that do not do all that it says, and why. */
  readonly unmet: readonly Phrase[];
  /** A ship that it names cannot obey, or none of its group can. */
  readonly isRefused: boolean;
}

export function workOut(
  position: Position,
  seat: Seat,
  saved: Order,
  clauses: readonly ParsedClause[],
): WorkedOut[] {
  const fleet = fleetOf(position, seat);
  const { ships, order } = new Draft(fleet, saved, clauses);
  const sheet = new Worksheet(position, fleet, order);
  const answers = [...moves(ships, sheet, saved), ...salvos(ships, sheet, saved)];
  const groups = Object.values(groupBy(answers, ({ given }) => given.index));
  const byInstruction = new Map<Instruction | undefined, Answer[]>(
    groups.map((some) => [some[0]?.given.instruction, some]),
  );
  return clauses.map((clause) => withAnswers(clause, (instruction) => byInstruction.get(instruction) ?? []));
}

function moves(drafts: readonly ShipDraft[], sheet: Worksheet, saved: Order): Answer[] {
  const isSafe = memoize((cell: Cell) => threatTo(cell, sheet.position, sheet.fleet.seat) === 0);
  const waiting = new Map(drafts.map((draft) => [draft.ship, draft]));
  const answers: Answer[] = [];

  /** A leader moves before its followers. */
  function answerFor(ship: Ship): void {
    const { move = [], fire = [] } = waiting.get(ship) ?? {};
    waiting.delete(ship);
    if (move.length > 1) answers.push(...twoMoves(ship, move));
    const [given, another] = move;
    const course = given?.instruction.courseOf?.(ship);
    if (!given || !course || another) return;
    if (course.kind === 'follow') answerFor(course.leader);

    const targets = fire.flatMap(({ instruction }) => {
      const gunnery = instruction.gunneryOf?.(ship);
      return gunnery && 'area' in gunnery ? gunnery.area : [];
    });
    const steering = steer(ship, course, { sheet, targets, isSafe });
    const obeys = 'end' in steering;
    // A ship that cannot obey keeps its saved move, where it still can.
    const flight = { ...sheet.sortieOf(ship), to: obeys ? steering.end : ordersFor(ship.id, saved).to };
    if (sheet.allows(ship, flight)) sheet.adopt(ship, flight);
    answers.push({ given, ship, cells: [sheet.endOf(ship)], obeys, ...(!obeys && steering) });
  }

  for (const { ship } of drafts) answerFor(ship);
  return answers;
}

/** An intent gives way to a move that names its cell. Of two intents, neither is kept. */
function twoMoves(ship: Ship, moves: readonly Given<'move'>[]): Answer[] {
  const [intents, [plain]] = partition(moves, ({ instruction }) => instruction.courseOf !== undefined);
  const cells = [plain?.instruction.endOf(ship) ?? ship.at];
  return intents.map((given) => ({ given, ship, cells, obstacle: 'two-moves', obeys: false }));
}

function salvos(drafts: readonly ShipDraft[], sheet: Worksheet, saved: Order): Answer[] {
  const { classes } = sheet.position.options;
  const gunsOf = memoize((ships: readonly Ship[]) =>
    memoize((cell: Cell) => ships.filter((ship) => canAdd(ship, [cell], sheet)).length),
  );
  const load = (ship: Ship, cells: readonly Cell[]): void => {
    const { to, targets } = sheet.sortieOf(ship);
    sheet.adopt(ship, { to, targets: targets.concat(cells) });
  };

  function answersFor({ ship, fire }: ShipDraft): Answer[] {
    const intents = fire.flatMap((given) => {
      const gunnery = given.instruction.gunneryOf?.(ship);
      if (!gunnery) return [];
      return { given, gunnery, isOpen: 'area' in gunnery && gunnery.missiles === undefined };
    });
    // Targets with no number of missiles share what the others leave.
    return sortBy(intents, ['isOpen']).map(({ given, gunnery, isOpen }, index) => {
      const room = Math.max(0, classes[ship.class].salvo - sheet.sortieOf(ship).targets.length);
      const share = Math.ceil(room / (intents.length - index));
      const gunsOn = gunsOf(given.instruction.ships);
      const { targets, obstacle } = aim(ship, gunnery, { sheet, share, gunsOn });
      load(ship, targets);
      const mayFallShort = isOpen || given.instruction.isLoose === true;
      return {
        given,
        ship,
        cells: targets,
        obstacle,
        obeys: !obstacle || (mayFallShort && targets.length > 0),
      };
    });
  }

  /** A ship that cannot obey keeps its saved salvo, where it still can. */
  function orAsSaved(answer: Answer): Answer {
    const { ship, obeys } = answer;
    const { to, targets } = sheet.sortieOf(ship);
    const kept = ordersFor(ship.id, saved).targets.filter((cell) => sheet.shipsOn(cell) === 0);
    if (obeys || targets.length > 0 || !sheet.allows(ship, { to, targets: kept })) return answer;
    load(ship, kept);
    return { ...answer, cells: kept };
  }

  return drafts.flatMap(answersFor).map(orAsSaved);
}

function withAnswers(
  source: ParsedClause,
  answersTo: (instruction: Instruction) => readonly Answer[],
): WorkedOut {
  const instructions = source.instructions.map((instruction): Instruction => {
    const cells = new Map(answersTo(instruction).map(({ ship, cells }) => [ship, cells]));
    if (cells.size === 0) return instruction;
    if (instruction.kind === 'move')
      return { ...instruction, endOf: (ship) => cells.get(ship)?.[0] ?? ship.at };
    return instruction.kind === 'fire'
      ? { ...instruction, targetsOf: (ship) => cells.get(ship) ?? [] }
      : instruction;
  });

  const answers = source.instructions.flatMap(answersTo);
  const failures = answers.filter(({ obeys }) => !obeys);
  const grave = failures.filter(
    ({ given, obstacle }) => !given.instruction.isLoose || obstacle === 'two-moves',
  );
  const isRefused = grave.length > 0 || (failures.length > 0 && failures.length === answers.length);
  const told = grave.length > 0 ? grave : answers;
  const unmet = uniq(told.flatMap(({ obstacle }) => obstacle ?? [])).map((obstacle) =>
    hindered(uniq(told.filter((one) => one.obstacle === obstacle).map(({ ship }) => ship)), obstacle),
  );
  return { source, clause: { ...source, instructions }, unmet, isRefused };
}
