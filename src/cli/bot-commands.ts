import { Command } from 'commander';
import type { Library } from '../table/match.js';

/** The commands for running the bot. They load on demand, so that the others need no discord.js or SQLite. */
export function botCommands(library: Library): Command[] {
  return [
    new Command('start')
      .description('run the bot: on Discord with DISCORD_TOKEN, and otherwise in the sandbox')
      .action(() => run(async () => (await import('./start.js')).start(library))),
    new Command('doctor')
      .description('check the settings, the database, the renderer and the token')
      .action(() => run(async () => (await import('./doctor.js')).doctor())),
    new Command('backup')
      .description('copy the database, even while the bot runs')
      .argument('[target]', 'a new file, or a folder; by default "backups" in the data folder')
      .action((target?: string) => run(async () => (await import('./upkeep.js')).backUp(target))),
    new Command('forget')
      .description("delete a person's data")
      .argument('<id>', "the person's Discord id")
      .action((id: string) => run(async () => (await import('./upkeep.js')).forgetPerson(library, id))),
  ];
}

async function run(work: () => Promise<void>): Promise<void> {
  // Databases and backups hold secret orders and seeds.
  process.umask(0o077);
  const { runToExit } = await import('./exit.js');
  await runToExit(work);
}
