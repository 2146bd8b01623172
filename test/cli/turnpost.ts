import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';
import { scratchFolder } from '../support/scratch.js';

export const main = resolve('dist/cli/main.js');
export const exampleOf = (game: string) => resolve(`assets/examples/${game}.yaml`);

/** An empty folder in which to run the real command. */
export function workspace() {
  const { folder, remove } = scratchFolder();
  afterAll(remove);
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
