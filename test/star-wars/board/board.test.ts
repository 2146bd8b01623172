import { describe, expect, it } from 'vitest';
import { stillScene } from '../../../src/engine/post.js';
import { board, preview } from '../../../src/games/star-wars/board/board.js';
import { chart } from '../../../src/games/star-wars/board/chart.js';
import { drawable } from '../../../src/picture/lettering.js';
import type { Picture } from '../../../src/picture/picture.js';
import { loadRenderer } from '../../../src/picture/renderer.js';
import { decode, linesOf } from '../../picture/images.js';
import { renderers } from '../../picture/renderers.js';
import { en, inBothLanguages, ru } from '../helpers.js';
import { randomGame } from '../random-game.js';
import { crowdedBattle, largestBattle, orderOf, play, positionOf, setUp } from './scenes.js';

const oddNames = ['Ж'.repeat(32), '🚀 <b>*𝓐𝓷𝓷*</b> @everyone', '山田太郎'];
const battle = crowdedBattle();
const duel = positionOf([
  ['Ann', 'ST1 D4, CR1 E5 6'],
  ['Bob', 'CR1 H9, FT1 G7'],
]);
const kill = play(duel, orderOf('CR1 F6 G7'), orderOf(''));
const textsOf = (picture: Picture) => linesOf(picture).map(({ text }) => text);

describe.each(renderers)('drawn by $name', (renderer) => {
  it('a crowded battle is a PNG of at most 400 KB', async () => {
    const picture = board(battle, en);
    const png = await renderer.png(picture);
    expect(await decode(png)).toMatchObject({ width: picture.width, height: picture.height });
    expect(png.length).toBeLessThan(400_000);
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
  it('names the cells on all four edges', () => {
    const texts = textsOf(board(stillScene(setUp(['Ann', 'Bob'], { size: 20 })), en));
    for (const name of ['A', 'T', '1', '20']) expect(texts.filter((text) => text === name)).toHaveLength(2);
  });

  it('names every ship and wreck, those on a shared cell too', () => {
    const ships = battle.before.fleets.flatMap((fleet) => fleet.ships.map(({ id }) => id));
    const named = textsOf(board(battle, en)).filter((text) => /^(ST|CR|FT)\d+$/.test(text));
    const [built, alsoListed] = [['FT12', 'CR5'], ['CR1']];
    expect(named.toSorted()).toEqual([...ships, ...built, ...alsoListed].toSorted());
  });

  it('calls a fleet by its colour if the font cannot write its name', () => {
    expect(textsOf(board(crowdedBattle(oddNames), ru))).toContain('Зелёный флот');
  });

  it('says in its alt text where each ship is, and who lost what', () => {
    expect(board(kill, en).alt).toBe(
      'Turn 7. Star Wars. A board of 16 by 16 cells. ● Ann: ST1 D4, CR1 F6. ■ Bob: CR1 H9. ' +
        '■ Bob loses FT1 G7. Missiles at G7.',
    );
  });
});

it('a preview shows the order and what it leaves in the purse, and lets no missile land', () => {
  const picture = preview(duel, 'Ann', orderOf('CR1 F6 G7'), en);
  expect(picture.alt).toContain('● Ann: ST1 D4, CR1 F6. ■ Bob: CR1 H9, FT1 G7. Missiles at G7.');
  expect(textsOf(picture)).toEqual(expect.arrayContaining(['Secret: Ann', '1,235']));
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
      'a battle of odd names': [board(odd, say), chart([odd], say)],
      previews: [...odd.orders].map(([seat, order]) => preview(odd.before, seat, order, say)),
      'the largest battle': [board(largestBattle(oddNames), say)],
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
            drawable(text) !== text || size < 18 || left < 0 || right > picture.width || y > picture.height,
        );
        expect(faulty).toEqual([]);
        expect(picture.alt).toMatch(/^.{20,1024}$/);
      }
    },
  );
});
