// The built `turnpost` command as a child process. Nothing here needs a running test, so benchmarks can use it.
import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Sandbox } from '../../src/sandbox/server.js';
import { scratchFolder } from './scratch.js';
import { patienceMs } from './until.js';

const builtMain = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

interface Launch {
  /** Settings. An empty one is left to the folder's .env, or to its default. */
  env?: Record<string, string>;
  /** A line of `sh` that runs first in the same process, such as a `ulimit` or a redirection. */
  prelude?: string;
}

export interface Exit {
  status: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
}

/** A temporary working folder, with its data folder inside. Whatever runs in it talks only to `sandbox`. */
export class Installation {
  readonly #scratch = scratchFolder();
  readonly folder = this.#scratch.folder;
  readonly data = join(this.folder, 'data');
  readonly database = join(this.data, 'turnpost.db');
  readonly #running = new Set<Running>();

  constructor(
    private readonly sandbox: Pick<Sandbox, 'apiUrl' | 'token'>,
    private readonly main = builtMain,
  ) {}

  launch(args: string[], { env = {}, prelude }: Launch = {}): Running {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(DISCORD|TURNPOST)_/.test(name));
    const command = [process.execPath, this.main, ...args];
    const [program, ...rest] = prelude ? ['sh', '-c', `${prelude}; exec "$@"`, 'sh', ...command] : command;
    const { token, apiUrl } = this.sandbox;
    const running = new Running(
      spawn(program, rest, {
        cwd: this.folder,
        env: { ...Object.fromEntries(inherited), DISCORD_TOKEN: token, ...env, DISCORD_API_URL: apiUrl },
        stdio: ['ignore', 'pipe', 'pipe'],
      }),
    );
    this.#running.add(running);
    void running.ended.then(() => this.#running.delete(running));
    return running;
  }

  /** Runs a command to its end. */
  run(args: string[], launch?: Launch): Promise<Exit> {
    return this.launch(args, launch).ended;
  }

  /** `turnpost start`, once it has said that it is running. */
  async start(launch?: Launch): Promise<Running> {
    const bot = this.launch(['start'], launch);
    await bot.address();
    return bot;
  }

  /** Kills whatever still runs here, and deletes the folder. */
  async remove(): Promise<void> {
    await Promise.all([...this.#running].map((running) => running.stop('SIGKILL')));
    this.#scratch.remove();
  }
}

export class Running {
  stdout = '';
  stderr = '';
  readonly ended: Promise<Exit>;

  constructor(readonly child: ChildProcess) {
    for (const name of ['stdout', 'stderr'] as const)
      child[name].setEncoding('utf8').on('data', (text) => (this[name] += text));
    this.ended = new Promise((resolve) =>
      child.on('close', (status, signal) =>
        resolve({ status, signal, stdout: this.stdout, stderr: this.stderr }),
      ),
    );
  }

  /** What `turnpost start` prints when it is ready: the invite link, or the sandbox's page. */
  address(): Promise<string> {
    return this.prints('stdout', /https?:\S+(?=\n)/);
  }

  /** The first match in one of the process's streams, as soon as there is one. */
  prints(stream: 'stdout' | 'stderr', pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new Error(`Turnpost did not print ${pattern}:\n${this.stderr}`));
      const look = () => {
        const match = pattern.exec(this[stream]);
        if (match) resolve(match[0]);
      };
      this.child[stream].on('data', look);
      look();
      void this.ended.then(giveUp);
      setTimeout(giveUp, patienceMs).unref();
    });
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Exit> {
    this.child.kill(signal);
    return this.ended;
  }
}
