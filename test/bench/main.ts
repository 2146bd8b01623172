import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';

// Each NAME.bench.ts beside this file exports `run`, which returns its figures.
const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const { positionals, values } = parseArgs({ allowPositionals: true, options: { json: { type: 'boolean' } } });
const [name, ...rest] = positionals;

if (!names.includes(name)) {
  console.error(`Usage: npm run -s bench -- ${names.join('|')} [ARGUMENT...] [--json]`);
  process.exit(2);
}

// Unlike a signal's own ending, this lets a benchmark stop its bot and delete its folder.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
// A benchmark waits for longer than a test does.
process.env.TURNPOST_TEST_PATIENCE_MS ??= '900000';
const { run } = await import(`./${name}.bench.ts`);
const figures = await run(...rest);
console.log(JSON.stringify(figures, null, values.json ? undefined : 2));
