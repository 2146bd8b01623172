import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { rendererChoices } from '../picture/renderer.js';
import { readEnvFile } from './env-file.js';
import { OperatorError } from './operator-error.js';

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const oneOf = <const Words extends readonly string[]>(words: Words): z.ZodType<Words[number], string> =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `must be one of ${words.join(', ')}`));

const wholeNumber = (least: number, most: number): z.ZodType<number> => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(least, error).max(most, error));
};

// Each is explained in .env.example.
const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(Bot )?[!-~]+$/, "must be the bot's token alone. Copy it again from Discord's developer portal")
    .transform((token) => token.replace(/^Bot /, ''))
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address that begins with https:// or http://' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .default('https://discord.com/api'),
  TURNPOST_DATA: z
    .string()
    .regex(/^[^$%]/, 'must be written out, as variables such as $HOME are not filled in')
    .default('data')
    .transform((folder) => resolve(folder.replace(/^~(?=$|[\\/])/, homedir()))),
  TURNPOST_CANVAS: oneOf(rendererChoices).default('auto'),
  TURNPOST_LOG_LEVEL: oneOf(logLevels).default('info'),
  TURNPOST_COMMANDS_PER_MINUTE: wholeNumber(1, 1_000_000).default(300),
  TURNPOST_SANDBOX_PORT: wholeNumber(0, 65_535).optional(),
});

export type Settings = z.infer<typeof schema>;

/** From the environment, and then from the .env file. An empty value is no value. */
export function readSettings(environment = process.env, file = '.env'): Settings {
  const names = Object.keys(schema.shape);
  const written = readEnvFile(file, names);
  for (const name of names) {
    const value = environment[name]?.trim();
    if (value) written.set(name, { value, source: 'The environment' });
  }

  const read = schema.safeParse(Object.fromEntries([...written].map(([name, { value }]) => [name, value])));
  if (read.success) return read.data;
  const [issue] = read.error.issues;
  const name = String(issue?.path[0]);
  throw new OperatorError(`${written.get(name)?.source ?? file}: ${name} ${issue?.message ?? 'is wrong'}.`);
}
