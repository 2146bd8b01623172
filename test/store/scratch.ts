import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path for a database, in a folder that goes when the test ends. */
export function scratchFile(): string {
  const folder = mkdtempSync(join(tmpdir(), 'turnpost-store-'));
  onTestFinished(() => {
    rmSync(folder, { recursive: true, force: true });
  });
  return join(folder, 'turnpost.db');
}
