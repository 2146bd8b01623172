import type { Command } from 'commander';
import type { GameDefinition } from '../engine/game.js';
import { endingText } from '../engine/post.js';
import type { Catalogues } from '../language/catalogue.js';
import type { Say } from '../language/phrase.js';
import { orHalt } from '../records/fault.js';
import { verify, type Verification } from '../records/verify.js';
import { attempt, fileCommand, readInput, report, type FileOptions } from './file-command.js';

interface Options extends FileOptions {
  readonly hash?: string;
}

export function verifyCommand(games: readonly GameDefinition[], catalogues: Catalogues): Command {
  return fileCommand('verify', "check a finished game's dice against the hash that was posted at its start")
    .argument('<file>', 'a game record with its seed')
    .option('--hash <hash>', "copied from the game's first post; by default the record's own commitment")
    .action(async (file: string, { hash, language }: Options) => {
      const say = catalogues[language];
      const outcome = await attempt(async () =>
        findings(orHalt(verify(await readInput(file), games, hash)), hash, say),
      );
      report(file, outcome, say);
    });
}

function findings(
  { rolls, start, undone, result }: Verification,
  hash: string | undefined,
  say: Say,
): string {
  return [
    say(hash === undefined ? 'record-fits-itself' : 'record-fits-hash'),
    ...(start === 'drawn' ? [say('record-lots-fit')] : []),
    ...(start === 'given' ? [say('record-start-given')] : []),
    say('record-rolls-fit', { rolls }),
    ...(undone.length > 0 ? [say('record-undone', { turns: undone })] : []),
    endingText(result, say),
  ].join('\n');
}
