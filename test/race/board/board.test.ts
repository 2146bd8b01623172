import { describe, expect, it } from 'vitest';
import { stillScene } from '../../../src/engine/post.js';
import { board, boardWithTable } from '../../../src/games/race/board/board.js';
import { chart } from '../../../src/games/race/board/chart.js';
import { trackMap } from '../../../src/games/race/board/map.js';
import { podiumPlot } from '../../../src/games/race/board/podium.js';
import { liveriesOf } from '../../../src/games/race/board/roundel.js';
import { modes } from '../../../src/games/race/rules/options.js';
import { classification } from '../../../src/games/race/rules/position.js';
import { drawable } from '../../../src/picture/lettering.js';
import type { Picture } from '../../../src/picture/picture.js';
import { decode, linesOf } from '../../picture/images.js';
import { renderers } from '../../picture/renderers.js';
import { en, inBothLanguages, positionOf, ru, tracks } from '../helpers.js';
import { computerRace } from '../tracks/races.js';
import { oddNames, pileUp } from './scenes.js';

const textsOf = (picture: Picture) => linesOf(picture).map(({ text }) => text);
const variants = [...tracks.keys()].flatMap((track) => modes.map((mode) => ({ track, mode })));
const unshaped = {
  length: 30,
  branches: [
    [1, 7],
    [9, 14],
    [18, 23],
    [24, 29],
  ].map(([from, to]) => ({ from, to })),
};
const tour = variants.map((options) => computerRace({ ...options, laps: 1 }, 2, 'tour')[3]);
const sprint = computerRace({ laps: 1 }, 4, 'sprint');

describe.each(renderers)('drawn by $name', (renderer) => {
  it('a twelve-car race is a PNG of the size promised', async () => {
    const picture = board(pileUp(), ru);
    expect(await decode(await renderer.png(picture))).toMatchObject({
      width: picture.width,
      height: picture.height,
    });
  });

  it('a race does not inherit the backdrop of another that differs from it', async () => {
    const variants = [
      [{}, en],
      [{}, ru],
      [{ sectors: ['pit'] }, ru],
      [{ sectors: ['boost'] }, ru],
    ];
    for (const [index, [options, say]] of variants.entries()) {
      const picture = board(stillScene(positionOf({ track: 'meadow', ...options }, { Ann: { at: 3 } })), say);
      const afresh = { ...picture, backdrop: { ...picture.backdrop, key: `variant ${index}` } };
      expect((await renderer.png(picture)).equals(await renderer.png(afresh))).toBe(true);
    }
  });
});

describe('the board', () => {
  it.each(variants)('numbers every cell of $track in $mode', (options) => {
    const position = positionOf(options, { Ann: { at: -1 } });
    const { backdrop, ...picture } = board(stillScene(position), en);
    const cells = Array.from({ length: position.options.track.length }, (_, cell) => String(cell));
    expect(textsOf({ ...picture, draw: backdrop.draw })).toEqual(expect.arrayContaining(cells));
  });

  it('puts a car on its cell', () => {
    const lines = linesOf(board(stillScene(positionOf({}, { Zoe: { at: 47 } })), en));
    const [cell, car] = ['17', 'Z'].map((wanted) => lines.findLast(({ text }) => text === wanted));
    expect(car.left + car.right).toBeCloseTo(cell.left + cell.right);
    expect(Math.abs(car.y - cell.y)).toBeLessThan(4);
  });

  it('puts a car that has gone off past the last arrow, clear of any car on it', () => {
    const options = { mode: 'simulator', track: { length: 30, corners: [{ at: 5, arrows: 3 }] } };
    const cars = { X: { at: 5, lane: 1 }, Y: { at: 5, lane: 2 }, Z: { at: 5, lane: 2, status: 'off' } };
    const lines = linesOf(board(stillScene(positionOf(options, cars)), en));
    const [inner, last, off] = ['X', 'Y', 'Z'].map((mark) => lines.findLast(({ text }) => text === mark));
    const apart = (a, b) => Math.hypot(a.left - b.left, a.y - b.y);
    expect(apart(off, inner) / apart(last, inner)).toBeCloseTo(2.1, 0);
    expect(apart(off, last) / apart(last, inner)).toBeCloseTo(1.1, 0);
  });

  it('keeps one size and one backdrop through a race', () => {
    const frames = sprint.map((scene) => board(scene, en));
    expect(new Set(frames.map(({ height, backdrop }) => `${height} ${backdrop.key}`)).size).toBe(1);
  });

  it('shows the first three on a podium once the race is over', () => {
    const { after } = sprint.at(-1);
    const texts = textsOf(board(sprint.at(-1), en));
    const timesMarked = classification(after).map(
      ({ seat }) => texts.filter((text) => text === liveriesOf(after)(seat).mark).length,
    );
    expect(timesMarked).toEqual([2, 2, 2, 1]);
  });

  it.each([...variants, { track: unshaped, mode: 'lanes' }])(
    'has a podium that covers no cell: %j',
    (options) => {
      const { circuit } = trackMap(positionOf(options, { Ann: { at: 0 } }).options, en);
      const { left, top, width, height } = podiumPlot(circuit);
      const margin = circuit.unit / 2;
      const isCovered = ({ x, y }) =>
        x > left - margin && x < left + width + margin && y > top - margin && y < top + height + margin;
      expect([...circuit.sites, ...circuit.signs].filter(isCovered)).toEqual([]);
    },
  );

  it('says in its alt text where each car is', () => {
    const cars = { Ann: { at: 39, status: 'crashed' }, Bob: { at: 42, lane: 1 } };
    expect(board(stillScene(positionOf({ track: 'meadow', mode: 'lanes' }, cars)), en).alt).toContain(
      '1. [B] Bob: lap 2, cell 12, lane 1. 2. [A] Ann: lap 2, cell 9, crashed.',
    );
  });

  it('puts no car on a cell before it has crossed the line, and leaves the table to the command line', () => {
    const scene = stillScene(positionOf({}, { Ann: { at: -1 }, Bob: { at: -2 } }));
    expect(board(scene, en).alt).toContain('1. [A] Ann: lap 1, grid 1. 2. [B] Bob: lap 1, grid 2.');
    const table = ['Ann', '1/3', 'grid 1', 'Bob', 'grid 2'];
    expect(textsOf(boardWithTable(scene, en))).toEqual(expect.arrayContaining(table));
    expect(textsOf(board(scene, en)).filter((text) => table.includes(text))).toEqual([]);
  });

  it('heads the track with the cars in race order, whatever lap they are on', () => {
    const cars = { Ann: { at: 20 }, Bob: { at: 33 }, Cid: { at: 25 } };
    const marks = linesOf(board(stillScene(positionOf({}, cars)), en)).filter(
      ({ text, y }) => y < 60 && text.length === 1,
    );
    expect(marks.sort((a, b) => a.left - b.left).map(({ text }) => text)).toEqual(['B', 'C', 'A']);
  });

  it('calls a car by its mark if the font cannot write its name', () => {
    expect(textsOf(boardWithTable(stillScene(positionOf({}, { 山田太郎: { at: 3 } })), ru))).toContain(
      'Машина A',
    );
  });

  it('writes no question marks for a car, a team or a track, and nor does the chart', () => {
    const teams = { 山田: ['山田 1', '山田 2'], '🏁': ['🏁 1', '🏁 2'] };
    const cars = Object.fromEntries(
      Object.values(teams)
        .flat()
        .map((name, at) => [name, { at }]),
    );
    const scene = stillScene(positionOf({ teams, track: { name: '鈴鹿', length: 30 } }, cars));
    for (const texts of [textsOf(boardWithTable(scene, en)), textsOf(chart([scene], en))]) {
      expect(texts.filter((text) => text.startsWith('Car '))).toHaveLength(4);
      expect(texts.join()).not.toContain('?');
    }
  });
});

