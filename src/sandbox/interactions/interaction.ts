import { randomBytes } from 'node:crypto';
import type { SandboxContext } from '../context.js';
import { channelJson, memberJson, messageJson, userJson } from '../gateway/wire.js';
import { contexts } from '../schemas/commands.js';
import { maxFileBytes } from '../world/attachments.js';
import type { Answer, Channel, InteractionRef, Message, User } from '../world/model.js';
import { bitsOf, permissionsOf } from '../world/permissions.js';
import { botId } from '../world/world.js';

const interactionTypes = { command: 2, component: 3, autocomplete: 4, form: 5 } as const;

const tokenLifeMs = 15 * 60_000;

/** Something that a person asks of the bot. */
export interface Act {
  readonly kind: keyof typeof interactionTypes;
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  /** The message whose component was used. */
  readonly source?: Message;
  readonly commandLine?: string;
}

export class Interaction {
  readonly token = randomBytes(24).toString('base64url');
  readonly startedAt = performance.now();
  state: 'waiting' | 'acknowledged' | 'missed' = 'waiting';
  /** The message that `@original` means. */
  originalId: string | undefined;
  /** False when the time ran out. */
  readonly acknowledged: Promise<boolean>;
  /** The first real answer, which a defer is not. It never settles if there is none. */
  readonly answer: Promise<Answer>;
  #settleAcknowledged: (inTime: boolean) => void = () => undefined;
  #settleAnswer: (answer: Answer) => void = () => undefined;

  constructor(
    readonly id: string,
    readonly act: Act,
    readonly expiresAt: number,
    /** Whether the bot was connected, and so had its full time. */
    readonly heardAtOnce: boolean,
  ) {
    this.acknowledged = new Promise((resolve) => (this.#settleAcknowledged = resolve));
    this.answer = new Promise((resolve) => (this.#settleAnswer = resolve));
  }

  get prompt(): InteractionRef {
    const { kind, user, commandLine } = this.act;
    return { id: this.id, type: interactionTypes[kind], userId: user.id, commandLine };
  }

  endWait(state: 'acknowledged' | 'missed'): void {
    this.state = state;
    this.#settleAcknowledged(state === 'acknowledged');
  }

  answerWith<Given extends Answer>(answer: Given): Given {
    this.#settleAnswer(answer);
    return answer;
  }
}

/** The interactions whose tokens still work. */
export class Interactions {
  readonly #byToken = new Map<string, Interaction>();

  constructor(
    private readonly context: SandboxContext,
    private readonly acknowledgeWithinMs: number,
  ) {}

  start(act: Act): Interaction {
    const { world, gateway, journal } = this.context;
    this.#forgetExpired();
    const interaction = new Interaction(world.nextId(), act, world.now() + tokenLifeMs, gateway.connected);
    this.#byToken.set(interaction.token, interaction);
    const timer = setTimeout(() => {
      journal.missedAcknowledgements += 1;
      interaction.endWait('missed');
    }, this.acknowledgeWithinMs).unref();
    void interaction.acknowledged.then(() => clearTimeout(timer));
    const { guildId } = act.channel;
    gateway.dispatch('INTERACTION_CREATE', interactionJson(this.context, interaction), { guildId });
    return interaction;
  }

  find(token: string): Interaction | undefined {
    this.#forgetExpired();
    return this.#byToken.get(token);
  }

  #forgetExpired(): void {
    for (const [token, { expiresAt, state }] of this.#byToken) {
      if (state === 'waiting' || expiresAt > this.context.world.now()) return;
      this.#byToken.delete(token);
    }
  }
}

function interactionJson(context: SandboxContext, { id, token, act }: Interaction): object {
  const { world } = context;
  const { user, channel, source } = act;
  const common = {
    id,
    token,
    version: 1,
    application_id: botId,
    type: interactionTypes[act.kind],
    data: act.data,
    channel_id: channel.id,
    channel: channelJson(world, channel),
    message: source && messageJson(context, source),
    locale: user.locale,
    app_permissions: bitsOf(permissionsOf(world, world.bot, channel)),
    attachment_size_limit: maxFileBytes,
    entitlements: [],
    authorizing_integration_owners: { 0: channel.guildId ?? '0' },
  };
  if (channel.kind === 'dm') return { ...common, context: contexts.botDm, user: userJson(user) };
  const guild = world.guild({ id: channel.guildId });
  return {
    ...common,
    context: contexts.guild,
    guild_id: guild.id,
    guild_locale: guild.locale,
    guild: { id: guild.id, locale: guild.locale, features: [] },
    member: { ...memberJson(user, guild.id), permissions: bitsOf(permissionsOf(world, user, channel)) },
  };
}
