import type { Sandbox } from '../../src/sandbox/server.js';
import type { Ref } from '../../src/sandbox/world/model.js';

/** Catches a hang, and measures nothing. */
export const patienceMs = Number(process.env.TURNPOST_TEST_PATIENCE_MS ?? 60_000);

type Truthy<Value> = Exclude<Value, undefined | null | false>;

/**
 * Resolves with the first truthy value of `look`, which is asked again whenever anything happens in the
 * sandbox, or with `channel`, whenever a message there changes.
 */
export async function until<Value>(
  sandbox: Sandbox,
  look: () => Value,
  channel?: Ref,
): Promise<Truthy<Value>> {
  const { events } = sandbox.world;
  const names = channel ? [channel.id] : ['change', 'traffic'];
  let check = () => {};
  const found = new Promise<Truthy<Value>>((resolve, reject) => {
    check = () => {
      try {
        const value = look();
        if (value) resolve(value as Truthy<Value>);
      } catch (error) {
        reject(error);
      }
    };
  });
  for (const name of names) events.on(name, check);
  check();
  try {
    return await patiently(sandbox, found, look.toString());
  } finally {
    for (const name of names) events.off(name, check);
  }
}

/** Turns a wait that would never end into an error that says what was awaited. */
export async function patiently<Value>(
  sandbox: Sandbox,
  promise: Promise<Value>,
  what: string,
): Promise<Value> {
  const error = new Error();
  let timer;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      error.message = [`Gave up waiting for ${what}`, ...sandbox.journal.breaches].join('\n');
      reject(error);
    }, patienceMs).unref();
  });
  try {
    return await Promise.race([promise, timeout]);
  } finally {
    clearTimeout(timer);
  }
}
