import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import { costOf } from '../rules/ledger.js';
import { fleetOf, type Order, type Position } from '../rules/model.js';
import type { ParsedClause, Supply } from './instruction.js';
import { unitPriceOf } from './parts.js';

/** What the lines said that is no part of the order, W1's forecast among it. */
export function remarksOn(
  position: Position,
  seat: Seat,
  order: Order,
  commands: readonly ParsedClause[],
): Phrase[] {
  const instructions = commands.flatMap((command) => command.instructions);
  const remarks = instructions.flatMap((instruction) =>
    instruction.kind === 'remark' ? [instruction.remark] : [],
  );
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
