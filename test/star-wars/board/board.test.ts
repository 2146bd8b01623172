import { describe, expect, it } from 'vitest';
import { stillScene } from '../../../src/engine/post.js';
import { board, boardWithTable } from '../../../src/games/star-wars/board/board.js';
import { chart } from '../../../src/games/star-wars/board/chart.js';
import { preview } from '../../../src/games/star-wars/board/preview.js';
import { stepFrom } from '../../../src/games/star-wars/rules/cells.js';
import { drawable } from '../../../src/picture/lettering.js';
import type { Picture } from '../../../src/picture/picture.js';
import { loadRenderer } from '../../../src/picture/renderer.js';
import { decode, linesOf } from '../../picture/images.js';
import { collisionsIn, labelsOf } from '../../picture/labels.js';
import { renderers } from '../../picture/renderers.js';
import { en, inBothLanguages, ru } from '../helpers.js';
import { randomGame } from '../random-game.js';
import { computerBattle, crowdedBattle, largestBattle, orderOf, play, positionOf, setUp } from './scenes.js';

const oddNames = ['Ж'.repeat(32), '🚀 <b>*𝓐𝓷𝓷*</b> @everyone', '山田太郎'];
const battle = crowdedBattle();
const duel = positionOf([
  ['Ann', 'ST1 D4, CR1 E5 6'],
  ['Bob', 'CR1 H9, FT1 G7'],
]);
const kill = play(duel, orderOf('CR1 F6 G7'), orderOf(''));
const armada = computerBattle({ size: 20, budget: 5000 }, 5);
const textsOf = (picture: Picture) => linesOf(picture).map(({ text }) => text);

describe.each(renderers)('drawn by $name', (renderer) => {
  it('a crowded battle and an armada are square PNGs of at most 150 KB', async () => {
    for (const scene of [battle, armada.at(-1)]) {
      const picture = board(scene, ru);
      const png = await renderer.png(picture);
      expect(await decode(png)).toMatchObject({ width: picture.width, height: picture.width });
      expect(png.length).toBeLessThan(150_000);
    }
  });

  it('secret previews leave no trace in the public board that follows them', async () => {
    const publicBoard = board(stillScene(battle.before), en);
    const untouched = await loadRenderer(renderer.name).png(publicBoard);

    const used = loadRenderer(renderer.name);
    const secrets = [...battle.orders].map(([seat, order]) => preview(battle.before, seat, order, en));
    await Promise.all(secrets.map((secret) => used.png(secret)));
    const after = await Promise.all(secrets.map(() => used.png(publicBoard)));
    expect(after.map((png) => png.equals(untouched))).toEqual([true, true, true]);
  });

  it('a game does not inherit the backdrop of another that differs from it', async () => {
    const seats = ['Ann', 'Bob'];
    const used = loadRenderer(renderer.name);
    for (const [written, say] of [
      [{}, en],
      [{}, ru],
      [{ colours: ['blue', 'red'] }, en],
      [{ zones: ['A1:B2', 'C3:D4'] }, en],
      [{ zones: ['A1:B2', 'C3:D4'], size: 12 }, en],
    ]) {
      const picture = board(stillScene(setUp(seats, written)), say);
      const afresh = {
        ...picture,
        backdrop: { ...picture.backdrop, key: JSON.stringify([written, say.language]) },
      };
      expect((await used.png(picture)).equals(await renderer.png(afresh))).toBe(true);
    }
  });
});

