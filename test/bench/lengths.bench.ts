import { mean, range } from 'es-toolkit';
import { turnsExpected } from '../../src/games/star-wars/lobby/length.js';
import { lobby } from '../../src/games/star-wars/lobby/lobby.js';
import { computer, opening, playOut } from '../star-wars/computer/duel.js';
import { median, rounded, share } from './statistics.js';

const gamesOfEachSize = 48;

const houseRules = [
  { turnLimit: 20 },
  { turnLimit: 50 },
  { turnLimit: 100 },
  { turnLimit: 0 },
  { size: 12 },
  { size: 12, turnLimit: 0 },
  { size: 20 },
  { budget: 800 },
  { budget: 5000 },
  { prices: { missile: 10 } },
  { prices: { fuel: 0 } },
];

/** The turns that battles last, beside the lobby's estimate. `bias` is the mean of their ratios. */
export function run() {
  const rows = [...lobby.presets.map(({ terms }) => terms), ...houseRules].map((terms) => {
    const [ofTwo, ofThree] = [2, 3].map((players) => lengthsOf(terms, players));
    const all = [...ofTwo, ...ofThree];
    return {
      terms,
      estimate: turnsExpected(opening(terms, 2).options),
      median: median(all),
      middleHalf: [share(all, 0.25), share(all, 0.75)],
      medianOfTwo: median(ofTwo),
      medianOfThree: median(ofThree),
    };
  });
  const ratios = rows.map((row) => row.estimate / row.median);
  const worstError = Math.max(...ratios.map((ratio) => Math.abs(ratio - 1)));
  return { games: 2 * gamesOfEachSize, bias: rounded(mean(ratios)), worstError: rounded(worstError), rows };
}

/** The easy computer spends freely and the hard one saves, so every way of seating the two is played equally often. */
function lengthsOf(terms: unknown, players: number) {
  return range(gamesOfEachSize).map((game) => {
    const seated = range(players).map((seat) => computer((game >> seat) % 2 ? 'easy' : 'hard'));
    return playOut(seated, `lengths:${game}`, terms).turn - 1;
  });
}
