import { z } from 'zod';
import { areDistinct, snowflake, text } from './parse.js';

export const messageFlags = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096 } as const;

export const maxContent = 2000;

const picture = z.object({ url: text(2048) }).nullish();

const embed = z.object({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  fields: z
    .array(z.object({ name: z.string().max(256), value: z.string().max(1024) }))
    .max(25)
    .nullish(),
  footer: z.object({ text: text(2048) }).nullish(),
  author: z.object({ name: text(256) }).nullish(),
  image: picture,
  thumbnail: picture,
});

export type Embed = z.infer<typeof embed>;

function textOf({ title, description, fields, footer, author }: Embed): string {
  const inFields = fields?.map(({ name, value }) => name + value) ?? [];
  return [title, description, footer?.text, author?.name, ...inFields].join('');
}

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

const { suppressEmbeds, silent, ephemeral } = messageFlags;

export const messageBody = z.object({
  content: z.string().max(maxContent).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((all) => all.map(textOf).join('').length <= 6000, 'The embeds hold over 6000 characters')
    .nullish(),
  components: rows.nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).nullish() }))
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: flagsAmong(suppressEmbeds | silent | ephemeral),
});

export const channelMessageBody = messageBody.extend({
  flags: flagsAmong(suppressEmbeds | silent),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export const deferralBody = z.object({ flags: flagsAmong(ephemeral) }).nullish();

export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof messageBody>;

export const componentTypes = { row: 1, button: 2, select: 3, textInput: 4, text: 10, label: 18 } as const;
const linkStyle = 5;

const customId = text(100);
const emoji = z.object({ name: text(32).regex(/[^\p{L}]/u, 'Invalid emoji') }).nullish();

const button = z
  .object({
    type: z.literal(componentTypes.button),
    style: z.int().min(1).max(linkStyle),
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
    type: z.literal(componentTypes.select),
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
    type: z.literal(componentTypes.row),
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === componentTypes.button),
    'A select needs a row to itself',
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => areDistinct(all.flatMap(({ components }) => components.flatMap((one) => one.custom_id ?? []))),
    'A custom_id is used twice',
  );

const textInput = z
  .object({
    type: z.literal(componentTypes.textInput),
    custom_id: customId,
    style: z.literal([1, 2]),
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
  type: z.literal(componentTypes.label),
  label: text(45),
  description: text(100).nullish(),
  component: textInput,
});

const note = z.object({ type: z.literal(componentTypes.text), content: text(4000) });

export const modal = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, note]))
    .min(1)
    .max(5)
    .refine(
      (all) => areDistinct(all.flatMap((one) => ('component' in one ? one.component.custom_id : []))),
      'A custom_id is used twice',
    ),
});

export type Row = z.infer<typeof row>;
export type Component = Row['components'][number];
export type Modal = z.infer<typeof modal>;
