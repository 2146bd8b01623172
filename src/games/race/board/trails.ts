// The way that each car has just come.
import { fillWith, trace, type Pen, type Point } from '../../../picture/pen.js';
import type { Incident, RaceScene } from '../rules/event.js';
import { classification } from '../rules/position.js';
import { curveThrough, shortcutFrom, type Circuit } from './circuit.js';
import { pointAt } from './layout/course.js';
import { advance, heading } from './layout/geometry.js';
import type { Liveries } from './roundel.js';

/** How far from the road's middle a trail runs: clear of the cells' numbers, and of the next car's trail. */
const tyreLines = [0.42, -0.42, 0.56, -0.56];
const widest = 11;
const alpha = 0.8;

/** A streak behind each car, which thins to nothing where its turn began. */
export function drawTrails(pen: Pen, circuit: Circuit, scene: RaceScene, liveryOf: Liveries): void {
  pen.globalAlpha = alpha;
  for (const [rank, { seat }] of classification(scene.after).entries()) {
    const aside = (tyreLines[rank % tyreLines.length] ?? 0) * circuit.unit;
    // Of several rounds only the last is marked: more would hide the road.
    const incidents = scene.events.findLast(
      (event) => event.seat === seat && event.incidents[0]?.kind !== 'placed',
    )?.incidents;
    const line = (incidents ?? []).flatMap((incident) => lineOf(circuit, incident, aside));
    if (line.length > 1) drawStreak(pen, line, liveryOf(seat).colour);
  }
  pen.globalAlpha = 1;
}

function lineOf(circuit: Circuit, incident: Incident, aside: number): Point[] {
  if (incident.kind === 'shortcut' && !incident.takenBy)
    return shortcutFrom(circuit, incident.from.at, circuit.unit);
  if (incident.kind !== 'move' || incident.route.length === 0) return [];
  const points = [incident.from, ...incident.route].map(({ at, lane }) => pointAt(circuit, at, lane));
  return curveThrough(beside(points, (share) => (share < 1 ? aside : aside / 2)));
}

function drawStreak(pen: Pen, line: readonly Point[], colour: string): void {
  const edge = (side: number): Point[] => beside(line, (share) => (side * share * widest) / 2);
  trace(pen, [...edge(1), ...edge(-1).toReversed()]);
  fillWith(pen, colour);
}

/** The line moved to its right, by a distance that depends on the share of it that lies behind. */
function beside(line: readonly Point[], distanceAt: (share: number) => number): Point[] {
  return line.map((point, index) => {
    const along = heading(line[index - 1] ?? point, line[index + 1] ?? point);
    return advance(point, along + Math.PI / 2, distanceAt(index / (line.length - 1)));
  });
}
