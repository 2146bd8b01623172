// The Discord board as a phone and a desktop show it.
import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { stillScene } from '../../../src/engine/post.js';
import { board } from '../../../src/games/race/board/board.js';
import { liveriesOf } from '../../../src/games/race/board/roundel.js';
import { lanesAt, modes } from '../../../src/games/race/rules/options.js';
import { labelsOf, type Label } from '../../picture/labels.js';
import { renderers } from '../../picture/renderers.js';
import { positionOf, ru, tracks } from '../helpers.js';
import { computerRace } from '../tracks/races.js';
import { pileUp } from './scenes.js';

const variants = [...tracks.keys()].flatMap((track) => modes.map((mode) => ({ track, mode })));
const longest = {
  length: 200,
  sectors: { 5: 'pit', 50: 'boost', 51: 'crash', 90: 'shortcut' },
  branches: [{ from: 10, to: 30 }],
  corners: [20, 100, 150].map((at) => ({ at, arrows: 6 })),
};

/** The widest marks that there are. */
const twelve = Array.from('ЩЖШЮЫФWMДЦQG');
const teams = { Щука: ['a', 'b'], Wolf: ['c', 'd'], Жук: ['e', 'f'] };

/** The cars nose to tail and side by side, back from a distance. */
function pack(options, seats: readonly string[], front: number) {
  const read = positionOf({ ...options, teams: undefined }, { Ann: { at: 0 } }).options;
  const spots = range(front, front - seats.length, -1).flatMap((at) =>
    range(front < 0 ? 1 : lanesAt(read, at)).map((lane) => ({ at, lane })),
  );
  return stillScene(
    positionOf(options, Object.fromEntries(seats.map((seat, index) => [seat, spots[index]]))),
  );
}

/** Two cars, twelve and three teams: on the grid, and bunched at places all round the lap. */
function scenesOn(options) {
  const { length } = positionOf(options, { Ann: { at: 0 } }).options.track;
  return [-1, ...range(length, 2 * length, Math.ceil(length / 4))].flatMap((front) => [
    pack(options, twelve.slice(0, 2), front),
    pack(options, twelve, front),
    pack({ ...options, teams }, Object.values(teams).flat(), front),
  ]);
}

function overlapping(labels: readonly Label[]): string[] {
  const meet = (a: Label, b: Label) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return labels.flatMap((a, index) =>
    labels.slice(0, index).flatMap((b) => (meet(a, b) ? `${a.text} on ${b.text}` : [])),
  );
}

function expectLegible(scene) {
  const picture = board(scene, ru);
  expect(picture.width).toBeGreaterThanOrEqual(picture.height);
  const labels = labelsOf({ ...picture, backdrop: undefined });
  expectInView(labels, picture);
  const liveryOf = liveriesOf(scene.after);
  const marks = scene.after.cars.map(({ seat }) => liveryOf(seat).mark);
  expect(labels.map(({ text }) => text)).toEqual(expect.arrayContaining(marks));
}

/** Each is 9 px high on both screens, inside the picture and clear of the others. */
function expectInView(labels: readonly Label[], { width, height }) {
  expect(labels.filter(({ least }) => least < 9)).toEqual([]);
  expect(
    labels.filter(({ left, right, top, bottom }) => left < 0 || top < 0 || right > width || bottom > height),
  ).toEqual([]);
  expect(overlapping(labels)).toEqual([]);
}

describe.each([...variants, ...modes.map((mode) => ({ track: longest, mode }))])(
  '$mode on $track',
  (options) => {
    it('is square or wider, and every car’s mark can be read', () => {
      for (const scene of scenesOn(options)) expectLegible(scene);
    });

    it('has numbers and signs that can be read', () => {
      const picture = board(pack(options, ['Ann'], -1), ru);
      const labels = labelsOf({ ...picture, draw: () => undefined });
      expect(labels.length).toBeGreaterThanOrEqual(20);
      expectInView(labels, picture);
    });
  },
);

it('keeps apart the cars that share the garage or the gravel, and writes the podium as large', () => {
  expectLegible(pileUp());
  expectLegible(computerRace({ laps: 1 }, 4, 'sprint').at(-1));
});

it.each(renderers)(
  'takes at most 150 KB from $name, with twelve cars on the busiest tracks',
  async (renderer) => {
    for (const options of [
      { track: 'forest', mode: 'simple' },
      { track: 'forest', mode: 'lanes' },
      { track: 'speedway', mode: 'lanes' },
      { track: 'summit', mode: 'lanes' },
    ]) {
      const scene = computerRace({ ...options, laps: 1 }, 12, 'busy')[6];
      expect((await renderer.png(board(scene, ru))).length).toBeLessThanOrEqual(150_000);
    }
  },
);
