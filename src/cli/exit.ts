import { describeError } from '../discord/failures.js';
import { OperatorError } from './operator-error.js';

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
  if (error instanceof OperatorError) return error.message;
  return `Something unforeseen went wrong. Please report this: ${JSON.stringify(describeError(error))}`;
}
