// Apart from exit.ts, which loads discord.js: the commands that work on files need only this.

/** Something that whoever runs the bot can put right. Its message is one line, and says how. */
export class OperatorError extends Error {}

/** The first line of an error that comes from the system, and so quotes no secret. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A host with several addresses gives an error for each, and no message of its own.
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner instanceof Error ? causeOf(inner) : error.message.replace(/\n.*/s, '');
}
