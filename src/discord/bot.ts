import { once } from 'node:events';
import {
  ApplicationCommandType,
  Events,
  GatewayDispatchEvents,
  Routes,
  type APIApplicationCommand,
  type APIMessage,
  type Client,
} from 'discord.js';
import { attempt } from 'es-toolkit';
import type { Services } from '../jobs/tasks.js';
import type { Listener } from '../jobs/timekeeper.js';
import { openGamesIn } from '../table/find-game.js';
import type { Destination } from '../table/match.js';
import { reportTrouble } from '../table/posts/destinations.js';
import { Channels } from './channels.js';
import type { Wiring } from './wiring.js';
import { registrationOf } from './commands/command.js';
import { commands } from './commands/index.js';
import { Connection, newClient, newRestForAnswers } from './connection.js';
import { DirectChannels } from './direct-channels.js';
import { DirectMessages } from './incoming/direct-messages.js';
import { Interactions } from './incoming/interactions.js';
import { DiscordListener } from './incoming/listener.js';
import { MissedMessages } from './incoming/missed-messages.js';
import { RateLimiter } from './incoming/rejections.js';
import { Editor } from './outgoing/editor.js';
import { PostSender } from './outgoing/post-sender.js';
import { Publisher } from './outgoing/publisher.js';

export interface BotSettings {
  readonly token: string;
  /** Where Discord's API is. */
  readonly api: string;
  readonly commandsPerMinute: number;
}

/** Turnpost's door on Discord: interactions and direct messages in, the outbox out. */
export class Bot {
  /** Gives Discord's close code, if Discord ends the connection for good. */
  readonly dismissed: Promise<number>;

  readonly listener: Listener;
  readonly editor: Editor;

  readonly #client: Client;
  readonly #connection: Connection;
  readonly #wiring: Wiring;
  readonly #sender: PostSender;
  readonly #publisher: Publisher;
  readonly #missed: MissedMessages;
  readonly #directMessages: DirectMessages;
  readonly #interactions: Interactions;

  constructor(
    services: Services,
    private readonly settings: BotSettings,
  ) {
    const client = newClient(settings.api);
    const answerRest = newRestForAnswers(settings.api);
    const channels = new Channels(client);
    const wiring: Wiring = {
      ...services,
      channels,
      directChannels: new DirectChannels(services.table, channels, (id) => this.#missed.channelLearnt(id)),
      isInServer: (guildId) => client.guilds.cache.has(guildId),
    };
    const rateLimiter = new RateLimiter(settings.commandsPerMinute);
    const catchUp = (): void => this.#catchUp();

    this.#client = client;
    this.#wiring = wiring;
    this.editor = new Editor(wiring);
    this.#sender = new PostSender(wiring, this.editor);
    this.#publisher = new Publisher(wiring, this.#sender);
    this.#directMessages = new DirectMessages(wiring, rateLimiter);
    this.#missed = new MissedMessages(wiring, this.#directMessages, catchUp);
    this.#interactions = new Interactions(wiring, answerRest, this.#publisher, rateLimiter, catchUp);
    this.#connection = new Connection(client, wiring, () =>
      wiring.tasks.run('missed messages', () => this.#missed.readAll()),
    );
    this.listener = new DiscordListener(wiring, this.#connection, this.#missed, this.#publisher);
    this.dismissed = new Promise((resolve) => client.on(Events.ShardDisconnect, ({ code }) => resolve(code)));
    this.#listen();
  }

  /** Connects, and registers the commands. Gives the application's id. */
  async connect(): Promise<string> {
    const client = this.#client;
    const [[{ application }]] = await Promise.all([
      once(client, Events.ClientReady) as Promise<[Client<true>]>,
      client.login(this.settings.token),
    ]);
    const route = Routes.applicationCommands(application.id);
    const query = new URLSearchParams({ with_localizations: 'true' });
    const registered = (await client.rest.get(route, { query })) as APIApplicationCommand[];
    // An application with Activities has an Entry Point command, and Discord refuses a set that lacks it.
    const kept = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    await client.rest.put(route, { body: [...registrationOf(commands, this.#wiring.table), ...kept] });
    return application.id;
  }

  async disconnect(): Promise<void> {
    await this.#client.destroy();
  }

  /** Goes on with all that was waiting for time to pass. */
  beat(): void {
    this.#missed.readOn();
    this.#catchUp();
    this.editor.edit(this.#publisher.isIdle ? 'alone' : 'amongPosts');
  }

  #catchUp(): void {
    this.#connection.noteAwake();
    this.#wiring.wake();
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
      this.editor.retry(isAffected);
      this.#publisher.retry(isAffected);
    });
  }

  async #hear(message: APIMessage): Promise<void> {
    const personId = message.author.id;
    // If the database is failing, reading the message tells its sender so.
    attempt(() => this.#wiring.directChannels.learn(personId, message.channel_id));
    await this.#sender.landed(personId);
    await this.#missed.caughtUpWith(personId);
    // Read now, it could hide an earlier message that is still unread. The next start reads both.
    if (this.#wiring.tasks.isClosed) return;
    this.#directMessages.read(message);
    this.#publisher.retry((destination) => destination.personId === personId);
    this.#catchUp();
  }
}

/** A change in a server may allow what Discord has refused, so `retry` is told which destinations it affects. */
function watchServers(
  client: Client,
  { table, tasks }: Wiring,
  retry: (isAffected: (destination: Destination) => boolean) => void,
): void {
  const retryIn = ({ id }: { id: string }): void =>
    tasks.run('server change', () =>
      retry(({ guildId, channelId, threadId }) => [guildId, channelId, threadId].includes(id)),
    );
  const deleted = ({ id }: { id: string }): void =>
    tasks.run('server change', () => {
      for (const gameId of openGamesIn(table, id)) reportTrouble(table, gameId, 'gone');
    });

  // Raw events, since discord.js passes on nothing about a thread that it has not cached.
  for (const event of [
    GatewayDispatchEvents.GuildCreate,
    GatewayDispatchEvents.ChannelUpdate,
    GatewayDispatchEvents.ThreadCreate,
    GatewayDispatchEvents.ThreadUpdate,
  ])
    client.ws.on(event, retryIn);
  for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete])
    client.ws.on(event, deleted);
  client.on(Events.GuildMemberUpdate, (_, member) => retryIn(member.guild));
  // Reordering a server's roles updates them all, and each retry that fails counts towards a ban.
  client.on(Events.GuildRoleUpdate, (before, role) => {
    if (!before.permissions.equals(role.permissions)) retryIn(role.guild);
  });
}