describe('a car’s mark', () => {
  const marksOf = (names) => {
    const liveryOf = liveriesOf(positionOf({}, Object.fromEntries(names.map((name, at) => [name, { at }]))));
    return names.map((name) => liveryOf(name).mark);
  };

  it('is its initial, or failing that a letter that looks like no other car’s', () => {
    expect(marksOf(['Ann', 'Abe', 'Bob', 'Алиса'])).toEqual(['A', 'E', 'B', 'Л']);
  });

  it('is a letter of its own, whatever the names', () => {
    const marks = marksOf(oddNames);
    expect(new Set(marks).size).toBe(12);
    expect(marks.join('')).toMatch(/^\p{Lu}{12}$/u);
  });
});

it('the lap chart follows each car from the grid to the flag', () => {
  const [pole] = sprint[0].before.toMove;
  const { place } = sprint.at(-1).after.cars.find(({ seat }) => seat === pole);
  expect(chart(sprint, en).alt).toContain(`${pole}: from place 1 to place ${place}.`);
});

describe.each(inBothLanguages)('in %s', (_, say) => {
  const longest = oddNames.map((_, index) => `${'Щ'.repeat(30)}${index + 10}`);
  const teams = { ['Ж'.repeat(32)]: longest.slice(0, 2), '🏁': longest.slice(2, 4) };
  const teamCars = Object.fromEntries(longest.slice(0, 4).map((name, at) => [name, { at }]));
  const longTrack = {
    name: 'W'.repeat(40),
    length: 200,
    sectors: { 199: 'shortcut' },
    corners: [{ at: 0, arrows: 6 }],
  };

  it.each(
    Object.entries({
      'odd names': () => [boardWithTable(pileUp(), say), chart([pileUp()], say)],
      'long names': () => [boardWithTable(pileUp(longest), say), chart([pileUp(longest)], say)],
      'teams on the longest track': () =>
        [{ mode: 'simulator' }, { energy: true }].map((options) =>
          boardWithTable(
            stillScene(positionOf({ ...options, teams, laps: 10, track: longTrack }, teamCars)),
            say,
          ),
        ),
      'a whole race': () => [chart(sprint, say), ...sprint.map((scene) => boardWithTable(scene, say))],
      'every track': () => tour.map((scene) => boardWithTable(scene, say)),
    }),
  )('%s: lettering is in the font, inside the picture and legible, and alt text fits', (_, pictures) => {
    for (const picture of pictures()) {
      const faulty = linesOf(picture).filter(
        ({ text, size, left, right, y }) =>
          drawable(text) !== text ||
          size < (text.length > 1 ? 23 : 16) ||
          left < 0 ||
          right > picture.width ||
          y > picture.height,
      );
      expect(faulty).toEqual([]);
      expect(picture.alt).toMatch(/^.{20,1024}$/);
    }
  });
});
