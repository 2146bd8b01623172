// Finds room for labels that would lie on each other.
import { minBy } from 'es-toolkit/array';
import { range, sumBy } from 'es-toolkit/math';
import type { Point } from '../../../../picture/pen.js';
import { advance, clearance, distance, gapBetween, type Box } from './geometry.js';

/** A label with round ends, which belongs at a point. */
interface Wanted {
  readonly at: Point;
  /** Half its width. */
  readonly reach: number;
}

interface Placed extends Wanted {
  readonly label: Point;
}

const rays = 16;
const rings = [2.2, 3.2, 4.3, 5.4, 6.5];
/** Neighbours may share their borders, which is so much of a radius. */
const overlap = 0.25;

/**
 * Each label is put on its own point if that is free and hides no other's, the earliest first. The others go as near as they can within
 * `area`, keeping off every label's point and, where that costs little, off the `road`.
 */
export function spread<Item extends Wanted>(
  items: readonly Item[],
  radius: number,
  area: Box,
  road: readonly Point[],
): (Item & Placed)[] {
  const placed: (Item & Placed)[] = [];
  const gapTo = (other: Placed, label: Point, reach: number): number => {
    const straight = reach + other.reach - 2 * radius;
    const core = { left: label.x - straight, top: label.y, width: 2 * straight, height: 0 };
    return gapBetween(core, other.label) - (2 - overlap) * radius;
  };
  const crowded: Item[] = [];
  for (const item of items) {
    const hidesAnother = items.some(
      ({ at }) => distance(at, item.at) > 0 && distance(at, item.at) < 1.3 * item.reach,
    );
    if (!hidesAnother && placed.every((other) => gapTo(other, item.at, item.reach) >= 0))
      placed.push({ ...item, label: item.at });
    else crowded.push(item);
  }
  const points = crowded.map(({ at }) => at);
  for (const item of crowded) {
    const { at, reach } = item;
    const inner = {
      left: area.left + reach,
      top: area.top + radius,
      width: area.width - 2 * reach,
      height: area.height - 2 * radius,
    };
    const costOf = (label: Point): number =>
      distance(label, at) +
      2 * Math.max(0, 2 * radius - clearance(label, road)) +
      20 * Math.max(0, 1.9 * reach - clearance(label, points)) +
      100 * sumBy(placed, (other) => Math.max(0, overlap * radius - gapTo(other, label, reach))) +
      1000 * gapBetween(inner, label);
    const choices = rings.flatMap((ring) =>
      range(0, rays).map((ray) => advance(at, (2 * Math.PI * ray) / rays, ring * radius)),
    );
    placed.push({ ...item, label: minBy(choices, costOf) ?? at });
  }
  return placed;
}
