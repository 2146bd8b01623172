import { randomBytes, randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  GatewayCloseCodes as CloseCode,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord.js';
import { attempt } from 'es-toolkit';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { botId, type World } from '../world/world.js';
import { guildJson, userJson } from './wire.js';

const privilegedIntents = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const heartbeatMs = 41_250;
const farewellCodes = [1000, 1001];
const lingerMs = 180_000;

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal(Op.PresenceUpdate) }),
]);

export class Gateway {
  readonly token = [Buffer.from(botId), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #sessions = new Map<string, Session>();
  readonly #barredShards = new Set<number>();

  constructor(
    private readonly world: World,
    readonly url: string,
  ) {}

  /** Whether a bot is listening now. */
  get connected(): boolean {
    return [...this.#sessions.values()].some(({ socket }) => socket);
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('message', (data: Buffer) => this.#receive(socket, data.toString()));
      socket.on('close', (code) => this.#detach(socket, !farewellCodes.includes(code)));
      socket.on('error', () => socket.terminate());
      send(socket, Op.Hello, { heartbeat_interval: heartbeatMs });
    });
  }

  /** With no `guildId` it goes to the first shard, as a DM does. */
  dispatch(event: string, data: object, guildId?: string): void {
    for (const session of this.#sessions.values())
      if (session.wants(event, guildId)) session.send(event, data);
  }

  /** Closes every connection. Events from now on are replayed on a resume, or else lost. */
  drop({ resumable } = { resumable: true }): void {
    for (const socket of this.#server.clients) {
      this.#detach(socket, resumable);
      socket.close(resumable ? CloseCode.UnknownError : CloseCode.SessionTimedOut);
    }
    if (!resumable) this.#sessions.clear();
  }

  /** Every open connection goes dead with no sign: nothing more passes either way, and it is not closed. */
  silence(): void {
    for (const socket of this.#server.clients) {
      this.#detach(socket, true);
      socket.removeAllListeners('message');
    }
  }

  /** Cuts off one shard, which cannot resume until the function returned is called. */
  bar(shard: number): () => void {
    this.#barredShards.add(shard);
    for (const session of this.#sessions.values())
      if (session.shard[0] === shard) session.socket?.close(CloseCode.UnknownError);
    return () => this.#barredShards.delete(shard);
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }

  #receive(socket: WebSocket, text: string): void {
    const [, received] = attempt(() => frame.parse(JSON.parse(text)));
    if (!received) {
      socket.close(CloseCode.DecodeError, 'Error while decoding payload.');
    } else if (received.op === Op.Heartbeat) {
      this.#sessionOn(socket)?.forgetUpTo(received.d ?? 0);
      send(socket, Op.HeartbeatAck, null);
    } else if (received.op !== Op.PresenceUpdate) {
      if (received.d.token !== this.token)
        socket.close(CloseCode.AuthenticationFailed, 'Authentication failed.');
      else if (received.op === Op.Identify) this.#identify(socket, received.d);
      else this.#resume(socket, received.d);
      this.world.events.emit('traffic');
    }
  }

  #identify(socket: WebSocket, request: z.infer<typeof identify>): void {
    if (request.intents & privilegedIntents) {
      socket.close(CloseCode.DisallowedIntents, 'Disallowed intent(s).');
      return;
    }
    const { world } = this;
    const session = new Session(request.intents, request.shard);
    session.socket = socket;
    this.#sessions.set(session.id, session);
    const guilds = [...world.guilds.values()].filter(
      ({ id }) => world.bot.ranks[id] && session.wants('READY', id),
    );
    session.send('READY', {
      v: 10,
      user: userJson(world.bot),
      application: { id: botId, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: request.shard,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    });
    if (!(request.intents & Intent.Guilds)) return;
    for (const guild of guilds) session.send('GUILD_CREATE', guildJson(world, guild));
  }

  #resume(socket: WebSocket, request: z.infer<typeof resume>): void {
    const session = this.#sessions.get(request.session_id);
    if (!session) send(socket, Op.InvalidSession, false);
    else if (this.#barredShards.has(session.shard[0])) socket.close(CloseCode.UnknownError);
    else session.resume(socket, request.seq);
  }

  #detach(socket: WebSocket, resumable: boolean): void {
    const session = this.#sessionOn(socket);
    if (!session) return;
    session.socket = undefined;
    if (resumable) session.expiry = setTimeout(() => this.#sessions.delete(session.id), lingerMs).unref();
    else this.#sessions.delete(session.id);
    this.world.events.emit('traffic');
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }
}

/** The sandbox sends only those messages that Discord counts as DMs. */
function intentFor(event: string): number {
  if (event.startsWith('MESSAGE_')) return Intent.DirectMessages;
  return /^(GUILD|CHANNEL|THREAD)_/.test(event) ? Intent.Guilds : 0;
}

function send(socket: WebSocket, op: number, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

/** One identify's stream of events, which outlives its socket so that it can be resumed. */
class Session {
  readonly id = randomUUID();
  socket: WebSocket | undefined;
  expiry: NodeJS.Timeout | undefined;
  #sequence = 0;
  #backlog: { readonly sequence: number; readonly frame: string }[] = [];

  constructor(
    private readonly intents: number,
    readonly shard: readonly [index: number, count: number],
  ) {}

  wants(event: string, guildId = '0'): boolean {
    const intent = intentFor(event);
    const [index, count] = this.shard;
    return (this.intents & intent) === intent && Number((BigInt(guildId) >> 22n) % BigInt(count)) === index;
  }

  send(event: string, data: object): void {
    const sequence = ++this.#sequence;
    const frame = JSON.stringify({ op: Op.Dispatch, t: event, s: sequence, d: data });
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