describe('the board', () => {
  const shipsOf = (scene) => scene.after.fleets.flatMap(({ ships }) => ships);
  /** All but the tags for hits and repairs, which the post gives too. */
  const mainLabels = (scene, say = en) =>
    labelsOf(board(scene, say)).filter(({ text }) => !/^[-+]/.test(text));

  it.each(
    Object.entries({
      classic: computerBattle({}, 5),
      skirmish: computerBattle({ size: 12, budget: 1200 }, 5),
      crowded: [battle],
    }),
  )('of a %s battle has ids, shields and coordinates 9 px high, and none covers another', (_, scenes) => {
    for (const labels of scenes.flatMap((scene) => [mainLabels(scene), mainLabels(scene, ru)])) {
      expect(labels.filter(({ least }) => least < 9)).toEqual([]);
      expect(collisionsIn(labels)).toEqual([]);
    }
  });

  it('of an armada makes smaller only the ships that are hemmed in above and below', () => {
    for (const scene of armada) {
      const cells = new Set(
        scene.events.flatMap(({ at }) => at ?? []).concat(shipsOf(scene).map(({ at }) => at)),
      );
      const isClosed = (cell) => cell === undefined || cells.has(cell);
      const hemmedIn = [...cells].filter((at) =>
        [-1, 1].every((north) => isClosed(stepFrom(at, 0, north, 20))),
      );
      const labels = mainLabels(scene);
      expect(labels.filter(({ least }) => least < 9).length).toBeLessThanOrEqual(2 * hemmedIn.length);
      expect(labels.filter(({ least }) => least < 7)).toEqual([]);
      expect(collisionsIn(labels)).toEqual([]);
    }
  });

  it('tags both the repair and the hits of one ship, and no wreck', () => {
    const scene = play(
      positionOf([
        ['Ann', 'CR1 E5 4, FT1 G5'],
        ['Bob', 'ST1 E8'],
      ]),
      orderOf('', { repairs: [{ ship: 'CR1', units: 2 }] }),
      orderOf('ST1 - E5 E5 E5 G5'),
    );
    const tags = labelsOf(board(scene, en)).filter(({ text }) => /^[-+]/.test(text));
    expect(tags.map(({ text }) => text)).toEqual(['+2', '-3']);
    expect(collisionsIn(tags)).toEqual([]);
  });

  it('gives the id and shields of ships that share a cell', () => {
    const shared = positionOf(
      [
        ['Ann', 'CR1 E5 6, FT2 E5'],
        ['Bob', 'CR3 E5 7'],
      ],
      { size: 12 },
    );
    const coordinates = 24;
    const texts = textsOf(board(stillScene(shared), en)).slice(coordinates);
    expect(texts.toSorted()).toEqual(['6', '7', 'CR1', 'CR3', 'FT2', '×3']);
  });

  it('has a table only where it stands alone, and there names every ship and wreck', () => {
    expect(textsOf(board(battle, en))).not.toContain('Reserve');
    const texts = textsOf(boardWithTable(battle, en));
    expect(texts).toEqual(expect.arrayContaining(['Turn 7', 'Reserve', 'Ann', '1,007']));
    const ships = battle.before.fleets.flatMap((fleet) => fleet.ships.map(({ id }) => id));
    const [built, alsoListed] = [['FT12', 'CR5'], ['CR1']];
    const named = texts.filter((text) => /^(ST|CR|FT)\d+$/.test(text));
    expect(named.toSorted()).toEqual([...ships, ...built, ...alsoListed].toSorted());
  });

  it('calls a fleet by its colour if the font cannot write its name', () => {
    expect(textsOf(boardWithTable(crowdedBattle(oddNames), ru))).toContain('Зелёный флот');
  });

  it('says in its alt text where each ship is, and who lost what', () => {
    expect(board(kill, en).alt).toBe(
      'Turn 7. Star Wars. A board of 16 by 16 cells. ● Ann: ST1 D4, CR1 F6. ■ Bob: CR1 H9. ' +
        '■ Bob loses FT1 G7. Missiles at G7.',
    );
  });
});

it('the chart follows what each fleet is worth', () => {
  expect(chart([kill], en).alt).toContain('Bob: 300 at the start, 300 at most, 200 at the end.');
});

describe.each(inBothLanguages)('in %s', (_, say) => {
  const odd = crowdedBattle(oddNames, { size: 20 });
  const games = [1, 2, 3, 5].map((seed) => randomGame(seed).scenes);

  it.each(
    Object.entries({
      'set-up': [board(stillScene(setUp(oddNames, { size: 20 })), say)],
      'a battle of odd names': [boardWithTable(odd, say), chart([odd], say)],
      previews: [...odd.orders].flatMap(([seat, order]) =>
        ['', 'move FT1', 'fire ST1'].map((focus) => preview(odd.before, seat, order, say, focus)),
      ),
      'the largest battle': [boardWithTable(largestBattle(oddNames), say)],
      'random games': games.flatMap((scenes) => [
        chart(scenes, say),
        ...scenes.map((scene) => board(scene, say)),
      ]),
    }),
  )(
    '%s: all lettering is in the font, inside the picture and large enough, and alt text fits',
    (_, pictures) => {
      for (const picture of pictures) {
        const faulty = linesOf(picture).filter(
          ({ text, size, left, right, y }) =>
            drawable(text) !== text || size < 14 || left < 0 || right > picture.width || y > picture.height,
        );
        expect(faulty).toEqual([]);
        expect(picture.alt).toMatch(/^.{20,1024}$/);
      }
    },
  );
});
