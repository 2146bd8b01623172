// A whole turn, played through the bot, and its three pictures drawn alone.
import { seededDice } from '../../../src/engine/dice.js';
import type { Renderer } from '../../../src/picture/renderer.js';
import { readMatch } from '../../../src/table/match.js';
import { catalogues } from './built.js';
import { ordersFor, type Fixture } from './league.js';
import type { League } from './rig.js';

export interface Turn extends Fixture {
  readonly orders: readonly string[];
}

export function turnsOf(league: League, count: number): Turn[] {
  return league.take(count).map((fixture) => ({ ...fixture, orders: ordersFor(league.table, fixture.id) }));
}

export async function sendOrder({ people, thread, orders }: Turn, seat: number, ending = ''): Promise<void> {
  const echo = await people[seat].command(thread, 'order', { text: orders[seat] + ending });
  if (echo.attachments.length !== 1 || echo.content.includes('⚠'))
    throw new Error(`No preview: ${echo.content}`);
}

export async function posted({ people, thread }: Fixture): Promise<void> {
  await people[0].waitFor(thread, (post) => !post.onlyFor && post.attachments.length === 1);
}

export async function playTurn(turn: Turn): Promise<void> {
  await sendOrder(turn, 0, '; ready');
  await sendOrder(turn, 1, '; ready');
  await posted(turn);
}

/** Reads and resolves the turn now. The function returned only draws and encodes its pictures. */
export function drawingOf({ table }: League, { id, orders }: Turn, renderer: Renderer): () => Promise<void> {
  const { rules, presenter, position, seats, row } = readMatch(table, id)!;
  const names = seats.toSorted((one, other) => one.player - other.player).map(({ name }) => name);
  const read = new Map(
    names.map((seat, index) => [seat, rules.read(orders[index], undefined, position, seat).order]),
  );
  const { events, position: after } = rules.resolve(position, read, seededDice(row.seed, row.turn, 0));
  return async () => {
    for (const [seat, order] of read)
      await renderer.png(presenter.preview!(position, seat, order, catalogues.en));
    await renderer.png(presenter.board({ before: position, events, after }, catalogues.en));
  };
}
