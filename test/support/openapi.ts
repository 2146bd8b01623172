import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { ApiRequest } from '../../src/sandbox/api/request.js';

interface Description {
  paths: Record<string, Record<string, { requestBody?: { content: Record<string, unknown> } }>>;
}

let loaded: { ajv: Ajv2020; paths: Description['paths'] } | undefined;

/** Checks a request against Discord's OpenAPI file, if DISCORD_OPENAPI names it. */
export function checkAgainstOpenApi({ method, path, body }: ApiRequest): string[] {
  const file = process.env.DISCORD_OPENAPI;
  if (!file) return [];
  const { ajv, paths } = (loaded ??= load(file));
  const verb = method.toLowerCase();
  const template = Object.keys(paths).find((one) => paths[one][verb] && fits(one, path));
  if (!template) return ['the OpenAPI file has no such operation'];
  if (!paths[template][verb].requestBody?.content['application/json']) return [];
  const pointer = ['paths', template, verb, 'requestBody', 'content', 'application/json', 'schema']
    .map((key) => encodeURIComponent(key.replaceAll('/', '~1')))
    .join('/');
  // ajv compiles a schema when it is first asked for, and keeps it.
  const validate = ajv.getSchema(`discord#/${pointer}`)!;
  return validate(asTheFileExpects(body)) ? [] : [`OpenAPI: ${ajv.errorsText(validate.errors)}`];
}

function load(file: string) {
  const description: Description = JSON.parse(readFileSync(file, 'utf8'));
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
    logger: false,
    formats: { snowflake: /^\d+$/, nonce: true },
  });
  ajv.addSchema(description, 'discord');
  // A path that is spelt out, such as `@original`, must win over one with a parameter in its place.
  const parameters = (template: string) => template.split('{').length;
  const entries = Object.entries(description.paths).sort(([a], [b]) => parameters(a) - parameters(b));
  return { ajv, paths: Object.fromEntries(entries) };
}

function fits(template: string, path: string): boolean {
  const [wanted, given] = [template.split('/'), path.split('/')];
  return (
    wanted.length === given.length && wanted.every((part, i) => part.startsWith('{') || part === given[i])
  );
}

/** The file wants a number for these permissions, where Discord's documentation and discord.js use a string. */
function asTheFileExpects(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body ?? {}), (key, value) =>
    key === 'default_member_permissions' && typeof value === 'string' ? Number(value) : value,
  );
}
