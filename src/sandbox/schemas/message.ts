import { z } from 'zod';
import { rows } from './components.js';
import { snowflake, text } from './parse.js';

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
