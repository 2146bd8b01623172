import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import type { GameDefinition } from '../../src/engine/game.js';
import { loadCatalogues } from '../../src/language/catalogue.js';
import { adjudicate } from '../../src/records/adjudicate.js';

const catalogues = loadCatalogues();

/** What `turnpost adjudicate --json` prints for a record. By default it is between Ann and Bob, or its cars. */
export function adjudicated(game: GameDefinition, record) {
  const players = Object.keys(record.position?.cars ?? { Ann: {}, Bob: {} });
  const outcome = adjudicate(Buffer.from(JSON.stringify({ game: game.name, players, ...record })), [game]);
  if (outcome.ok) {
    const { position, result } = outcome.value;
    return JSON.parse(JSON.stringify({ position: game.rules.writePosition(position), result }));
  }
  const { reason, turn, player } = outcome;
  return { error: { message: catalogues.en(reason), russian: catalogues.ru(reason), turn, player } };
}

/** Makes a test of each `{ name, record, expect }` in a YAML file, given by its path from the project's root. */
export function testCases(game: GameDefinition, file: string | URL) {
  for (const { name, record, expect: expected } of parse(readFileSync(file, 'utf8'), { maxAliasCount: -1 })) {
    test(name, () => {
      const printed = adjudicated(game, record);
      expect(printed, printed.error?.message).toMatchObject(expected);
      expectEveryShip(printed, expected);
    });
  }
}

/** Fields that a case leaves out are not checked, but a `ships` map lists every ship. */
function expectEveryShip(printed, expected) {
  for (const [key, inner] of Object.entries(expected)) {
    if (key === 'ships') expect(Object.keys(printed.ships).sort()).toEqual(Object.keys(inner).sort());
    else if (typeof inner === 'object' && inner) expectEveryShip(printed[key], inner);
  }
}
