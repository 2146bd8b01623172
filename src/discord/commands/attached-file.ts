import type { Attachment } from 'discord.js';
import type { GameDefinition } from '../../engine/game.js';
import type { Terms } from '../../engine/lobby.js';
import { refuse, type Outcome } from '../../engine/outcome.js';
import type { Jobs } from '../../jobs/jobs.js';
import { fileLimits } from '../../records/document.js';
import { termOf } from '../../table/lobby/terms.js';

const longestDownload = 20_000;

/** Puts a host's file, such as a track, into a new game's terms. A refusal names the line at fault. */
export async function withAttachedFile(
  jobs: Jobs,
  game: GameDefinition,
  terms: Terms,
  file: Attachment,
): Promise<Outcome<Terms>> {
  const { lobby, title } = game;
  const setting = lobby.fileSetting;
  if (setting === undefined) return refuse('bot-takes-no-file', { game: title });
  const label = lobby.settings.find(({ name }) => name === setting)?.label ?? setting;
  if (termOf(terms, setting) !== undefined) return refuse('bot-file-and-rule', { rule: label });
  if (file.size > fileLimits.bytes)
    return refuse('record-too-large', { megabytes: fileLimits.bytes / 2 ** 20 });
  const without = lobby.check(terms);
  if (!without.ok) return without;
  const bytes = await download(file.url);
  if (!bytes) return refuse('bot-no-download');

  const read = await jobs.readTermsFile({ game: game.name, terms, setting, bytes });
  return read.ok ? read : refuse('bot-bad-file', { file: file.name, reason: read.reason });
}

async function download(url: string): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(longestDownload) });
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
