import type { Gateway } from './gateway/gateway.js';
import type { Journal } from './journal.js';
import type { World } from './world/world.js';

/** What every part of the sandbox works on. */
export interface SandboxContext {
  readonly world: World;
  readonly gateway: Gateway;
  readonly journal: Journal;
  /** Such as `http://127.0.0.1:4000`. */
  readonly origin: string;
  readonly keepFiles: boolean;
}
