// What is public of a game's past.
import { commitmentTo } from '../../engine/dice.js';
import type { AnyOptions, AnyPosition, AnyScene } from '../../engine/game.js';
import { startPosition } from '../../engine/step.js';
import { recordFormat, type GameRecord, type RecordedTurn } from '../../records/record.js';
import { standingSteps, stepsBetween, type StepRow } from '../../store/steps.js';
import { readMatch, type Match } from '../match.js';

/** A turn, or as much of it as has been played. */
export interface PastTurn extends AnyScene {
  readonly turn: number;
  readonly steps: readonly StepRow[];
}

export function pastTurns({ table, row }: Match): PastTurn[] {
  return turnsOf(standingSteps(table.store, row.id));
}

/** What happened after one step up to another, and the position that it came to. */
export function stretchOf(
  { table, row }: Match,
  after: number,
  upTo: number,
): { turns: PastTurn[]; position: AnyPosition } {
  const steps = stepsBetween(table.store, row.id, after, upTo);
  return { turns: turnsOf(steps), position: steps.at(-1)?.position as AnyPosition };
}

/** The first step only supplies the position to start from. */
function turnsOf(steps: readonly StepRow[]): PastTurn[] {
  const turns: PastTurn[] = [];
  for (const [index, step] of steps.entries()) {
    const previous = steps[index - 1];
    if (!previous || step.kind === 'undo') continue;
    const last = turns.at(-1);
    const soFar = last?.turn === step.turn && previous.kind !== 'undo' ? turns.pop() : undefined;
    turns.push({
      turn: step.turn,
      before: soFar ? soFar.before : previous.position,
      events: [...(soFar?.events ?? []), ...step.events],
      after: step.position,
      steps: [...(soFar?.steps ?? []), step],
    });
  }
  return turns;
}

/** The last position of each game of a championship so far. */
export function finishesOf(match: Match): AnyPosition[] {
  const earlier = match.row.championship?.played.flatMap((id) => readMatch(match.table, id) ?? []) ?? [];
  return [...earlier, match].filter(({ row }) => row.ending?.by === 'rules').map(({ position }) => position);
}

/** While the game runs, it holds neither the seed nor anything of the turn in play. */
export function recordOf(match: Match): GameRecord {
  const { table, row, rules, seats } = match;
  const players = seats.map((seat) => seat.name);
  const steps = standingSteps(table.store, row.id);
  const past = turnsOf(steps);
  const isWhole = ({ turn }: PastTurn): boolean => turn < row.turn || row.ending?.by === 'rules';
  const turns = past.filter(isWhole).map(entryOf);

  if (row.ending && row.ending.by !== 'rules') {
    const [unfinished] = past.filter((turn) => !isWhole(turn)).map(entryOf);
    turns.push({ resign: unfinished?.resign, end: row.ending.by });
  }

  // With the seed withheld, only the position can say how the lots fell.
  const options = row.options as AnyOptions;
  const { position, isDrawn } = startPosition(rules, options, players, row.seed);
  return {
    format: recordFormat,
    game: row.kind,
    players,
    commitment: commitmentTo(row.seed),
    seed: row.ending ? row.seed : undefined,
    options: rules.writeOptions(options),
    position: isDrawn ? rules.writePosition(steps[0]?.position ?? position) : undefined,
    turns,
  };
}

function entryOf({ steps }: PastTurn): RecordedTurn {
  const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
  const orders = steps.flatMap((step) => step.orders.map(({ seat, text }) => [seat, text] as const));
  const attempt = steps.at(-1)?.attempt;
  return {
    resign: unlessEmpty(steps.flatMap((step) => step.resigner ?? [])),
    orders: steps.some((step) => step.kind === 'move') ? Object.fromEntries(orders) : undefined,
    dice: unlessEmpty(steps.flatMap((step) => step.dice)),
    attempt: attempt === 0 ? undefined : attempt,
  };
}
