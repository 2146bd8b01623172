import { ButtonStyle, ComponentType, MessageFlags, TextInputStyle } from 'discord.js';
import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import { areDistinct, snowflake, text } from './parse.js';

const linkStyle: number = ButtonStyle.Link;
const customId = text(100);
const emoji = z.object({ name: text(32).regex(/[^\p{L}]/u, 'Invalid emoji') }).nullish();

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(linkStyle),
    label: text(80).nullish(),
    emoji,
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^https?$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().nullish(),
  })
  .refine(({ label, emoji }) => label ?? emoji, 'A button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === linkStyle ? url && !custom_id : custom_id && !url),
    'A link button needs a url, any other a custom_id, and none may have both',
  );

const selectOption = z.object({
  label: text(100),
  value: text(100),
  description: z.string().max(100).nullish(),
  emoji,
  default: z.boolean().nullish(),
});

const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).nullish(),
    options: z.array(selectOption).min(1).max(25),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().nullish(),
  })
  .refine(({ options }) => areDistinct(options.map(({ value }) => value)), 'An option value is used twice')
  .refine(
    ({ min_values, max_values, options }) => min_values <= max_values && max_values <= options.length,
    'min_values, max_values and the number of options must not fall, in that order',
  )
  .refine(
    ({ max_values, options }) => options.filter((option) => option.default).length <= max_values,
    'More options are chosen by default than max_values allows',
  );

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select needs a row to itself',
  );

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.enum(TextInputStyle),
    label: z.null('A text input inside a label has no label of its own').optional(),
    value: z.string().max(4000).nullish(),
    placeholder: z.string().max(100).nullish(),
    required: z.boolean().default(true),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
  })
  .refine(
    ({ value, min_length, max_length }) =>
      !value || (value.length >= min_length && value.length <= max_length),
    'The value does not fit min_length and max_length',
  );

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).nullish(),
  component: textInput,
});

const note = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(4000) });

const upload = z.object({ url: z.string().startsWith('attachment://', 'The sandbox shows only uploads') });

const gallery = z.object({
  type: z.literal(ComponentType.MediaGallery),
  items: z
    .array(z.object({ media: upload, description: text(1024).nullish() }))
    .min(1)
    .max(10),
});

const file = z.object({ type: z.literal(ComponentType.File), file: upload });

const block = z.discriminatedUnion('type', [row, note, gallery, file]);

export function rowsIn(blocks: readonly Block[]): Row[] {
  return blocks.filter((one) => one.type === ComponentType.ActionRow);
}

export function textsIn(blocks: readonly Block[]): string[] {
  return blocks.flatMap((one) => ('content' in one ? one.content : []));
}

function hasDistinctIds(all: readonly Block[]): boolean {
  return areDistinct(
    rowsIn(all).flatMap(({ components }) => components.flatMap((one) => one.custom_id ?? [])),
  );
}

/** What a message may hold once a request has been applied to it, without the Components V2 flag and with it. */
export const plainParts = z.object({ content: z.string(), components: z.array(row).max(5) });
export const layoutParts = z.object({
  content: z.literal('', 'A Components V2 message has no content'),
  components: z
    .array(block)
    .min(1)
    .refine(
      (all) => all.length + sumBy(rowsIn(all), ({ components }) => components.length) <= 40,
      'A message holds at most 40 components',
    )
    .refine(
      (all) => textsIn(all).join('').length <= 4000,
      'The components hold at most 4000 characters of text',
    ),
});

const field = label.transform(({ label, description, component: input }) => ({
  label,
  description: description ?? undefined,
  customId: input.custom_id,
  placeholder: input.placeholder ?? undefined,
  value: input.value ?? '',
  multiline: input.style === TextInputStyle.Paragraph,
  required: input.required,
  minLength: input.min_length,
  maxLength: input.max_length,
}));

const modalParts = z
  .array(z.discriminatedUnion('type', [field, note]))
  .min(1)
  .max(5);

export const modal = z
  .object({ custom_id: customId, title: text(45), components: modalParts })
  .transform(({ custom_id, title, components }) => ({
    customId: custom_id,
    title,
    notes: components.flatMap((part) => ('content' in part ? part.content : [])),
    fields: components.filter((part) => 'label' in part),
  }))
  .refine(({ fields }) => areDistinct(fields.map((one) => one.customId)), {
    error: 'A custom_id is used twice',
    path: ['components'],
  });

export type FormInput = z.infer<typeof field>;
export type Row = z.infer<typeof row>;
/** A top-level part of a Components V2 message. */
export type Block = z.infer<typeof block>;
export type Component = Row['components'][number];
export type Modal = z.infer<typeof modal>;

export const maxContent = 2000;

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'A kind that is in parse cannot have a list as well',
  );

function flagsAmong(allowed: number): z.ZodOptional<z.ZodNullable<z.ZodInt>> {
  return z
    .int()
    .refine((flags) => (flags & ~allowed) === 0, `Only the flags in ${allowed} can be used here`)
    .nullish();
}

const channelFlags =
  MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications | MessageFlags.IsComponentsV2;

export const messageBody = z.object({
  content: z.string().max(maxContent).nullish(),
  embeds: z.array(z.unknown()).max(0, 'The sandbox shows no embeds, as the bot sends none').nullish(),
  components: z.array(block).refine(hasDistinctIds, 'A custom_id is used twice').nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).nullish() }))
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: flagsAmong(channelFlags | MessageFlags.Ephemeral),
});

export const channelMessageBody = messageBody.extend({
  flags: flagsAmong(channelFlags),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export const deferralBody = z.object({ flags: flagsAmong(MessageFlags.Ephemeral) }).nullish();

export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof messageBody>;
