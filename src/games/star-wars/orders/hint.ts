import type { Seat } from '../../../engine/rules.js';
import type { Say } from '../../../language/phrase.js';
import { fleetOf, setUpTurn, type Position } from '../rules/model.js';
import { zoneName } from '../rules/zones.js';
import { example, fleetExamples } from './examples.js';

export function hint(position: Position, seat: Seat, say: Say): string {
  const { budget, zone } = fleetOf(position, seat);
  if (position.turn === setUpTurn) {
    return say('wars-order-hint-fleet', {
      budget,
      zone: zoneName(zone),
      ...fleetExamples(position, seat, say),
    });
  }
  const order =
    example('both', position, seat, say) ??
    example('fire', position, seat, say) ??
    example('move', position, seat, say);
  return order === undefined ? say('wars-order-hint-pass') : say('wars-order-hint', { order });
}
