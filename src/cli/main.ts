#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { allGames } from '../games/index.js';
import { loadCatalogues } from '../language/catalogue.js';
import { adjudicateCommand } from './adjudicate.js';
import { loadAssets } from './assets.js';
import { botCommands } from './bot-commands.js';
import { checkCommand } from './check.js';
import { replayCommand } from './replay.js';
import { verifyCommand } from './verify.js';

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
const { version, description } = JSON.parse(manifest) as { version: string; description: string };

const games = allGames(loadAssets);
const catalogues = loadCatalogues();

const commands = [
  ...botCommands({ games, catalogues }),
  adjudicateCommand(games, catalogues),
  verifyCommand(games, catalogues),
  replayCommand(games, catalogues),
  ...games.flatMap(({ checker }) => (checker ? [checkCommand(checker, catalogues)] : [])),
];

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  console.error(`turnpost: ${error.message}`);
  process.exit(1);
});

const program = new Command('turnpost').description(description).version(version);
for (const command of commands) program.addCommand(command);
await program.parseAsync();
