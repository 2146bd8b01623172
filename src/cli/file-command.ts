// What the commands that work on files share: their options, reading and writing, and reporting a fault.
import { createReadStream, writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Command, Option } from 'commander';
import { accept, refuse } from '../engine/outcome.js';
import {
  languages,
  phrase,
  type Language,
  type Phrase,
  type PlainKey,
  type Say,
} from '../language/phrase.js';
import { faultOf, halt, type Checked } from '../records/fault.js';
import { largestRecord } from '../records/record.js';

export interface FileOptions {
  readonly language: Language;
}

/** A command that works on people's files, and answers in their language. */
export function fileCommand(name: string, description: string): Command {
  const language = new Option('-l, --language <language>', 'of the text and pictures');
  return new Command(name).description(description).addOption(language.choices(languages).default('en'));
}

/** Turns any failure in one file's work into a fault, so that the next file is still read. */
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

const causes: Readonly<Record<string, PlainKey>> = {
  EACCES: 'record-no-permission',
  EISDIR: 'record-is-folder',
  ENOENT: 'record-not-found',
  ENOSPC: 'record-disk-full',
  ENOTDIR: 'record-not-found',
  EPERM: 'record-no-permission',
  EROFS: 'record-no-permission',
};

export async function readInput(file: string): Promise<Uint8Array> {
  try {
    // `end` is inclusive: one byte past the limit shows that a file is too large, without reading the rest.
    return await buffer(createReadStream(file, { end: largestRecord }));
  } catch (error) {
    return halt(refuse('record-unreadable', { cause: fileProblem(error) }));
  }
}

/** Saves a picture that was made from `input`. A slip on the command line must not cost anyone a record. */
export function writePicture(file: string, bytes: Uint8Array, input: string): void {
  if (/\.(ya?ml|json)$/i.test(file) || resolve(file) === resolve(input)) {
    halt(refuse('record-not-overwritten', { file }));
  }
  try {
    writeFileSync(file, bytes);
  } catch (error) {
    halt(refuse('record-unwritable', { file, cause: fileProblem(error) }));
  }
}

/** A file in the working folder, named after `input`. */
export function namedAfter(input: string, extension: string): string {
  return `${parse(input).name}.${extension}`;
}

function fileProblem(error: unknown): Phrase | string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const cause = causes[code];
  return cause === undefined ? message : phrase(cause);
}
