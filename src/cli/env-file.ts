import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { closest, distance } from 'fastest-levenshtein';
import { decodeText } from '../language/decode.js';
import { causeOf, OperatorError } from './operator-error.js';

const quoteAtAnEnd = /^["'`“„«‘]|["'`”“»’]$/;

interface Written {
  readonly value: string;
  /** Where it was written, for a complaint. */
  readonly source: string;
}

/**
 * The settings in a .env file. dotenv passes over a line that it cannot read, and a lost token would start
 * the sandbox instead of the bot, so each line is read by itself. No complaint quotes a value.
 */
export function readEnvFile(file: string, names: readonly string[]): Map<string, Written> {
  const settings = new Map<string, Written>();
  for (const [index, line] of linesOf(file).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const source = `${file}, line ${index + 1}`;
    const [entry] = Object.entries(parse(line.replaceAll('\u00a0', ' ')));
    if (!entry)
      throw new OperatorError(`${source}: write a setting as NAME=value, or begin a comment with #.`);

    const name = entry[0].toUpperCase();
    const value = tidied(entry[1]);
    if (!names.includes(name)) refuseNearMiss(name, names, source);
    else if (value !== '') {
      if (quoteAtAnEnd.test(value))
        throw new OperatorError(`${source}: ${name} has a quotation mark with no pair.`);
      const earlier = settings.get(name);
      if (earlier && earlier.value !== value)
        throw new OperatorError(`${source}: ${name} is also set at ${earlier.source}. Keep one of them.`);
      settings.set(name, { value, source });
    }
  }
  return settings;
}

function linesOf(file: string): string[] {
  if (!existsSync(file) && existsSync(`${file}.txt`))
    throw new OperatorError(`Rename ${file}.txt to ${file}.`);
  try {
    return existsSync(file) ? decodeText(readFileSync(file)).split('\n') : [];
  } catch (error) {
    throw new OperatorError(
      `${file} cannot be read (${causeOf(error)}). Check that it is a file that you may read.`,
    );
  }
}

/** dotenv leaves a phone's quotation marks on, and takes the \n of "C:\new" for a line break. */
function tidied(value: string): string {
  const withBackslashes = value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return withBackslashes.replace(/^\s*[“„«‘](.*)[”“»’]\s*$/, '$1').trim();
}

/** Other programs' settings may share the file. */
function refuseNearMiss(name: string, names: readonly string[], source: string): void {
  const nearest = closest(name, names);
  if (/^(TURNPOST|DISCORD|(BOT_?)?TOKEN$)/.test(name) || distance(name, nearest) <= 2)
    throw new OperatorError(
      `${source}: there is no such setting. Did you mean ${nearest}? If not, delete the line.`,
    );
}
