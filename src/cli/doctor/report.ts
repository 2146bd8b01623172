import { lineFor } from '../exit.js';

type Mark = 'ok' | 'FAILED' | 'skipped' | 'note';

/** The doctor's findings, a line for each. */
export class Report {
  hasFailure = false;

  constructor(private readonly print: (line: string) => void) {}

  line(mark: Mark, what: string, text: string): void {
    if (mark === 'FAILED') this.hasFailure = true;
    this.print(`${mark.padEnd(8)}${what}: ${text}`);
  }

  /** Gives what `work` gave, which `describe` words, or nothing if it failed. */
  async find<Value>(
    what: string,
    work: () => Value | Promise<Value>,
    describe: (value: Value) => string,
  ): Promise<Value | undefined> {
    try {
      const value = await work();
      this.line('ok', what, describe(value));
      return value;
    } catch (error) {
      this.line('FAILED', what, lineFor(error));
      return undefined;
    }
  }

  /** Whether `work` passed. It gives the words for its line. */
  async check(what: string, work: () => string | Promise<string>): Promise<boolean> {
    return (await this.find(what, work, String)) !== undefined;
  }
}
