import { Option, type Command } from 'commander';
import { commitmentTo } from '../engine/dice.js';
import type { GameDefinition } from '../engine/game.js';
import { stillScene, turnPost } from '../engine/post.js';
import type { Catalogues } from '../language/catalogue.js';
import { formats, gap, line, markUp, type Format, type Passage } from '../language/passage.js';
import type { Say } from '../language/phrase.js';
import { adjudicate, type Adjudication } from '../records/adjudicate.js';
import { orHalt, type Fault } from '../records/fault.js';
import { chosenRenderer } from './canvas.js';
import { attempt, fileCommand, readInput, report, writePicture, type FileOptions } from './file-command.js';

interface Options extends FileOptions {
  readonly json?: boolean;
  readonly format: Format;
  readonly board?: string;
}

export function adjudicateCommand(games: readonly GameDefinition[], catalogues: Catalogues): Command {
  return fileCommand('adjudicate', "play game records, and print each one's last turn")
    .argument('<files...>', 'game records, in YAML or JSON')
    .addOption(new Option('-f, --format <format>', "the post's markup").choices(formats).default('text'))
    .option('-b, --board <file>', "also save the last turn's board, as a PNG")
    .option('--json', 'print the position and result instead, as one line of JSON for each file')
    .action(async (files: string[], options: Options, command: Command) => {
      const say = catalogues[options.language];
      if (options.board !== undefined && files.length > 1) command.error(say('record-one-board'));
      for (const file of files) {
        const outcome = await attempt(() => publish(file, games, options, say));
        if (options.json) {
          process.stdout.write(`${outcome.ok ? outcome.value : errorLine(outcome, say)}\n`);
        } else {
          if (outcome.ok && files.length > 1) process.stdout.write(`==> ${file} <==\n`);
          report(file, outcome, say);
        }
      }
    });
}

async function publish(
  file: string,
  games: readonly GameDefinition[],
  options: Options,
  say: Say,
): Promise<string> {
  const played = orHalt(adjudicate(await readInput(file), games));
  const { game, turns, position, result } = played;
  const notes = played.notes.map((note) => say(note));
  // Notes are for the game master, so they stay out of the post on standard output.
  for (const note of notes) process.stderr.write(`${file}: ${note}\n`);
  const scene = turns.at(-1) ?? stillScene(position);
  if (options.board !== undefined) {
    const renderer = await chosenRenderer();
    writePicture(options.board, await renderer.png(game.presenter.board(scene, say)), file);
  }
  return options.json
    ? JSON.stringify({
        position: game.rules.writePosition(position),
        result,
        ...(notes.length > 0 && { notes }),
      })
    : markUp([...turnPost(game, scene, result, say), gap, ...seedNote(played, say)], options.format);
}

/** The seed's hash goes out before the first turn, and the seed itself only when the game is over. */
function seedNote({ record: { seed }, turns, result }: Adjudication, say: Say): Passage {
  if (seed === undefined) return [];
  if (result) return [line(say('record-seed', { seed }))];
  return turns.length === 0 ? [line(say('record-commitment', { hash: commitmentTo(seed) }))] : [];
}

function errorLine({ reason, turn, player }: Fault, say: Say): string {
  return JSON.stringify({ error: { message: say(reason), turn, player } });
}
