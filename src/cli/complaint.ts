import { describeError } from '../discord/failures.js';

/** Something that whoever runs the bot can put right. Its message is one line, and says how. */
export class Complaint extends Error {}

/** Runs a command, and ends the process. A failure is one line on standard error, never a stack trace. */
export async function runToExit(work: () => void | Promise<void>): Promise<never> {
  try {
    await work();
  } catch (error) {
    exitWith(error);
  }
  process.exit();
}

export function exitWith(error: unknown): never {
  console.error(`turnpost: ${lineFor(error)}`);
  process.exit(1);
}

export function lineFor(error: unknown): string {
  if (error instanceof Complaint) return error.message;
  return `Something unforeseen went wrong. Please report this: ${JSON.stringify(describeError(error))}`;
}

/** The first line of an error that comes from the system, and so quotes no secret. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A host with several addresses gives an error for each, and no message of its own.
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner instanceof Error ? causeOf(inner) : error.message.replace(/\n.*/s, '');
}
