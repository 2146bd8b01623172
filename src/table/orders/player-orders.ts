import { accept, refuse, type Outcome } from '../../engine/outcome.js';
import type { Problem } from '../../engine/rules.js';
import type { Phrase } from '../../language/phrase.js';
import type { SeatRow } from '../../store/games.js';
import { atGame, unlessUnderWay, viewGame, type Sitting, type Table } from '../match.js';
import { playerOf, seatsOf, waitingSeats, type Human } from '../players.js';
import { welcomeBack } from '../turns/pauses.js';
import { wake } from '../turns/prompts.js';

/** The turn that a button or a form was made for. */
export interface Stamp {
  readonly game: number;
  readonly turn: number;
  readonly attempt: number;
}

export function stampOf({ game }: Sitting): Stamp {
  return { game: game.id, turn: game.turn, attempt: game.attempt };
}

export function isCurrent({ game }: Sitting, stamp: Stamp): boolean {
  return stamp.game === game.id && stamp.turn === game.turn && stamp.attempt === game.attempt;
}

/** What came of a player's message or press. */
export interface Receipt {
  /** The game as it stood once the order was saved. */
  readonly sitting: Sitting;
  readonly player: Human;
  /** The seats that it touched. */
  readonly seats: readonly SeatRow[];
  readonly problems: readonly (Problem & { readonly seat?: string })[];
  readonly remarks: readonly Phrase[];
  /** The orders are not what they were. */
  readonly isChange?: boolean;
  /** Why the player is not ready, although the message would have made them so. */
  readonly heldBack?: Phrase;
}

export type Effect = Partial<Omit<Receipt, 'sitting' | 'player'>>;

/** A person's seats in a game that can take their orders. */
export function deskOf(sitting: Sitting, personId: string): Outcome<Receipt> {
  const refusal = unlessUnderWay(sitting);
  if (refusal) return refusal;
  const player = playerOf(sitting, personId);
  if (!player) return refuse('table-not-playing');
  const seats = seatsOf(sitting, player);
  return seats.length === 0
    ? refuse('table-you-are-out')
    : accept({ sitting, player, seats, problems: [], remarks: [] });
}

/** A person's desks in those of `games` that can take their orders, or else why the first cannot. */
export function desksAmong(
  table: Table,
  personId: string,
  games: readonly number[],
): Outcome<[Receipt, ...Receipt[]]> {
  const desks = games.flatMap((id) => viewGame(table, id) ?? []).map((sitting) => deskOf(sitting, personId));
  const [first, ...others] = desks.flatMap((desk) => (desk.ok ? desk.value : []));
  if (first) return accept([first, ...others]);
  return (
    desks.find((desk) => !desk.ok) ?? refuse(games.length === 0 ? 'table-no-games' : 'table-no-such-game')
  );
}

/** Does one thing to a person's orders. */
export function atDesk(
  table: Table,
  gameId: number,
  personId: string,
  act: (desk: Receipt) => Outcome<Effect>,
): Outcome<Receipt> {
  return atGame(table, gameId, (sitting) => {
    const desk = deskOf(sitting, personId);
    return desk.ok ? useDesk(desk.value, act) : desk;
  });
}

/** Whatever a person does to their orders, it shows that they are here. */
export function useDesk(desk: Receipt, act: (desk: Receipt) => Outcome<Effect>): Outcome<Receipt> {
  const { sitting, player } = desk;
  welcomeBack(sitting, player, player.personId);
  const effect = act(desk);
  if (!effect.ok) return effect;

  if (waitingSeats(sitting).length === 0) wake(sitting);
  return accept({ ...desk, ...effect.value });
}
