// The commands, as Discord is told of them. Their names stay English, so that one guide serves everyone.
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord.js';
import type { Phrase, PlainKey } from '../../language/phrase.js';
import type { Table } from '../../table/match.js';
import type { Option, SlashCommand } from './context.js';
import { commands } from './index.js';

const optionTypes: Readonly<Record<Option['type'], OptionType>> = {
  text: OptionType.String,
  number: OptionType.Integer,
  flag: OptionType.Boolean,
  person: OptionType.User,
  file: OptionType.Attachment,
};

export function definitions(table: Table): object[] {
  const { en, ru } = table.catalogues;
  const described = (name: string, key: PlainKey): object => ({
    name,
    description: en(key),
    description_localizations: { ru: ru(key) },
  });
  const choiceOf = ({ value, label }: { value: string; label: Phrase }): object => ({
    name: en(label),
    name_localizations: { ru: ru(label) },
    value,
  });
  const optionsOf = ({ options }: SlashCommand): object[] =>
    options.map((option) => ({
      ...described(option.name, option.about),
      type: optionTypes[option.type],
      required: option.required,
      choices: option.choices?.(table).map(choiceOf),
      autocomplete: option.suggest && true,
    }));

  const names = new Set(commands.map(({ name }) => name.replace(/ .*/, '')));
  return [...names].map((name) => ({
    ...described(name, commands.find((command) => command.name === name)?.about ?? 'command-game'),
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: commands.flatMap((command) => {
      if (command.name === name) return optionsOf(command);
      if (!command.name.startsWith(`${name} `)) return [];
      const subcommand = command.name.slice(name.length + 1);
      return {
        ...described(subcommand, command.about),
        type: OptionType.Subcommand,
        options: optionsOf(command),
      };
    }),
  }));
}
