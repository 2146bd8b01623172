import { expect, test } from 'vitest';
import { loadAssets } from '../../src/cli/assets.js';
import { commitmentTo } from '../../src/engine/dice.js';
import { allGames } from '../../src/games/index.js';
import { loadCatalogues } from '../../src/language/catalogue.js';
import { writeRecord } from '../../src/records/record.js';
import { replay } from '../../src/records/replay.js';
import { verify } from '../../src/records/verify.js';

const { en, ru } = loadCatalogues();
const games = allGames(loadAssets);
const [, race] = games;
const seed = '0123456789abcdef'.repeat(4);
const hash = commitmentTo(seed);

/** A finished race as the bot exports it. Its second round was undone once. */
function honestRace() {
  const options = { laps: 1, track: { length: 24 } };
  const record = { game: 'race', players: ['Ann', 'Bob', 'Cid', 'Dee'], options, seed, commitment: hash };
  for (const turns = [{}]; ; turns.push({ attempt: 1 })) {
    const played = replay(race, { ...record, turns });
    if (!played.ok) throw new Error(en(played.reason));
    if (!played.value.result) continue;
    return structuredClone({
      ...record,
      position: race.rules.writePosition(played.value.start),
      turns: played.value.turns.map(({ rolls }, index) => ({ ...turns[index], dice: rolls })),
    });
  }
}

const check = (record, given?) => verify(Buffer.from(writeRecord(record)), games, given);

test('an honest race passes, and its undo is pointed out', () => {
  const record = honestRace();
  const rolls = record.turns.flatMap(({ dice }) => dice).length;
  expect(check(record, hash)).toMatchObject({ ok: true, value: { rolls, start: 'drawn', undone: [2] } });
  expect(check(record, ` ${hash.toUpperCase()} `).ok).toBe(true);
});

const swapGrid = ({ position: { cars } }) => ([cars.Ann, cars.Cid] = [cars.Cid, cars.Ann]);

test.each([
  [
    'a changed roll',
    (record) => (record.turns[0].dice[0] = 6),
    /turn 1: Roll 1 is 6 in the record, and the seed gives 5/,
  ],
  ['a hidden undo', (record) => delete record.turns[1].attempt, /turn 2: Roll \d is/],
  ['an extra roll', (record) => record.turns[2].dice.push(1), /turn 3: Dice are left over/],
  ['a changed grid', swapGrid, /grid .* cars\.Ann\.at is -1, and the seed gives -4/],
  [
    'another seed',
    (record) => Object.assign(record, { seed: 'x', commitment: commitmentTo('x') }),
    /seed does not match/,
  ],
  ['another commitment', (record) => (record.commitment = commitmentTo('x')), /commitment differs/],
  ['no seed', (record) => delete record.seed, /no seed/],
  ['a missing last round', (record) => record.turns.pop(), /stops before/],
])('%s is named', (_, tamper, cause) => {
  const record = honestRace();
  tamper(record);
  const { reason } = check(record, hash);
  expect(en(reason)).toMatch(cause);
  expect(ru(reason)).toMatch(/[а-я]/);
});

test("with no hash, the record's own commitment is used", () => {
  expect(check(honestRace()).ok).toBe(true);
  expect(en(check({ ...honestRace(), commitment: undefined }).reason)).toMatch(/--hash/);
});

test('a hash that was cut short in copying is not taken for cheating', () => {
  expect(en(check(honestRace(), hash.slice(1)).reason)).toMatch(/is not a SHA-256 hash/);
});
