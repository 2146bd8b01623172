import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';

export const opcodes = {
  dispatch: 0,
  heartbeat: 1,
  identify: 2,
  presence: 3,
  resume: 6,
  invalidSession: 9,
  hello: 10,
  heartbeatAck: 11,
} as const;

export interface Audience {
  readonly intent?: number;
  /** Absent for a DM. */
  readonly guildId?: string;
}

/** One identify's stream of events, which outlives its socket so that it can be resumed. */
export class Session {
  readonly id = randomUUID();
  socket: WebSocket | undefined;
  expiry: NodeJS.Timeout | undefined;
  #sequence = 0;
  #backlog: { readonly sequence: number; readonly frame: string }[] = [];

  constructor(
    private readonly intents: number,
    readonly shard: readonly [index: number, count: number],
  ) {}

  wants({ intent = 0, guildId = '0' }: Audience): boolean {
    const [index, count] = this.shard;
    return (this.intents & intent) === intent && Number((BigInt(guildId) >> 22n) % BigInt(count)) === index;
  }

  send(event: string, data: object): void {
    const sequence = ++this.#sequence;
    const frame = JSON.stringify({ op: opcodes.dispatch, t: event, s: sequence, d: data });
    this.#backlog.push({ sequence, frame });
    this.socket?.send(frame);
  }

  forgetUpTo(received: number): void {
    this.#backlog = this.#backlog.filter(({ sequence }) => sequence > received);
  }

  resume(socket: WebSocket, received: number): void {
    clearTimeout(this.expiry);
    this.socket = socket;
    this.forgetUpTo(received);
    for (const { frame } of this.#backlog) socket.send(frame);
    this.send('RESUMED', {});
  }
}
