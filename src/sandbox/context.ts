import type { ApiRequest } from './api/request.js';
import type { Gateway } from './gateway/gateway.js';
import type { Journal } from './journal.js';
import type { AppMemory } from './people/app-memory.js';
import type { World } from './world/world.js';

export interface SandboxOptions {
  /** Any free port unless given. */
  readonly port?: number;
  /** Where channels, messages and pictures are kept between runs. */
  readonly stateFile?: string;
  /** The clock for ids, timestamps, nonces and tokens, in milliseconds since 1970. */
  readonly now?: () => number;
  /** Measured in real time, whatever `now` says. */
  readonly acknowledgeWithinMs?: number;
  readonly shards?: number;
  readonly nonceWindowMs?: number;
  /** A further check of each request. Whatever it returns is recorded as a breach. */
  readonly checkRequest?: (request: ApiRequest) => readonly string[];
  /** Whether the bytes of the bot's files are kept. */
  readonly keepFiles?: boolean;
  /** Whether the journal keeps requests, and all that each person could see. */
  readonly keepLogs?: boolean;
}

/** What every part of the sandbox works on. */
export interface SandboxContext {
  readonly world: World;
  readonly gateway: Gateway;
  readonly journal: Journal;
  readonly apps: AppMemory;
  /** Such as `http://127.0.0.1:4000`. */
  readonly origin: string;
  readonly options: SandboxOptions;
}
