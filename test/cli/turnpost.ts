import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const main = resolve('dist/cli/main.js');
export const exampleOf = (game: string) => resolve(`assets/examples/${game}.yaml`);

/** An empty folder in which to run the real command. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'turnpost-cli-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    load: (file: string) => readFileSync(resolve(folder, file)),
    save(file: string, content: string | Buffer) {
      writeFileSync(join(folder, file), content);
      return file;
    },
    turnpost(args: string[], env = {}) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], {
        cwd: folder,
        env: { ...process.env, ...env },
        encoding: 'utf8',
        maxBuffer: Infinity,
      });
      return { status, stdout, stderr };
    },
  };
}
