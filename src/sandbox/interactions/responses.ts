import { z } from 'zod';
import type { SandboxContext } from '../context.js';
import { choices } from '../schemas/commands.js';
import { modal, type Modal } from '../schemas/components.js';
import { deferralBody, messageBody, messageFlags, type MessageBody } from '../schemas/message.js';
import { parse } from '../schemas/parse.js';
import type { Uploads } from '../world/attachments.js';
import { DiscordError, invalidField } from '../world/errors.js';
import { editMessage, isLoading, mentionDefaults, postMessage, type Draft } from '../world/messages.js';
import type { Answer, Form, FormInput, Message } from '../world/model.js';
import type { Act, Interaction } from './interaction.js';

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
