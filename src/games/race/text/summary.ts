import { gap, line, type Block, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import type { Attempt, Encounter, Event, Incident, Move, RaceScene } from '../rules/event.js';
import { sectorAt, type Options } from '../rules/options.js';
import { isPlainRoll, type Order } from '../rules/order.js';
import { carOf, type Car } from '../rules/position.js';
import { headlines } from './headlines.js';
import { labelsOf, type Labels } from './marks.js';
import { isOnGrid, spotFigure, spotName } from './spots.js';

/** What happened, and then a line for each car's turn. */
export function summary(scene: RaceScene, say: Say): Passage {
  const labelOf = labelsOf(scene.after, say);
  const news = headlines(scene, labelOf, say);
  const moves = scene.events.map((event) => lineOf(event, scene, labelOf, say));
  return news.length > 0 ? [...news, gap, ...moves] : moves;
}

function lineOf({ seat, order, incidents }: Event, scene: RaceScene, labelOf: Labels, say: Say): Block {
  const { options } = scene.after;
  const [from, to] = [carOf(scene.before, seat), carOf(scene.after, seat)];
  const story = [
    ...incidents.flatMap((incident) => tell(incident, options, labelOf, say)),
    ...(endsOnSecondBoost(incidents, to, options) ? [say('race-told-no-boost')] : []),
  ].join(', ');
  const chosen = order && withoutBestRoute(order);
  const told = chosen && !isPlainRoll(chosen) ? `(${tellOrder(chosen, say)}) ${story}` : story;
  const hasMoved = incidents.some((incident) => incident.kind === 'move' && incident.route.length > 0);
  // After "grid 3", a bare figure would read as another place on the grid.
  const nameOf = isOnGrid(from) ? spotName : spotFigure;
  const end = hasFinished(incidents) ? say('race-status', { status: 'finished' }) : nameOf(to, options, say);
  return line(hasMoved ? `${told} · ${nameOf(from, options, say)}→${end}` : told, labelOf(seat));
}

/** It is the default, and would begin nearly every line. */
export function withoutBestRoute<Kind extends Order>(order: Kind): Kind {
  return order.kind === 'roll' && order.way === 'best' ? { ...order, way: undefined } : order;
}

/** A bare "1st" beside a name would read as its place. */
function tellOrder(order: Order, say: Say): string {
  return order.kind === 'gear' ? say('race-told-gear', { gear: order.gear }) : orderName(order, say);
}

function endsOnSecondBoost(incidents: readonly Incident[], car: Car, options: Options): boolean {
  const [, boosted] = incidents.filter((incident) => incident.kind === 'move');
  return Boolean(boosted?.route.length) && !hasFinished(incidents) && sectorAt(options, car) === 'boost';
}

function hasFinished(incidents: readonly Incident[]): boolean {
  return incidents.some(({ kind }) => kind === 'finish');
}

function rolled({ die, needs }: Attempt, say: Say): { roll: string } {
  return { roll: say('race-die-and-need', { die, needs: facesName(needs, say) }) };
}

function tell(incident: Incident, options: Options, labelOf: Labels, say: Say): string | string[] {
  switch (incident.kind) {
    case 'move':
      return tellMove(incident, labelOf, say);
    case 'boost':
    case 'pit':
    case 'miss':
    case 'off':
    case 'retire':
      return say(`race-told-${incident.kind}`);
    case 'crash':
      return say(incident.success ? 'race-told-no-crash' : 'race-told-crash', rolled(incident, say));
    case 'restart':
    case 'repair':
      return say(`race-told-${incident.success ? '' : 'no-'}${incident.kind}`, rolled(incident, say));
    case 'shortcut':
      return incident.takenBy === undefined
        ? say('race-told-shortcut')
        : say('race-told-no-shortcut', { rival: labelOf(incident.takenBy) });
    case 'rejoin':
      return say('race-told-rejoin', { spot: spotName(incident.to, options, say) });
    case 'lap':
      return incident.lap < options.laps ? say('race-told-lap', { lap: incident.lap }) : [];
    case 'damage':
      return say('race-told-damage', { total: incident.total });
    case 'finish':
    case 'placed':
      return say(`race-told-${incident.kind}`, { place: incident.place });
  }
}

function tellMove({ die, cells, encounters }: Move, labelOf: Labels, say: Say): string[] {
  return [
    say(cells === die ? 'race-told-roll' : 'race-told-roll-worth', { die, cells }),
    ...encounters.flatMap((encounter) => tellEncounter(encounter, labelOf, say)),
  ];
}

function tellEncounter({ group, attempts, outcome }: Encounter, labelOf: Labels, say: Say): string[] {
  const withRoll = (attempt: Encounter['attempts'][number]): string =>
    `${labelOf(attempt.rival)} (${rolled(attempt, say).roll})`;
  switch (outcome) {
    case 'passed': {
      const rivals = group.map((seat) => {
        const attempt = attempts.find(({ rival }) => rival === seat);
        return attempt ? withRoll(attempt) : say('race-parked-rival', { rival: labelOf(seat) });
      });
      return [say('race-told-pass', { rivals })];
    }
    case 'failed':
      return [
        ...attempts.map((attempt) =>
          say(attempt.success ? 'race-told-pass' : 'race-told-no-pass', { rivals: withRoll(attempt) }),
        ),
        ...(group.length > 1 ? [say('race-told-drop-back')] : []),
      ];
    case 'no-room':
    case 'blocked':
      return [say(`race-told-${outcome}`, { rivals: group.map(labelOf) })];
  }
}

/** "Burst, branch", "4th", "Pit stop". */
export function orderName(order: Order, say: Say): string {
  if (order.kind === 'pit') return say('race-pit-stop');
  if (order.kind === 'gear') return say('race-gear', { gear: order.gear });
  const { stance, way } = order;
  if (stance && way) return say('race-stance-and-way', { stance: say('race-stance', { stance }), way });
  if (stance) return say('race-stance', { stance });
  return way ? say('race-way', { way }) : say('race-roll');
}

/** The faces that a die needs: "4+", "1–5", "1 or 6". */
export function facesName(needs: readonly number[], say: Say): string {
  const [least, most] = [Math.min(...needs), Math.max(...needs)];
  if (most - least >= needs.length) return say('race-as-it-is', { text: { anyOf: needs } });
  return most === 6 ? `${least}+` : `${least}–${most}`;
}
