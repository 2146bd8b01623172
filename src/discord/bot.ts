import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events, GatewayDispatchEvents, Routes, type APIMessage, type Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Renderer } from '../picture/renderer.js';
import type { Table } from '../table/match.js';
import { Channels } from './channels.js';
import { newClient, newRestForAnswers } from './client.js';
import { definitions } from './commands/index.js';
import { Connection } from './connection.js';
import { DirectMessages } from './incoming/direct-messages.js';
import { Interactions } from './incoming/interactions.js';
import { MissedMessages } from './incoming/missed-messages.js';
import { RateLimiter } from './incoming/rejections.js';
import { watchServers } from './incoming/server-changes.js';
import { Editor } from './outgoing/editor.js';
import { PostSender } from './outgoing/post-sender.js';
import { Publisher } from './outgoing/publisher.js';
import { Tasks } from './tasks.js';
import { Timekeeper } from './timekeeper.js';
import type { Wiring } from './wiring.js';

export interface BotSettings {
  readonly token: string;
  /** Where Discord's API is. */
  readonly api: string;
  readonly commandsPerMinute: number;
  readonly table: Omit<Table, 'changed'>;
  readonly renderer: Renderer;
  readonly log: Logger;
  /** How often timers are looked at and edits are sent, in milliseconds. */
  readonly pulse?: number;
}

const longestStop = 10_000;

export class Bot {
  /** Gives Discord's close code, if Discord ends the connection for good. */
  readonly dismissed: Promise<number>;

  readonly #client: Client;
  readonly #wiring: Wiring;
  readonly #editor: Editor;
  readonly #sender: PostSender;
  readonly #publisher: Publisher;
  readonly #timekeeper: Timekeeper;
  readonly #missed: MissedMessages;
  readonly #directMessages: DirectMessages;
  readonly #interactions: Interactions;
  #pulse: NodeJS.Timeout | undefined;

  constructor(private readonly settings: BotSettings) {
    const { api, renderer, log } = settings;
    const client = newClient(api);
    const table: Table = { ...settings.table, changed: (gameId) => this.#editor.note(gameId) };
    const wiring = { table, channels: new Channels(client), renderer, tasks: new Tasks(log), log };
    const rateLimiter = new RateLimiter(settings.commandsPerMinute);
    const catchUp = (): void => this.#catchUp();

    this.#client = client;
    this.#wiring = wiring;
    this.#editor = new Editor(wiring);
    this.#sender = new PostSender(wiring, this.#editor);
    this.#publisher = new Publisher(wiring, this.#sender);
    this.#directMessages = new DirectMessages(wiring, rateLimiter);
    this.#missed = new MissedMessages(
      wiring,
      (message) => this.#directMessages.read(message, { isMissed: true }),
      catchUp,
    );
    this.#interactions = new Interactions(
      wiring,
      newRestForAnswers(api),
      this.#publisher,
      rateLimiter,
      catchUp,
    );
    const connection = new Connection(client, wiring, () =>
      wiring.tasks.run('missed messages', () => this.#missed.readAll()),
    );
    this.#timekeeper = new Timekeeper(wiring, connection, this.#missed, () => this.#publisher.publish());
    this.dismissed = new Promise((resolve) => client.on(Events.ShardDisconnect, ({ code }) => resolve(code)));
    this.#listen();
  }

  /** Connects, and registers the commands. Gives the application's id. */
  async start(): Promise<string> {
    const client = this.#client;
    const [[{ application }]] = await Promise.all([
      once(client, Events.ClientReady) as Promise<[Client<true>]>,
      client.login(this.settings.token),
    ]);
    await client.rest.put(Routes.applicationCommands(application.id), {
      body: definitions(this.#wiring.table),
    });
    this.#pulse = setInterval(() => this.#beat(), this.settings.pulse ?? 1_000);
    this.#beat();
    return application.id;
  }

  /** Does at once all that is due, and ends when nothing is left in hand. */
  async settle(): Promise<void> {
    do {
      this.#beat();
      await this.#wiring.tasks.finished();
    } while (!this.#editor.isIdle && !this.#wiring.tasks.isClosed);
  }

  /** Takes on nothing new, and gives what is in hand a little time. Whatever is left goes on at the next start. */
  async stop(): Promise<void> {
    const { tasks } = this.#wiring;
    clearInterval(this.#pulse);
    this.#editor.edit('alone');
    tasks.close();
    await Promise.race([tasks.finished(), sleep(longestStop, 0, { ref: false })]);
    await this.#client.destroy();
  }

  #beat(): void {
    this.#missed.readOn();
    this.#catchUp();
    this.#editor.edit(this.#publisher.isIdle ? 'alone' : 'amongPosts');
  }

  #catchUp(): void {
    this.#timekeeper.serve();
    this.#wiring.tasks.run('outbox', () => this.#publisher.publish());
  }

  #listen(): void {
    const client = this.#client;
    const { tasks } = this.#wiring;
    client.on(Events.InteractionCreate, (interaction) => {
      tasks.run('interaction', async () => {
        await this.#sender.landed(interaction.user.id);
        await this.#interactions.answer(interaction);
      });
    });
    // The raw events have the shape that the history has, so live and missed messages are read alike.
    for (const event of [GatewayDispatchEvents.MessageCreate, GatewayDispatchEvents.MessageUpdate])
      client.ws.on(event, (message: Partial<APIMessage> & { guild_id?: string }) => {
        if (message.author && !message.author.bot && message.guild_id === undefined)
          tasks.run('direct message', () => this.#hear(message as APIMessage));
      });
    watchServers(client, this.#wiring, (isAffected) => {
      this.#editor.retry(isAffected);
      this.#publisher.retry(isAffected);
    });
  }

  async #hear(message: APIMessage): Promise<void> {
    const personId = message.author.id;
    await this.#sender.landed(personId);
    await this.#missed.caughtUpWith(personId);
    // Read now, it could hide an earlier message that is still unread. The next start reads both.
    if (this.#wiring.tasks.isClosed) return;
    this.#directMessages.read(message);
    this.#publisher.retry((destination) => destination.personId === personId);
    this.#catchUp();
  }
}
