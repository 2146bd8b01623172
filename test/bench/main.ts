import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';

// Each NAME.bench.ts beside this file exports `run`, which returns its figures.
const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const { positionals, values } = parseArgs({ allowPositionals: true, options: { json: { type: 'boolean' } } });
const [name] = positionals;

if (!names.includes(name)) {
  console.error(`Usage: npm run -s bench -- ${names.join('|')} [--json]`);
  process.exit(2);
}

const { run } = await import(`./${name}.bench.ts`);
const figures = await run();
console.log(JSON.stringify(figures, null, values.json ? undefined : 2));
