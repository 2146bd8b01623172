import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { refuse } from '../engine/outcome.js';
import { phrase, type Phrase, type PlainKey } from '../language/phrase.js';
import { fileLimits } from '../records/document.js';
import { halt } from '../records/fault.js';

const causes: Readonly<Record<string, PlainKey>> = {
  EACCES: 'record-no-permission',
  EISDIR: 'record-is-folder',
  ENOENT: 'record-not-found',
  ENOSPC: 'record-disk-full',
  ENOTDIR: 'record-not-found',
  EPERM: 'record-no-permission',
  EROFS: 'record-no-permission',
};

// One byte past the limit shows that a file is too large, without reading the rest.
const scratch = Buffer.allocUnsafe(fileLimits.bytes + 1);

export function readInput(file: string): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    let length = 0;
    for (let more = 1; more > 0 && length < scratch.length; length += more) {
      more = readSync(descriptor, scratch, length, scratch.length - length, null);
    }
    return Buffer.from(scratch.subarray(0, length));
  } catch (error) {
    return halt(refuse('record-unreadable', { cause: fileProblem(error) }));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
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
