import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { SandboxContext } from '../context.js';
import { channelJson, memberJson, messageJson, userJson } from '../gateway/wire.js';
import { choices, contexts } from '../schemas/commands.js';
import {
  deferralBody,
  messageBody,
  messageFlags,
  modal,
  type MessageBody,
  type Modal,
} from '../schemas/message.js';
import { parse } from '../schemas/parse.js';
import { DiscordError, invalidField } from '../world/errors.js';
import {
  editMessage,
  isLoading,
  maxFileBytes,
  mentionDefaults,
  postMessage,
  type Draft,
  type Uploads,
} from '../world/messages.js';
import type { Answer, Channel, Form, FormInput, InteractionRef, Message, User } from '../world/model.js';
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

const types = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, suggestions: 8, form: 9 } as const;

export const callbackBody = z.object({ type: z.literal(Object.values(types)), data: z.unknown().optional() });
type Callback = z.infer<typeof callbackBody>;

const suggestions = z.object({ choices });

/** Carries out the first response to an interaction, and gives the message that it made or changed. */
export function acknowledge(
  context: SandboxContext,
  interaction: Interaction,
  callback: Callback,
  uploads: Uploads,
): Message | undefined {
  if (interaction.state === 'missed') throw new DiscordError('unknownInteraction');
  if (interaction.state === 'acknowledged') throw new DiscordError('alreadyAcknowledged');
  if (!typesFor(interaction.act).includes(callback.type)) {
    throw invalidField('type', `Type ${callback.type} cannot answer this ${interaction.act.kind}`);
  }
  const answer = respond(context, interaction, callback, uploads);
  const message = answer?.kind === 'message' ? answer : undefined;
  if (answer && !message) context.journal.show(interaction.act.user.id, answer);
  interaction.originalId = message?.id ?? interaction.act.source?.id;
  context.journal.acknowledgements.push(performance.now() - interaction.startedAt);
  interaction.endWait('acknowledged');
  if (answer && callback.type !== types.deferReply) interaction.answerWith(answer);
  return message;
}

export function editResponse(
  context: SandboxContext,
  interaction: Interaction,
  message: Message,
  draft: Draft,
): Message {
  if (isEphemeral(draft.body) && !message.onlyFor) {
    context.journal.breaches.push('A message that was meant to be ephemeral went into a public one.');
  }
  return interaction.answerWith(editMessage(context, message, draft));
}

/** The first follow-up to a deferred reply fills it in, and is as public as the defer was. */
export function followUp(context: SandboxContext, interaction: Interaction, draft: Draft): Message {
  const original = context.world.messages.get(interaction.originalId ?? '');
  if (original && isLoading(original)) return editResponse(context, interaction, original, draft);
  return interaction.answerWith(post(context, interaction, draft));
}

export function draftOf(body: unknown, uploads: Uploads): Draft {
  return { body: parse(messageBody, body), uploads, mentions: mentionDefaults.interaction };
}

function typesFor({ kind, source }: Act): readonly number[] {
  if (kind === 'autocomplete') return [types.suggestions];
  return [
    types.reply,
    types.deferReply,
    ...(source ? [types.update, types.deferUpdate] : []),
    ...(kind === 'form' ? [] : [types.form]),
  ];
}

function respond(
  context: SandboxContext,
  interaction: Interaction,
  { type, data }: Callback,
  uploads: Uploads,
): Answer | undefined {
  switch (type) {
    case types.reply:
      return post(context, interaction, draftOf(data, uploads));
    case types.deferReply: {
      const flags = (parse(deferralBody, data)?.flags ?? 0) | messageFlags.loading;
      return post(context, interaction, { body: { flags }, uploads: new Map(), mentions: {} });
    }
    case types.deferUpdate:
      return undefined;
    case types.update: {
      const source = context.world.message({ id: interaction.act.source?.id ?? '' });
      return editResponse(context, interaction, source, draftOf(data, uploads));
    }
    case types.suggestions:
      return { kind: 'suggestions', ...parse(suggestions, data) };
    case types.form:
      return formOf(interaction, parse(modal, data));
  }
}

function isEphemeral({ flags }: MessageBody): boolean {
  return ((flags ?? 0) & messageFlags.ephemeral) !== 0;
}

function post(context: SandboxContext, { act, prompt }: Interaction, draft: Draft): Message {
  const { world } = context;
  const onlyFor = isEphemeral(draft.body) ? act.user.id : undefined;
  return postMessage(context, world.bot, world.channel(act.channel), draft, { prompt, onlyFor });
}

function formOf({ id, act }: Interaction, { custom_id, title, components }: Modal): Form {
  return {
    kind: 'form',
    id,
    customId: custom_id,
    title,
    notes: components.flatMap((part) => ('content' in part ? part.content : [])),
    fields: components.flatMap((part) => ('component' in part ? inputOf(part) : [])),
    userId: act.user.id,
    channelId: act.channel.id,
    sourceId: act.source?.id,
  };
}

function inputOf(part: Extract<Modal['components'][number], { label: string }>): FormInput {
  const input = part.component;
  return {
    customId: input.custom_id,
    label: part.label,
    description: part.description ?? undefined,
    placeholder: input.placeholder ?? undefined,
    value: input.value ?? '',
    multiline: input.style === 2,
    required: input.required,
    minLength: input.min_length,
    maxLength: input.max_length,
  };
}
