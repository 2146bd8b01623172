import { sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type Database from 'better-sqlite3';

export type Store = BetterSQLite3Database & { readonly $client: Database.Database };

/** Prepares queries once for each store. Building one costs drizzle more than running it costs SQLite. */
export function prepared<Queries>(prepare: (store: Store) => Queries): (store: Store) => Queries {
  const made = new WeakMap<Store, Queries>();
  return (store) => {
    const queries = made.get(store) ?? prepare(store);
    made.set(store, queries);
    return queries;
  };
}

interface Statement {
  run(values: Record<string, unknown>): unknown;
}

/**
 * A write that is prepared once for each set of columns that it is given. `prepare` is handed a row of
 * placeholders. A null is written into the statement, since a JSON column would store it as the text "null".
 */
export function preparedWrite<Row extends object>(
  prepare: (store: Store, placeholders: Row) => Statement,
): (store: Store, row: Row, key?: Record<string, unknown>) => void {
  const statementsOf = prepared(() => new Map<string, Statement>());
  return (store, row, key) => {
    const given = Object.entries(row).filter(([, value]) => value !== undefined);
    const shape = given.map(([column, value]) => (value === null ? `${column}=null` : column)).join();
    const statements = statementsOf(store);
    let statement = statements.get(shape);
    if (!statement) {
      const holders = given.map(([column, value]) => [
        column,
        value === null ? null : sql.placeholder(column),
      ]);
      statement = prepare(store, Object.fromEntries(holders) as Row);
      statements.set(shape, statement);
    }
    statement.run({ ...row, ...key });
  };
}
