import { Command, Option } from 'commander';
import { accept, refuse } from '../engine/outcome.js';
import { languages, type Language, type Say } from '../language/phrase.js';
import { faultOf, type Checked } from '../records/fault.js';

export interface FileOptions {
  readonly language: Language;
}

/** A command that works on people's files, and answers in their language. */
export function fileCommand(name: string, description: string): Command {
  const language = new Option('-l, --language <language>', 'of the text and pictures');
  return new Command(name).description(description).addOption(language.choices(languages).default('en'));
}

/** Does one file's work, which may halt. Whatever goes wrong, the next file still has its turn. */
export async function attempt(work: () => string | Promise<string>): Promise<Checked<string>> {
  try {
    return accept(await work());
  } catch (error) {
    process.exitCode = 1;
    return (
      faultOf(error) ??
      refuse('record-failed', { cause: error instanceof Error ? error.message : String(error) })
    );
  }
}

/** Prints the text for a file, or on standard error what is wrong with it. */
export function report(file: string, outcome: Checked<string>, say: Say): void {
  if (outcome.ok) process.stdout.write(`${outcome.value}\n`);
  else process.stderr.write(`${file}: ${say(outcome.reason)}\n`);
}
