// What is agreed in a lobby before the game starts.
import type { Terms } from '../../engine/lobby.js';
import { accept, refuse, type Outcome, type Refusal } from '../../engine/outcome.js';
import type { Schedule } from '../../store/shapes.js';
import { checkHost } from '../host.js';
import { done, type Match, type Person, type Table, type WritableMatch } from '../match.js';
import { playerOf } from '../players.js';
import { inLobby } from './lobby.js';
import { withTerm } from './terms.js';

/** Refuses someone whom `changeRules` would refuse, before they are shown the rules to change. */
export function checkMayChangeRules(match: Match, person: Person): Refusal | undefined {
  return match.row.status === 'lobby' ? checkHost(match, person) : refuse('table-already-started');
}

/** The lobby's terms, with one setting changed to values from among those on offer. */
export function withOffered({ lobby, row }: Match, name: string, values: readonly string[]): Outcome<Terms> {
  const setting = lobby.settings.find((one) => one.name === name);
  const chosen = values.flatMap(
    (text) => setting?.offers.find(({ value }) => String(value) === text)?.value ?? [],
  );
  if (chosen.length === 0) return refuse('table-choice-gone');
  return accept(withTerm(row.terms, name, setting?.list ? chosen : chosen[0]));
}

export function changeRules(
  table: Table,
  gameId: number,
  person: Person,
  change: (match: WritableMatch) => Outcome<Terms>,
  schedule?: Schedule,
): Outcome<void> {
  return inLobby(table, gameId, (match) => {
    const { row, lobby, players } = match;
    const terms = checkHost(match, person) ?? change(match);
    if (!terms.ok) return terms;
    const capacity = lobby.check(terms.value);
    if (!capacity.ok) return capacity;
    const { most } = capacity.value;
    if (players.length > most) return refuse('table-too-many', { most, joined: players.length });

    row.terms = terms.value;
    row.schedule = schedule ?? row.schedule;
    for (const player of players) {
      const kept = Object.entries(player.picks).filter(([name, value]) => isOffered(match, name, value));
      player.picks = Object.fromEntries(kept);
    }
    return done;
  });
}

/** A player chooses something of their own, such as a colour. */
export function pick(
  table: Table,
  gameId: number,
  person: Person,
  name: string,
  value: string,
): Outcome<void> {
  return inLobby(table, gameId, (match) => {
    const player = playerOf(match, person.id);
    if (!player) return refuse('table-not-playing');
    if (!isOffered(match, name, value)) return refuse('table-choice-gone');
    const rival = match.players.find((other) => other !== player && other.picks[name] === value);
    if (rival) return refuse('table-pick-taken', { player: rival.name });
    player.picks = { ...player.picks, [name]: value };
    return done;
  });
}

function isOffered({ lobby, row }: Match, name: string, value: string): boolean {
  const offers = lobby.picks?.(row.terms).find((setting) => setting.name === name)?.offers ?? [];
  return offers.some((offer) => String(offer.value) === value);
}
