import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runChaos } from './chaos.js';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    bot: { type: 'string' },
    json: { type: 'boolean' },
  },
});
if (!/^\d+$/.test(values.kills)) {
  console.error('Usage: npm run -s chaos -- [--kills N] [--seed S] [--bot OTHER/dist/cli/main.js] [--json]');
  process.exit(2);
}

const kills = Number(values.kills);
const { orders, dropped, verified, findings, events, faults, matches, spoiled, searches } = await runChaos({
  kills,
  seed: values.seed,
  main: values.bot && resolve(values.bot),
  onKill: (count) => count % 10 === 0 && console.error(`Killed ${count} of ${kills}`),
});

const troubles = [
  ...Object.entries(findings).flatMap(([kind, lines]) => lines.map((line) => `${kind}: ${line}`)),
  ...faults,
];
for (const trouble of troubles) console.error(trouble);
console.error(`${matches} games, ${spoiled} requests spoiled, ${searches} searches for a post in doubt`);

const counts = Object.fromEntries(Object.entries(findings).map(([kind, lines]) => [kind, lines.length]));
console.log(
  JSON.stringify(
    { kills, orders, dropped, ...counts, verified, ...events },
    null,
    values.json ? undefined : 2,
  ),
);
process.exitCode = troubles.length > 0 ? 1 : 0;
