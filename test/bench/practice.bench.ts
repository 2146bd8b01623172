import { countBy, range, uniq } from 'es-toolkit';
import { languages } from '../../src/language/phrase.js';
import { Learner, ways } from '../support/learner.js';
import { Club } from '../support/table.js';

const lessons = 7;

/**
 * Practice games played by following each lesson's example. A game's seed decides who has which side, where the
 * sparring partner sets up, what Suggest drafts and where "fire at" sends its missiles.
 */
export function run(games = '100') {
  // One club gives every game a seed of its own.
  const club = new Club();
  return languages.flatMap((language) =>
    ways.map((way) => {
      const played = range(Number(games)).map(() => {
        const learner = Learner.begin(club, language).followToTheEnd(way);
        const { followed, hasWon, game } = learner;
        const topics = uniq(followed.map((title) => title.split(': ')[1]));
        const orders = JSON.stringify(game.record.turns.map((turn) => turn.orders));
        return { hasWon, isWhole: topics.length === lessons, turns: followed.length, orders };
      });
      return {
        language,
        way,
        games: played.length,
        differentGames: uniq(played.map(({ orders }) => orders)).length,
        reachedEveryLesson: played.filter(({ isWhole }) => isWhole).length,
        won: played.filter(({ hasWon }) => hasWon).length,
        turnsWithSetUp: countBy(played, ({ turns }) => turns),
      };
    }),
  );
}
