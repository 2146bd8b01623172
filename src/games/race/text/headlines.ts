// What a round changed, told before its moves.
import type { Seat } from '../../../engine/rules.js';
import { line, type Passage } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import type { Incident, RaceScene } from '../rules/event.js';
import { carOf, classification, isRunning, lapOf, type Position } from '../rules/position.js';
import { labelsOf, type Labels } from './marks.js';

/** More rivals than this are counted, not named. */
const mostNamed = 2;

/** A line each for finishes, mishaps, the lead and other overtakes, where there are any. */
export function headlines(scene: RaceScene, labelOf: Labels, say: Say): Passage {
  return [...mainNews(scene, labelOf, say), ...signed('⏫', gains(scene, labelOf, say))].map((text) =>
    line(text),
  );
}

/** A round in one line, without the overtakes behind the leader. */
export function highlight(scene: RaceScene, say: Say): string | undefined {
  return mainNews(scene, labelsOf(scene.after, say), say).join(' ') || undefined;
}

function mainNews(scene: RaceScene, labelOf: Labels, say: Say): string[] {
  const told = (tell: (incident: Incident, car: string, say: Say) => string | []): string[] =>
    scene.events.flatMap(({ seat, incidents }) => incidents.flatMap((one) => tell(one, labelOf(seat), say)));
  return [
    ...signed('🏁', told(finishIn)),
    ...signed('💥', told(mishapIn)),
    ...signed('👑', lead(scene, labelOf, say)),
  ];
}

function signed(sign: string, sentences: readonly string[]): string[] {
  return sentences.length > 0 ? [[sign, ...sentences].join(' ')] : [];
}

function finishIn(incident: Incident, car: string, say: Say): string | [] {
  return incident.kind === 'finish' ? say('race-news-finish', { car, place: incident.place }) : [];
}

function mishapIn(incident: Incident, car: string, say: Say): string | [] {
  const isMishap =
    incident.kind === 'off' || incident.kind === 'retire' || (incident.kind === 'crash' && !incident.success);
  return isMishap ? say('race-news-mishap', { car, kind: incident.kind }) : [];
}

/** A new leader, and the leader's start of the last lap. */
function lead({ before, after }: RaceScene, labelOf: Labels, say: Say): string[] {
  const [[was], [leader]] = [classification(before), classification(after)];
  if (!was || !leader || !isRunning(leader)) return [];
  const { options } = after;
  const car = labelOf(leader.seat);
  const beginsLastLap = lapOf(was, options) < options.laps && lapOf(leader, options) === options.laps;
  return [
    ...(leader.seat === was.seat ? [] : [say('race-news-lead', { car, rival: labelOf(was.seat) })]),
    ...(beginsLastLap ? [say('race-news-last-lap', { car })] : []),
  ];
}

/** The cars behind the leader that have overtaken their way to a better place. */
function gains(scene: RaceScene, labelOf: Labels, say: Say): string[] {
  const earlier = orderIn(scene.before);
  return classification(scene.after).flatMap((car, index) => {
    const rivals = overtakenBy(scene, car.seat).map(labelOf);
    if (index === 0 || !isRunning(car) || rivals.length === 0 || index >= earlier.indexOf(car.seat))
      return [];
    const facts = { car: labelOf(car.seat), place: index + 1 };
    return rivals.length > mostNamed
      ? say('race-news-passes', { ...facts, count: rivals.length })
      : say('race-news-pass', { ...facts, rivals });
  });
}

/** Judged by places, not by rolls, since a branch or a shortcut overtakes without one. */
export function overtakenBy({ before, after }: RaceScene, seat: Seat): Seat[] {
  const aheadIn = (position: Position): Seat[] => {
    const order = orderIn(position);
    return order.slice(0, order.indexOf(seat));
  };
  const stillAhead = aheadIn(after);
  return aheadIn(before).filter(
    (rival) => !stillAhead.includes(rival) && carOf(after, rival).status !== 'retired',
  );
}

function orderIn(position: Position): Seat[] {
  return classification(position).map(({ seat }) => seat);
}
