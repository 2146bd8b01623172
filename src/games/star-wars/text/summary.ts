import { chunk, countBy, uniq } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Seat } from '../../../engine/rules.js';
import { gap, line, type Block, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import { distance, salvoName } from '../rules/cells.js';
import { eventsOf, type BattleScene, type EventOf } from '../rules/events.js';
import { fleetOf, setUpTurn, type Position } from '../rules/model.js';
import { classOf, compareIds, idPhrase } from '../rules/ships.js';
import { label } from './marks.js';

/** A longer line is hard to follow on a phone, and could outgrow a message. */
const shipsToALine = 6;

export function summary(scene: BattleScene, say: Say): Passage {
  const { before, events } = scene;
  const resignations = eventsOf(events, 'resigned').map(({ seat }) =>
    line(say('wars-resigned', { seat: label(before, seat, say) })),
  );
  const actions = eventsOf(events, 'spent').flatMap(({ seat }) => actionLines(scene, seat, say));
  const aftermath = [
    ...hitLines(scene, say),
    ...eventsOf(events, 'out').map(({ seat }) => say('wars-out', { seat: label(before, seat, say) })),
    ...(before.turn === setUpTurn ? [] : buildLines(scene, say)),
  ];
  // Of several resignations in one turn, a later one may overturn the ending that an earlier one brought.
  const ended = eventsOf(events, 'ended').at(-1);
  // A fleet whose player has left wins nothing, however the computer fought.
  const isForfeit = ended?.winners.some((seat) => scene.result?.left.includes(seat));
  const ending = ended?.winners.length && !isForfeit ? [line(endingLine(ended, scene.after, say))] : [];
  return [resignations, actions, aftermath.map((text) => line(text)), ending]
    .filter((paragraph) => paragraph.length > 0)
    .flatMap((paragraph, index) => (index === 0 ? paragraph : [gap, ...paragraph]));
}

function actionLines({ before, events }: BattleScene, seat: Seat, say: Say): Block[] {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const actions =
    before.turn === setUpTurn
      ? eventsOf(own, 'launched')
          .sort((one, other) => compareIds(one.ship, other.ship))
          .map(({ ship, at }) => say('wars-deed-at', { ship: idPhrase(ship), path: at }))
      : [
          ...eventsOf(own, 'repaired').map(({ ship, before: was, after }) =>
            say('wars-deed-repaired', { ship: idPhrase(ship), before: was, after }),
          ),
          ...eventsOf(own, 'flew').map((flight) => flightOf(flight, say)),
        ];
  if (actions.length === 0) return [line(say('wars-deed-none'), label(before, seat, say))];
  return chunk(actions, shipsToALine).map((some) => line(some.join(' · '), label(before, seat, say)));
}

function flightOf({ ship, route, shots }: EventOf<'flew'>, say: Say): string {
  const { start, firesFrom, end, length } = route;
  const isDetour = length > distance(start, end);
  const path = (isDetour ? [start, firesFrom, end] : uniq([start, end])).join('→');
  if (shots.length === 0) return say('wars-deed-at', { ship: idPhrase(ship), path });
  const salvo = salvoName(shots.map(({ at, missiles }) => [at, missiles]));
  return say('wars-deed-fired', { ship: idPhrase(ship), path, salvo });
}

function hitLines({ before, events }: BattleScene, say: Say): string[] {
  const hits = eventsOf(events, 'hit');
  if (hits.length === 0) {
    return eventsOf(events, 'flew').some(({ shots }) => shots.length > 0) ? [say('wars-all-missed')] : [];
  }
  return hits.map((hit) => {
    const { seat, at, wreck } = hit;
    const facts = {
      seat: label(before, seat, say),
      at,
      ship: idPhrase(hit.ship),
      class: classOf(hit.ship),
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
  });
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
    return chunk(ships, shipsToALine).map((some) =>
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
