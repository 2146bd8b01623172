import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A new temporary folder, which the caller removes. It needs no running test, so benchmarks can use it. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'turnpost-')));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** A path for a file, in a folder that goes when the test ends. */
export function scratchFile(name = 'turnpost.db'): string {
  const { folder, remove } = scratchFolder();
  onTestFinished(remove);
  return join(folder, name);
}
