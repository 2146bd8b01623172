// Players coming into a game, and going out of its lobby.
import { refuse, type Outcome, type Refusal } from '../../engine/outcome.js';
import type { Level } from '../../engine/rules.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { folded } from '../../records/document.js';
import type { Player } from '../../store/games.js';
import { gamesOfPerson, isOpen } from '../../store/listings.js';
import { passHosting } from '../host.js';
import { limits } from '../limits.js';
import { done, type Sitting } from '../match.js';
import { announce } from '../posts/notices.js';

export function unlessFreeToPlay({ table, game }: Sitting, personId: string): Refusal | undefined {
  const others = gamesOfPerson(table.store, personId).filter(
    (other) => isOpen(other) && other.id !== game.id,
  );
  const most = limits.openGamesPerPerson;
  return others.length >= most ? refuse('table-too-many-games', { most }) : undefined;
}

export function addComputerPlayer(sitting: Sitting, level: Level): Outcome<void> {
  const say = sitting.table.catalogues[sitting.game.language];
  return addPlayer(sitting, { name: say(`table-computer-${level}`), personId: null, level });
}

export function addPlayer(
  sitting: Sitting,
  entrant: Pick<Player, 'name' | 'personId'> & Partial<Player>,
): Outcome<void> {
  const { game, lobby, players } = sitting;
  const capacity = lobby.check(game.terms);
  if (!capacity.ok) return capacity;
  if (players.length >= capacity.value.most) return refuse('table-full', { most: capacity.value.most });

  players.push({
    level: 'hard',
    picks: {},
    reserved: false,
    absences: 0,
    extended: false,
    resigned: false,
    namesake: entrant.personId,
    ...entrant,
    gameId: game.id,
    number: Math.max(0, ...players.map((player) => player.number)) + 1,
    name: freeName(sitting, entrant.name),
  });
  return done;
}

/** A name fit for a record and a board: on one line, with nothing invisible, and no other player's. */
export function freeName({ players, table, game }: Sitting, wanted: string, bearer?: Player): string {
  const plain = wanted
    .normalize('NFC')
    .replace(/(?![\s\u200d])[\p{Cc}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const short = Array.from(plain).slice(0, limits.nameLength).join('').trim();
  const name = short === '' ? table.catalogues[game.language]('table-nameless') : short;
  const taken = players.filter((player) => player !== bearer).map((player) => folded(player.name));
  for (let count = 1; ; count += 1) {
    // A bare number would be taken for the second seat of a player who has two.
    const candidate = count === 1 ? name : `${name} (${count})`;
    if (!taken.includes(folded(candidate))) return candidate;
  }
}

/** Takes a person out of a lobby, which closes if nobody is left to host it. */
export function unseat(sitting: Sitting, personId: string): void {
  sitting.players = sitting.players.filter((player) => player.personId !== personId);
  passHosting(sitting, personId);
  if (sitting.game.hostId === personId) closeLobby(sitting, phrase('table-lobby-empty'));
}

export function closeLobby(sitting: Sitting, why: Phrase): void {
  sitting.game.status = 'expired';
  sitting.timers.clear();
  announce(sitting, why);
}
