#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { allGames } from '../games/index.js';
import { loadCatalogues } from '../language/catalogue.js';
import { loadAssets } from './assets.js';
import { fileCommands } from './file-commands.js';

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
const { version, description } = JSON.parse(manifest) as { version: string; description: string };

const library = { games: allGames(loadAssets), catalogues: loadCatalogues() };

// These load on demand, so that the commands that work on files need no discord.js or SQLite.
const botCommands = [
  new Command('start')
    .description('run the bot: on Discord with DISCORD_TOKEN, and otherwise in the sandbox')
    .action(() => run(async () => (await import('./start.js')).start(library))),
  new Command('doctor')
    .description(
      'check the settings, the database, the renderer and the token, and list servers that removed the bot',
    )
    .option('--channel <id>', "also try the bot's requests in a text channel or thread, by its id or link")
    .action(({ channel }: { channel?: string }) =>
      run(async () => (await import('./doctor/doctor.js')).doctor(library, channel)),
    ),
  new Command('backup')
    .description('copy the database, even while the bot runs')
    .argument('[target]', 'a new file, or a folder; by default "backups" in the data folder')
    .action((target?: string) => run(async () => (await import('./backup.js')).backUp(target))),
  new Command('forget')
    .description("delete a person's data, or a server's")
    .argument('[id]', "the person's Discord id")
    .option('--server <id>', "instead, delete this server's games and ratings")
    .action((id: string | undefined, { server }: { server?: string }) =>
      run(async () => (await import('./forget.js')).forgetOne(library, id, server)),
    ),
];

async function run(work: () => Promise<void>): Promise<void> {
  // Databases and backups hold secret orders and seeds.
  process.umask(0o077);
  // A picture that has been sent is freed only by a full collection, which V8 would put off for hundreds of them.
  setFlagsFromString('--heap-growing-percent=100');
  const { runToExit } = await import('./exit.js');
  await runToExit(work);
}

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  console.error(`turnpost: ${error.message}`);
  process.exit(1);
});

const program = new Command('turnpost').description(description).version(version);
for (const command of [...botCommands, ...fileCommands(library)]) program.addCommand(command);
await program.parseAsync();
