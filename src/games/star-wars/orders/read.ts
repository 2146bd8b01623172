import type { Problem, Reading, Seat } from '../../../engine/rules.js';
import { readMessage } from '../../../language/message.js';
import { phrase } from '../../../language/phrase.js';
import { pass, type Order, type Position } from '../model.js';
import { findClash } from './clashes.js';
import { readClause } from './grammar/clause.js';
import type { Command } from './instruction.js';
import { maxClashes, maxMentions } from './limits.js';
import { merge, orderOf } from './merge.js';
import { remarksOn } from './remarks.js';

export function readOrder(
  text: string,
  saved: Order | undefined,
  position: Position,
  seat: Seat,
): Reading<Order> {
  const message = readMessage(text);
  const problems: Problem[] = [...message.problems];
  const base = saved ?? pass;
  const named = new Set([...base.sorties, ...base.repairs].map(({ ship }) => ship));
  const setting = { position, seat, saved: base, named, mentions: 0 };

  const understood: Command[] = [];
  for (const { line, text, tokens } of message.clauses) {
    const read = readClause(tokens, setting);
    if (!read.ok && setting.mentions > maxMentions)
      return { problems: [{ reason: read.reason }], ready: false };
    if (!read.ok) problems.push({ line, text, reason: read.reason });
    else if (read.value.length > 0) understood.push({ line, text, instructions: read.value });
  }
  if (understood.length === 0 && problems.length === 0 && !message.ready && text.trim() !== '') {
    problems.push({ reason: phrase('wars-order-nothing-read') });
  }

  const { order, kept, clashes } = settle(position, seat, base, understood);
  problems.push(...clashes);
  const remarks = order ? remarksOn(position, seat, order, kept) : [];
  return {
    ...(order && { order }),
    problems: problems.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)),
    ready: message.ready && problems.length === 0,
    ...(remarks.length > 0 && { remarks }),
  };
}

interface Settled {
  readonly order?: Order;
  readonly kept: readonly Command[];
  readonly clashes: readonly Problem[];
}

/** W12: leaves out lines, each with its reason, until what remains is legal. */
function settle(position: Position, seat: Seat, saved: Order, commands: readonly Command[]): Settled {
  const clashes: Problem[] = [];
  let kept = commands;
  for (let round = 0; kept.length > 0; round++) {
    const draft = merge(saved, kept);
    const clash = findClash(position, seat, kept, draft);
    if (!clash) return { order: orderOf(draft), kept, clashes };
    if (clash.commands.length === 0 || round === maxClashes) {
      const reason = round === maxClashes ? phrase('wars-order-too-many-clashes') : clash.reason;
      return { kept: [], clashes: [...clashes, { reason }] };
    }
    const dropped = new Set(clash.commands);
    clashes.push(...clash.commands.map(({ line, text }) => ({ line, text, reason: clash.reason })));
    kept = kept.filter((command) => !dropped.has(command));
  }
  return { kept, clashes };
}
