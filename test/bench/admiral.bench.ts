import { computer, match, playOut, type Player } from '../star-wars/computer/duel.js';
import { randomPlayer, scripts } from '../star-wars/computer/opponents.js';
import { rounded } from './statistics.js';

const games = 200;
const opponents = { random: randomPlayer, ...scripts };

/** Three fleets of 200 ships, each of which can reach and hit every cell. */
const largestGame = {
  size: 20,
  budget: 1_000_000,
  turnLimit: 4,
  classes: { cruiser: { speed: 20, range: 20, salvo: 50, shields: 100, fuel: 1 } },
};

/** Shares of classic two-player games won, with the seats alternated. A draw is not a win. */
export function run() {
  const hard = timed(computer('hard'));
  const hardResults = against(opponents, hard.player);
  const largest = timed(computer('hard'));
  playOut(Array(3).fill(largest.player), 'largest', largestGame);

  return {
    overRandom: hardResults.random.won,
    overScripted: Math.min(...Object.keys(scripts).map((name) => hardResults[name].won)),
    msPerTurn: rounded(hard.times.reduce((sum, ms) => sum + ms) / hard.times.length),
    slowestMsInLargestGame: rounded(Math.max(...largest.times)),
    games,
    hard: { ...hardResults, ...against({ easy: computer('easy') }, computer('hard')) },
    easy: against(opponents, computer('easy')),
  };
}

function against(others: Record<string, Player>, player: Player) {
  return Object.fromEntries(
    Object.entries(others).map(([name, other]) => [name, match(player, other, games, `admiral:${name}`)]),
  );
}

/** Keeps the processor time of each order, in milliseconds. */
function timed(untimed: Player) {
  const times: number[] = [];
  const player: Player = (...asked) => {
    const start = process.cpuUsage();
    const order = untimed(...asked);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    return order;
  };
  return { player, times };
}
