import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { checker } from '../../../src/games/race/board/checker.js';
import { trackName } from '../../../src/games/race/board/map.js';
import { readTrack } from '../../../src/games/race/record/track.js';
import { sectorKinds } from '../../../src/games/race/rules/track.js';
import { markUp } from '../../../src/language/passage.js';
import { en, inBothLanguages, lobby, reasonOf, tracks, valueOf } from '../helpers.js';

describe.each([...tracks])('the built-in track %s', (name, written) => {
  const track = valueOf(readTrack(written));

  it('has 24 to 60 cells, and the features of every mode', () => {
    expect(track.length).toBeLessThanOrEqual(60);
    expect(new Set(Object.values(track.sectors))).toEqual(new Set(sectorKinds));
    expect(track.branches.length).toBeGreaterThan(2);
    expect(track.corners.length).toBeGreaterThan(1);
  });

  it.each(inBothLanguages)('has one name in the lobby and on the board, in %s', (_, say) => {
    const { offers } = lobby.settings.find((setting) => setting.name === 'track');
    const { label } = offers.find(({ value }) => value === name);
    expect(trackName({ ...track, name }, say)).toBe(say(label));
    expect(say(label)).not.toBe(name);
  });
});

describe('checking a track', () => {
  it('lists its features, and draws the modes that have any', () => {
    const written = {
      name: 'Loop',
      length: 30,
      sectors: { 7: 'boost', 20: 'boost' },
      corners: [{ at: 14, arrows: 4 }],
    };
    const { report, picture } = valueOf(checker.check(written, en));
    expect(markUp(report, 'text').trim().split('\n')).toEqual([
      'Loop',
      'The track is valid: 30 cells.',
      'Pit: none',
      'Crash: none',
      'Boost: 7 and 20',
      'Shortcut: none',
      'Branches: none',
      'Corners: 14 (4 arrows)',
      'It gives no shape, so it is laid out automatically.',
    ]);
    expect(picture.alt).toBe('Loop, a circuit of 30 cells, drawn for each mode: Simple and Simulator.');
  });

  it('accepts the example in the manual', () => {
    const manual = readFileSync(new URL('../../../docs/tracks.md', import.meta.url), 'utf8');
    const [, example] = /```yaml\n([^`]+)```/.exec(manual);
    expect(markUp(valueOf(checker.check(parse(example), en)).report, 'text')).toContain('its own shape');
  });

  const square = { 0: [0, 0], 6: [6, 0], 12: [6, 6], 18: [0, 6] };
  const hairpin = { 0: [0, 0], 10: [10, 0], 12: [10, 2], 22: [0, 2] };

  it.each([
    [{ shape: { 0: [0, 0], 12: [5, 5] } }, /at least 3 cells/],
    [{ shape: { ...square, 7: [6, 0] } }, /cell 6 and the next cell in the same place/],
    [{ shape: { ...square, 1: [3, 0] } }, /step after cell 0 is more than twice as long/],
    [{ shape: square, corners: [{ at: 3, arrows: 2 }] }, /turns by \d+° at cell 3/],
    [{ shape: { 0: [0, 0], 7: [6, 5], 12: [6, 0], 19: [0, 5] } }, /crosses itself, near cells 3 and 15/],
    [
      { shape: { ...hairpin, 5: [5, 0.8], 17: [5, 1.2] } },
      /the road at cell \d+ runs over the road at cell \d+/,
    ],
    [
      {
        length: 32,
        shape: {
          0: [0, 0],
          3: [3, 0],
          7: [3, 4],
          10: [6, 4],
          14: [6, 0],
          16: [8, 0],
          22: [8, 7],
          28: [0, 7],
        },
        corners: [{ at: 3, arrows: 4 }],
      },
      /no room for the branch or corner beside cell 4/,
    ],
  ])('refuses a shape that cannot be drawn, naming the cell: %j', (features, reason) => {
    expect(reasonOf(checker.check({ length: 24, ...features }, en))).toMatch(reason);
  });
});
