import { range, sum } from 'es-toolkit/math';
import type { Point } from '../../../../picture/pen.js';
import type { Branch, Corner } from '../../rules/track.js';
import { straightOn, type Course, type Layout, type Site } from './course.js';
import { advance, around, heading, spreadEvenly, turnAt, wrap } from './geometry.js';

const branchOffset = 1.3;
const bow = 0.8;
const slightBend = 0.35;
const room = { betweenNeighbours: 0.92, betweenStretches: 1.2 };

/** Adds a course's corners and branches to its main line. */
export function withLanes(main: readonly Point[], course: Course): Layout {
  const sites = [
    ...main.map((point, cell) => siteAt(point, cell, 0)),
    ...course.corners.flatMap((corner) => cornerSites(main, corner)),
  ];
  const winding = sum(main.map((_, cell) => turnAt(main, cell)));
  for (const branch of course.branches) {
    const [preferred, other] = sidesOf(main, branch, winding);
    sites.push(...(overlapOf(preferred, sites, course.length) ? other : preferred));
  }
  return { ...course, main, sites, runOffs: course.corners.map((corner) => runOff(main, corner)) };
}

/** Every pair of sites is compared, which is several times slower if they are made by spreading a point. */
function siteAt({ x, y }: Point, cell: number, lane: number): Site {
  return { x, y, cell, lane };
}

/** Two places that are too near each other, counting the ground where cars go off. */
export function overlapIn({ length, sites, runOffs }: Layout): readonly [Site, Site] | undefined {
  return overlapOf([...sites, ...runOffs], [], length);
}

function overlapOf(
  added: readonly Site[],
  present: readonly Site[],
  length: number,
): [Site, Site] | undefined {
  const placed = [...present];
  for (const site of added) {
    const other = placed.find((candidate) => areTooNear(site, candidate, length));
    if (other) return [other, site];
    placed.push(site);
  }
  return undefined;
}

function areTooNear(a: Site, b: Site, length: number): boolean {
  const squared = (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
  if (squared >= room.betweenStretches ** 2) return false;
  const cellsApart = Math.min(wrap(a.cell - b.cell, length), wrap(b.cell - a.cell, length));
  return cellsApart > 2 || squared < room.betweenNeighbours ** 2;
}

/** A corner's arrows lead straight on, and from each a line bends back to the main line (rule R21). */
function cornerSites(main: readonly Point[], corner: Corner): Site[] {
  const { at, arrows } = corner;
  return range(at, at + arrows).flatMap((cell) =>
    range(1, at + arrows - cell).map((lane) => {
      const steps = cell - at;
      const wide = lane + (bow * lane * steps) / (lane + steps);
      return siteAt(advance(around(main, cell), straightOn(main, corner), wide), cell, lane);
    }),
  );
}

function runOff(main: readonly Point[], corner: Corner): Site {
  const { at, arrows } = corner;
  return siteAt(advance(around(main, at), straightOn(main, corner), arrows + 0.1), at, arrows);
}

/** A branch's cells on either side: first the outside of its bend or, with no bend, the infield, which `winding` points to. */
function sidesOf(main: readonly Point[], { from, to }: Branch, winding: number): [Site[], Site[]] {
  const cells = range(from + 1, to);
  const bend = sum(cells.map((cell) => turnAt(main, cell)));
  const side = Math.sign(Math.abs(bend) > slightBend ? -bend : winding);

  function sitesOn(sign: number): Site[] {
    const beside = cells.map((cell) => {
      const along = heading(around(main, cell - 1), around(main, cell + 1));
      return advance(around(main, cell), along + (sign * Math.PI) / 2, branchOffset);
    });
    return spreadEvenly(beside).map((point, index) => siteAt(point, from + 1 + index, 1));
  }
  return [sitesOn(side), sitesOn(-side)];
}
