import { z } from 'zod';
import { areDistinct, text } from './parse.js';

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
