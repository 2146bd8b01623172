import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { closest } from 'fastest-levenshtein';
import { decodeText } from '../language/decode.js';
import { causeOf, Complaint } from './complaint.js';

export interface Written {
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
    const [entry] = Object.entries(parse(line));
    if (!entry) throw new Complaint(`${source}: write a setting as NAME=value, or begin a comment with #.`);

    const name = entry[0].toUpperCase();
    const value = entry[1].trim().replace(/^[“„«‘](.*)[”“»’]$/, '$1');
    const earlier = settings.get(name);
    if (names.includes(name)) {
      if (earlier?.value && value !== '' && earlier.value !== value)
        throw new Complaint(`${source}: ${name} is also set at ${earlier.source}. Keep one of them.`);
      if (value !== '') settings.set(name, { value, source });
    } else if (/^(TURNPOST|DISCORD)|TOKEN$/.test(name)) {
      throw new Complaint(`${source}: there is no such setting. Did you mean ${closest(name, names)}?`);
    }
  }
  return settings;
}

function linesOf(file: string): string[] {
  try {
    return existsSync(file) ? decodeText(readFileSync(file)).split('\n') : [];
  } catch (error) {
    throw new Complaint(`${file} cannot be read: ${causeOf(error)}`);
  }
}
