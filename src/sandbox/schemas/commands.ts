import { Locale } from 'discord.js';
import { z } from 'zod';
import { areDistinct, text } from './parse.js';

export const optionTypes = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  attachment: 11,
} as const;

export const contexts = { guild: 0, botDm: 1 } as const;

type Translations = Partial<Record<string, string | null>> | null;

function translated(value: z.ZodString): z.ZodType<Translations | undefined> {
  return z.partialRecord(z.enum(Locale), value.nullable()).nullish();
}

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'A name is 1 to 32 letters, digits, - or _')
  .refine((value) => value === value.toLowerCase(), 'A name is in lower case');

const described = z.object({
  name,
  name_localizations: translated(name),
  description: text(100),
  description_localizations: translated(text(100)),
});

export const choices = z
  .array(
    z.object({
      name: text(100),
      name_localizations: translated(text(100)),
      value: z.union([text(100), z.number()]),
    }),
  )
  .max(25);

const { subcommand, group, ...valueTypes } = optionTypes;

const parameter = described
  .extend({
    type: z.literal(Object.values(valueTypes)),
    required: z.boolean().nullish(),
    autocomplete: z.boolean().nullish(),
    choices: choices.nullish(),
    min_value: z.int().nullish(),
    max_value: z.int().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
  })
  .refine((option) => !(option.autocomplete && option.choices?.length), 'Autocomplete excludes choices')
  .refine(
    ({ type, choices }) =>
      (choices ?? []).every(
        ({ value }) => type === (typeof value === 'string' ? valueTypes.string : valueTypes.integer),
      ),
    "A choice's value must be of its option's type",
  );

export type Parameter = z.infer<typeof parameter>;
type Described = z.infer<typeof described>;

export interface Branch extends Described {
  readonly type: typeof subcommand | typeof group;
  readonly options?: readonly Option[] | null;
}

export type Option = Parameter | Branch;

export function isBranch(option: Option): option is Branch {
  return option.type === subcommand || option.type === group;
}

function namesAreDistinct(siblings: readonly Described[]): boolean {
  const clash = (one: Described, other: Described): boolean =>
    one.name === other.name ||
    Object.entries(one.name_localizations ?? {}).some(
      ([locale, local]) => local && [other.name, other.name_localizations?.[locale]].includes(local),
    );
  return siblings.every((one) => siblings.every((other) => one === other || !clash(one, other)));
}

function requiredComeFirst(options: readonly Option[]): boolean {
  const required = options.map((option) => !isBranch(option) && option.required === true);
  return !required.includes(false) || required.lastIndexOf(true) < required.indexOf(false);
}

function optionsOf(option: z.ZodType<Option>): z.ZodType<Option[] | null | undefined> {
  return z
    .array(option)
    .max(25)
    .refine(namesAreDistinct, 'Option names must differ, in every language')
    .refine(requiredComeFirst, 'Required options must come first')
    .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands cannot stand beside options')
    .nullish();
}

const subcommandOption = described.extend({ type: z.literal(subcommand), options: optionsOf(parameter) });
const groupOption = described.extend({ type: z.literal(group), options: optionsOf(subcommandOption) });

function longest(value: string, translations?: Translations): number {
  return Math.max(value.length, ...Object.values(translations ?? {}).map((local) => local?.length ?? 0));
}

function sizeOf(node: Described & Pick<Branch, 'options'> & Pick<Parameter, 'choices'>): number {
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...(node.choices ?? []).map(
      (one) => longest(one.name, one.name_localizations) + String(one.value).length,
    ),
    ...(node.options ?? []).map(sizeOf),
  ].reduce((sum, size) => sum + size);
}

const command = described
  .extend({
    type: z.literal(1).default(1),
    options: optionsOf(z.discriminatedUnion('type', [parameter, subcommandOption, groupOption])),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .refine(areDistinct)
      .nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  })
  .refine((whole) => sizeOf(whole) <= 8000, 'The command holds over 8000 characters');

export const commandSet = z.array(command).max(100).refine(namesAreDistinct, 'Command names must differ');

export type RegisteredCommand = z.infer<typeof command> & { readonly id: string };
