import type { Logger } from 'pino';
import type { Renderer } from '../picture/renderer.js';
import type { Table } from '../table/match.js';
import type { Channels } from './channels.js';
import type { Tasks } from './tasks.js';

/** What the parts of the bot share. */
export interface Wiring {
  readonly table: Table;
  readonly channels: Channels;
  readonly renderer: Renderer;
  readonly tasks: Tasks;
  readonly log: Logger;
}
