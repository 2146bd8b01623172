import { z } from 'zod';
import { DiscordError } from '../world/errors.js';

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not a snowflake');

/** Text of 1 to `max` characters. */
export function text(max: number): z.ZodString {
  return z.string().min(1).max(max);
}

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function parse<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const result = schema.safeParse(body);
  if (!result.success) throw new DiscordError('invalidForm', result.error.issues);
  return result.data;
}
