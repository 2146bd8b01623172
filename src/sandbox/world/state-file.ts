import * as fs from 'node:fs';
import { join } from 'node:path';
import type { Attachment } from './model.js';
import type { Change, World } from './world.js';

/**
 * Loads the world from `path`, then appends each change as a line of JSON, so that a kill loses nothing.
 * Files are kept in a folder beside it.
 */
export function keepInFile(world: World, path: string): void {
  const folder = `${path}.files`;
  fs.mkdirSync(folder, { recursive: true });
  if (fs.existsSync(path)) load(world, path, folder);
  compact(world, path, folder);
  world.events.on('change', (change?: Change) => {
    if (change?.kind === 'message') saveFiles(change.message.attachments, folder);
    if (change) fs.appendFileSync(path, lineOf(change));
  });
}

function load(world: World, path: string, folder: string): void {
  const withBytes = (file: Attachment): Attachment => {
    const stored = join(folder, file.id);
    return { ...file, bytes: fs.existsSync(stored) ? fs.readFileSync(stored) : Buffer.alloc(0) };
  };
  // What follows the last line break is empty, or was cut short by a kill.
  for (const [index, line] of fs.readFileSync(path, 'utf8').split('\n').slice(0, -1).entries()) {
    try {
      world.apply(JSON.parse(line) as Change);
    } catch (cause) {
      throw new Error(`Line ${index + 1} of ${path} is damaged. Delete the file to start afresh.`, { cause });
    }
  }
  for (const message of world.messages.values()) {
    const attachments = message.attachments.map(withBytes);
    world.apply({ kind: 'message', message: { ...message, attachments } });
  }
}

function compact(world: World, path: string, folder: string): void {
  fs.writeFileSync(`${path}.new`, world.snapshot().map(lineOf).join(''));
  fs.renameSync(`${path}.new`, path);
  for (const id of fs.readdirSync(folder)) if (!world.files.has(id)) fs.rmSync(join(folder, id));
}

function saveFiles(files: readonly Attachment[], folder: string): void {
  for (const { id, bytes } of files) {
    if (!fs.existsSync(join(folder, id))) fs.writeFileSync(join(folder, id), bytes);
  }
}

function lineOf(change: Change): string {
  if (!('message' in change)) return `${JSON.stringify(change)}\n`;
  const attachments = change.message.attachments.map((file) => ({ ...file, bytes: undefined }));
  return `${JSON.stringify({ ...change, message: { ...change.message, attachments } })}\n`;
}
