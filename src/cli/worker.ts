// A process of the pool. It reads the bot's database, and never writes to it.
import { noop } from 'es-toolkit';
import { allGames } from '../games/index.js';
import { localJobs } from '../jobs/jobs.js';
import type { Task } from '../jobs/pool.js';
import { loadCatalogues } from '../language/catalogue.js';
import { loadRenderer, type RendererChoice } from '../picture/renderer.js';
import { openStoreToRead } from '../store/database.js';
import { loadAssets } from './assets.js';
import { tableOf } from './data.js';

// Ctrl+C and systemd signal the workers too, but the bot still needs them for what it has in hand.
process.on('SIGINT', noop).on('SIGTERM', noop);

const { TURNPOST_DATABASE = '', TURNPOST_CANVAS } = process.env;
const library = { games: allGames(loadAssets), catalogues: loadCatalogues() };
const jobs = localJobs(
  tableOf(library, openStoreToRead(TURNPOST_DATABASE)),
  loadRenderer(TURNPOST_CANVAS as RendererChoice),
);

export default function run({ name, job }: Task): Promise<unknown> {
  return jobs[name](job as never);
}
