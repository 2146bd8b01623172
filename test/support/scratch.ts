import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path for a file, in a folder that goes when the test ends. */
export function scratchFile(name = 'turnpost.db'): string {
  const folder = mkdtempSync(join(tmpdir(), 'turnpost-'));
  onTestFinished(() => {
    rmSync(folder, { recursive: true, force: true });
  });
  return join(folder, name);
}
