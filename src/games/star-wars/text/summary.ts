import { chunk, countBy, groupBy, partition, uniq } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { gap, line, type Block, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import { displayWidth } from '../../../language/width.js';
import { distance, salvoName } from '../rules/cells.js';
import { eventsOf, type BattleScene, type EventOf } from '../rules/events.js';
import { fleetOf, setUpTurn, type Position } from '../rules/model.js';
import { compareIds, idPhrase, shownId } from '../rules/ships.js';
import { label } from './marks.js';

/** About as many characters as a phone shows on a line. */
const lineLength = 36;
const betweenShips = ' · ';
/** A longer list of new ships is hard to follow, and could outgrow a message. */
const buildsToALine = 6;

/** What came of the turn, and then what each ship did. */
export function summary(scene: BattleScene, say: Say): Passage {
  const { before, events } = scene;
  const news = [
    ...eventsOf(events, 'resigned').map(({ seat }) =>
      say('wars-resigned', { seat: label(before, seat, say) }),
    ),
    ...hitLines(scene, say),
    ...eventsOf(events, 'out').map(({ seat }) => say('wars-out', { seat: label(before, seat, say) })),
    ...(before.turn === setUpTurn ? [] : buildLines(scene, say)),
  ];
  const moves = eventsOf(events, 'spent').flatMap(({ seat }) => moveLines(scene, seat, say));
  // Of several resignations in one turn, a later one may overturn the ending that an earlier one brought.
  const ended = eventsOf(events, 'ended').at(-1);
  // A fleet whose player has left wins nothing, however the computer fought.
  const isForfeit = ended?.winners.some((seat) => scene.result?.left.includes(seat));
  const ending = ended?.winners.length && !isForfeit ? [line(endingLine(ended, scene.after, say))] : [];
  return [news.map((text) => line(text)), ending, moves]
    .filter((paragraph) => paragraph.length > 0)
    .flatMap((paragraph, index) => (index === 0 ? paragraph : [gap, ...paragraph]));
}

function moveLines({ before, events }: BattleScene, seat: Seat, say: Say): Block[] {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const deeds =
    before.turn === setUpTurn
      ? eventsOf(own, 'launched').map(({ ship, at }) => ({ ship, text: at }))
      : [
          ...eventsOf(own, 'flew').map((flight) => ({ ship: flight.ship, text: flightOf(flight, say) })),
          ...eventsOf(own, 'repaired').map(({ ship, before: was, after }) => ({
            ship,
            text: say('wars-deed-repaired', { before: was, after }),
          })),
        ];
  const ships = Object.entries(groupBy(deeds, ({ ship }) => ship))
    .sort(([one], [other]) => compareIds(one, other))
    .map(([ship, done]) => `${shownId(ship, say.language)} ${done.map(({ text }) => text).join(', ')}`);
  const name = label(before, seat, say);
  const [first = say('wars-deed-none'), ...rest] = packed(ships, displayWidth(`${name} `));
  return [line(first, name), ...rest.map((text) => line(text))];
}

/** Ships share a line only where it will not wrap, so that each is found at a glance. The first line is indented. */
function packed(ships: readonly string[], indent: number): string[] {
  const lines: string[] = [];
  for (const ship of ships) {
    const shared = [...lines.slice(-1), ship].join(betweenShips);
    const fits = shared.length + (lines.length === 1 ? indent : 0) <= lineLength;
    if (fits) lines.pop();
    lines.push(fits ? shared : ship);
  }
  return lines;
}

function flightOf({ route, shots }: EventOf<'flew'>, say: Say): string {
  const { start, firesFrom, end, length } = route;
  const isDetour = length > distance(start, end);
  const path = (isDetour ? [start, firesFrom, end] : uniq([start, end])).join('→');
  if (shots.length === 0) return path;
  return say('wars-deed-fired', { path, salvo: salvoName(shots.map(({ at, missiles }) => [at, missiles])) });
}

/** Wrecks come before the ships that were only damaged. */
function hitLines(scene: BattleScene, say: Say): string[] {
  const hits = eventsOf(scene.events, 'hit');
  const wasFiring = eventsOf(scene.events, 'flew').some(({ shots }) => shots.length > 0);
  if (hits.length === 0) return wasFiring ? [say('wars-all-missed')] : [];
  return partition(hits, ({ wreck }) => wreck !== undefined)
    .flat()
    .map((hit) => hitLine(hit, scene, say));
}

function hitLine(hit: EventOf<'hit'>, { before, events }: BattleScene, say: Say): string {
  const { seat, ship, at, wreck } = hit;
  const repair = eventsOf(events, 'repaired').find((one) => one.seat === seat && one.ship === ship);
  const target = { seat: label(before, seat, say), ship: idPhrase(ship), at };
  const facts = {
    target: repair
      ? say('wars-target-repaired', { ...target, before: repair.before, after: repair.after })
      : say('wars-target', target),
    hits: sumBy(hit.by, (attacker) => attacker.hits),
    attackers: before.fleets.flatMap((fleet) => attackersFrom(before, fleet.seat, hit, say)),
    before: hit.before,
    after: hit.after,
  };
  if (!wreck) return say('wars-hit', facts);
  const { scorers, share } = wreck;
  const points = say('wars-points', {
    scorers: scorers.map((scorer) => label(before, scorer, say)),
    share,
    count: scorers.length,
  });
  return say(hit.before > 0 ? 'wars-destroyed-through-shields' : 'wars-destroyed', { ...facts, points });
}

function attackersFrom(position: Position, seat: Seat, hit: EventOf<'hit'>, say: Say): string[] {
  const ships = hit.by.filter((attacker) => attacker.seat === seat).map(({ ship }) => say(idPhrase(ship)));
  if (ships.length === 0) return [];
  return [
    say(seat === hit.seat ? 'wars-own-ships' : 'wars-enemy-ships', {
      seat: label(position, seat, say),
      ships: ships.join(', '),
    }),
  ];
}

function buildLines({ before, events }: BattleScene, say: Say): string[] {
  const launches = eventsOf(events, 'launched');
  const built = uniq(launches.map(({ seat }) => seat)).flatMap((seat) => {
    const own = launches.filter((launch) => launch.seat === seat);
    const ships = own.map(({ ship, at }) => say('wars-ship-on', { ship: idPhrase(ship), at }));
    return chunk(ships, buildsToALine).map((some) =>
      say('wars-built', { seat: label(before, seat, say), ships: some.join(', ') }),
    );
  });
  const dropped = eventsOf(events, 'dropped').map(({ seat, class: shipClass, station, why }) =>
    station !== undefined && why === 'station-lost'
      ? say('wars-dropped-station-lost', {
          seat: label(before, seat, say),
          class: shipClass,
          station: idPhrase(station),
        })
      : say('wars-dropped-player-out', { seat: label(before, seat, say), class: shipClass }),
  );
  const counted = Object.entries(countBy(dropped, (text) => text)).map(([text, times]) =>
    times > 1 ? `${text} (×${times})` : text,
  );
  return [...built, ...counted];
}

function endingLine({ reason, winners: seats }: EventOf<'ended'>, position: Position, say: Say): string {
  const winners = seats.map((seat) => label(position, seat, say));
  const score = Math.max(...seats.map((seat) => fleetOf(position, seat).score));
  const verdict = say('wars-verdict', { winners, count: winners.length, score });
  if (reason === 'turn-limit')
    return say('wars-end-turn-limit', { limit: position.options.turnLimit, verdict });
  if (reason === 'no-missiles') return say('wars-end-no-missiles', { verdict });
  return say(reason === 'last-fleet' ? 'wars-end-last-fleet' : 'wars-end-no-fleet', { winners });
}
