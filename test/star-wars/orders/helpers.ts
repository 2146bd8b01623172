import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parse } from 'yaml';
import type { PastOrder } from '../../../src/engine/rules.js';
import { readOrder } from '../../../src/games/star-wars/orders/read.js';
import { writeOrder } from '../../../src/games/star-wars/orders/write.js';
import { readOptions } from '../../../src/games/star-wars/record/options.js';
import { begin } from '../../../src/games/star-wars/record/position.js';
import type { Order, Position } from '../../../src/games/star-wars/rules/model.js';
import { en, positionOf, ru, valueOf } from '../helpers.js';

const dataIn = (file: string) => parse(readFileSync(new URL(file, import.meta.url), 'utf8'));

export const typing = dataIn('../../cases/typing.yaml');
export const spellings = dataIn('spellings.yaml');

/** Ann has ST1 on H4, CR1 on C3, CR2 on C5, FT1 on D5, FT2 on B6 and FT3 on B2, and 1,400. */
export const battle = positionOf(typing['star-wars'].position.fleets);

export function setUp(options = {}) {
  const seats = ['Ann', 'Bob'];
  return begin(valueOf(readOptions(options, seats)), seats);
}

export function withShips(ships, { budget = 1400, options = {} } = {}) {
  return positionOf({ Ann: { budget, ships }, Bob: { budget, ships: { CR1: { at: 'L12' } } } }, { options });
}

export function sending(secret = 'secret', last?: PastOrder<Position, Order>) {
  return { secret: () => secret, lastPlayed: () => last };
}

/** Ann's reading, with its order and its reasons in English. Every reason must have its Russian too. */
export function read(text: string, position: Position = battle, saved?: Order, occasion = sending()) {
  const reading = readOrder(text, saved, position, 'Ann', occasion);
  const { problems, warnings = [] } = reading;
  for (const told of [...problems.map(({ reason }) => reason), ...warnings])
    expect(ru(told)).toMatch(/[а-я]/);
  return {
    ...reading,
    written: reading.order && writeOrder(reading.order, 'en').replaceAll('\n', '; '),
    reasons: reading.problems.map(({ reason }) => en(reason)),
    notes: [...warnings, ...(reading.remarks ?? [])].map((note) => en(note)),
  };
}

export function orderOf(text: string, position: Position = battle, saved?: Order): Order {
  const { order, reasons } = read(text, position, saved);
  if (!order || reasons.length > 0) throw new Error(`${text}: ${reasons.join(' ')}`);
  return order;
}
