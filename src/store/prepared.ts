import type { Store } from './database.js';

/** Prepares queries once for each store. Building one costs drizzle more than running it costs SQLite. */
export function prepared<Queries>(prepare: (store: Store) => Queries): (store: Store) => Queries {
  const made = new WeakMap<Store, Queries>();
  return (store) => {
    const queries = made.get(store) ?? prepare(store);
    made.set(store, queries);
    return queries;
  };
}
