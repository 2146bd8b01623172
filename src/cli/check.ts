import type { Command } from 'commander';
import type { Checker } from '../engine/game.js';
import type { Catalogues } from '../language/catalogue.js';
import { gap, line, markUp } from '../language/passage.js';
import type { Say } from '../language/phrase.js';
import { withDocument } from '../records/document.js';
import { orHalt } from '../records/fault.js';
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
  readonly board?: string;
}

export function checkCommand(checker: Checker, catalogues: Catalogues): Command {
  return fileCommand(checker.name, catalogues.en(checker.description))
    .argument('<file>', 'in YAML or JSON')
    .option('-b, --board <file>', "where to save the picture; by default the file's name with .png")
    .action(async (file: string, { language, board = namedAfter(file, 'png') }: Options) => {
      const say = catalogues[language];
      report(file, await attempt(() => checkAndDraw(checker, file, board, say)), say);
    });
}

async function checkAndDraw(checker: Checker, file: string, board: string, say: Say): Promise<string> {
  const bytes = await readInput(file);
  const checked = orHalt(withDocument(bytes, ({ value }) => orHalt(checker.check(value, say))));
  const renderer = await chosenRenderer();
  writePicture(board, await renderer.png(checked.picture), file);
  return markUp([...checked.report, gap, line(say('record-saved', { file: board }))], 'text');
}
