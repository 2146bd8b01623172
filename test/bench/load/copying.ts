// Playing 10,000 games up to turn 1 would take minutes, so one server's are played and their rows are copied.
import type { Store } from '../../../src/store/prepared.js';

type Row = Record<string, unknown>;

/** Columns that hold the number of a row in another table. */
const references: Record<string, string> = { gameId: 'games', venueId: 'venues' };

/**
 * Gives a function that adds a copy of all that the database holds now, with new numbers for its rows and with
 * Discord's ids replaced. It returns what was added to each game's number.
 */
export function copierOf({ $client: database }: Store) {
  const listing = database.prepare<[], string>("select name from sqlite_schema where type = 'table'").pluck();
  const names = listing.all().filter((name) => !/^(sqlite)?_/.test(name));
  const tables = new Map(
    names.map((name) => [name, database.prepare(`select * from ${name}`).all() as Row[]]),
  );
  let copies = 0;

  return database.transaction((ids: ReadonlyMap<string, string>): number => {
    copies += 1;
    const offsetIn = (table: string) => copies * tables.get(table).length;
    database.pragma('defer_foreign_keys = ON');
    for (const [table, rows] of tables) {
      if (rows.length === 0) continue;
      const copyOf = ([column, value]: [string, unknown]) => {
        if (typeof value === 'string') return value.replace(/\d{17,}/g, (id) => ids.get(id) ?? id);
        const numbered = column === 'id' ? table : references[column];
        return numbered && typeof value === 'number' ? value + offsetIn(numbered) : value;
      };
      const insert = database.prepare(`insert into ${table} values (${Object.keys(rows[0]).fill('?')})`);
      for (const row of rows) insert.run(Object.entries(row).map(copyOf));
    }
    return offsetIn('games');
  });
}
