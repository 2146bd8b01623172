import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../../src/engine/dice.js';
import type { Layout } from '../../../src/games/race/board/layout/course.js';
import { checkShape } from '../../../src/games/race/board/layout/faults.js';
import { layOut } from '../../../src/games/race/board/layout/layout.js';
import { readTrack } from '../../../src/games/race/record/track.js';
import { modes } from '../../../src/games/race/rules/options.js';
import { tracks, valueOf } from '../helpers.js';
import { randomTrack } from './random-track.js';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Every cell and lane that the rules give a track in a mode. */
function placesOn({ length, branches, corners }, mode) {
  const places = [];
  for (let cell = 0; cell < length; cell++) {
    const corner = corners.find(({ at, arrows }) => at <= cell && cell < at + arrows);
    const lanes = {
      simple: 1,
      lanes: branches.some(({ from, to }) => from < cell && cell < to) ? 2 : 1,
      simulator: corner ? corner.at + corner.arrows - cell : 1,
    }[mode];
    for (let lane = 0; lane < lanes; lane++) places.push(`${cell}/${lane}`);
  }
  return places.sort();
}

function expectDrawable(track, mode) {
  const { main, sites, runOffs }: Layout = layOut(track, mode);
  expect(sites.map(({ cell, lane }) => `${cell}/${lane}`).sort()).toEqual(placesOn(track, mode));

  const taken = [...sites, ...runOffs];
  const nearest = taken
    .slice(1)
    .map((site, index) => Math.min(...taken.slice(0, index + 1).map((other) => apart(site, other))));
  expect(Math.min(...nearest)).toBeGreaterThan(0.9);

  const steps = main.map((point, cell) => apart(point, main.at(cell - 1)));
  expect(Math.max(...steps) / Math.min(...steps)).toBeLessThan(3);
}

describe('a track with no shape', () => {
  it('is laid out as a closed loop in every mode, with no cell on another', () => {
    const random = seededRandom('layouts');
    for (let count = 0; count < 15; count++) {
      const track = valueOf(readTrack(randomTrack(random)));
      for (const mode of modes) expectDrawable(track, mode);
    }
  });

  it.each([
    [24, 2],
    [24, 6],
    [200, 2],
    [200, 6],
  ])('has room for %i cells of nothing but %i-arrow corners and the shortest branches', (length, arrows) => {
    const every = (cells, until) =>
      Array.from({ length: Math.floor(until / cells) }, (_, index) => index * cells);
    const corners = every(arrows, length).map((at) => ({ at, arrows }));
    const branches = every(2, length - 1).map((from) => ({ from, to: from + 2 }));
    for (const mode of modes) expectDrawable(valueOf(readTrack({ length, corners, branches })), mode);
  });

  it('looks the same when it is laid out afresh', async () => {
    const track = valueOf(readTrack({ length: 24 }));
    vi.resetModules();
    const afresh = await import('../../../src/games/race/board/layout/layout.js');
    expect(afresh.layOut(track, 'simple')).not.toBe(layOut(track, 'simple'));
    expect(afresh.layOut(track, 'simple')).toEqual(layOut(track, 'simple'));
  });
});

describe('a track with a shape', () => {
  it.each([...tracks])('%s is drawn to it in every mode', (_, written) => {
    const track = valueOf(checkShape(valueOf(readTrack(written))));
    for (const mode of modes) expectDrawable(track, mode);
  });

  it('can be drawn, whatever the shape', () => {
    const coordinate = fc.oneof(
      fc.integer({ min: 0, max: 8 }),
      fc.double({ min: -1000, max: 1000, noNaN: true }),
    );
    const shapes = fc.dictionary(fc.nat(23).map(String), fc.tuple(coordinate, coordinate), { maxKeys: 5 });
    const features = { length: 24, branches: [{ from: 2, to: 8 }], corners: [{ at: 6, arrows: 3 }] };
    fc.assert(
      fc.property(shapes, fc.constantFrom(...modes), (shape, mode) => {
        expectDrawable(valueOf(readTrack({ ...features, shape })), mode);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
