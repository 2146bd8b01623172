import type { Command } from 'commander';
import type { GameDefinition } from '../engine/game.js';
import { refuse } from '../engine/outcome.js';
import { replayPictures } from '../engine/post.js';
import type { Catalogues } from '../language/catalogue.js';
import type { Say } from '../language/phrase.js';
import { adjudicate } from '../records/adjudicate.js';
import { halt, orHalt } from '../records/fault.js';
import { chosenRenderer } from './canvas.js';
import {
  attempt,
  fileCommand,
  namedAfter,
  readInput,
  report,
  writePicture,
  type FileOptions,
} from './file-command.js';

interface Options extends FileOptions {
  readonly output?: string;
}

export function replayCommand(games: readonly GameDefinition[], catalogues: Catalogues): Command {
  return fileCommand('replay', 'make an animated replay of a game')
    .argument('<file>', 'a game record')
    .option('-o, --output <file>', "where to save the GIF; by default the record's name with .gif")
    .action(async (file: string, { language, output = namedAfter(file, 'gif') }: Options) => {
      const say = catalogues[language];
      report(file, await attempt(() => saveReplay(file, output, games, say)), say);
    });
}

async function saveReplay(
  file: string,
  output: string,
  games: readonly GameDefinition[],
  say: Say,
): Promise<string> {
  const { game, turns } = orHalt(adjudicate(await readInput(file), games));
  if (turns.length === 0) halt(refuse('record-no-turns'));
  const { animate } = await import('../picture/animation.js');
  const gif = await animate(await chosenRenderer(), replayPictures(game, turns, say), {
    onProgress: progressIn(say),
  });
  writePicture(output, gif, file);
  return say('record-saved', { file: output });
}

/** A terminal's line is rewritten in place, while a log gets a line for every tenth frame. */
function progressIn(say: Say): (done: number, frames: number) => void {
  return (done, frames) => {
    const text = say('record-progress', { done, frames });
    if (process.stderr.isTTY && done < frames) process.stderr.write(`${text}\r`);
    else if (done === frames || done % 10 === 0) process.stderr.write(`${text}\n`);
  };
}
