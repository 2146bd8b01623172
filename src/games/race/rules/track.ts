export const sectorKinds = ['pit', 'crash', 'boost', 'shortcut'] as const;
export type Sector = (typeof sectorKinds)[number];

export const shortcutCells = 5;

/** Lane 1 beside the cells between `from` and `to`, both of which are on the main line. */
export interface Branch {
  readonly from: number;
  readonly to: number;
}

/** The arrows are lanes 0, 1, … of cell `at`. It covers as many cells as it has arrows. */
export interface Corner {
  readonly at: number;
  readonly arrows: number;
}

/**
 * A track as sketched on squared paper: some of its cells, each with its place. The road runs from each to the
 * next, and the cells between them are spread evenly along it.
 */
export type Shape = Readonly<Record<string, readonly [across: number, down: number]>>;

/** It holds the features of every mode; a race ignores those that are not its own. */
export interface Track {
  /** A built-in track's is the name of its file. */
  readonly name?: string;
  readonly length: number;
  /** By cell. */
  readonly sectors: Readonly<Record<number, Sector>>;
  /** In order from the line, as are the corners. */
  readonly branches: readonly Branch[];
  readonly corners: readonly Corner[];
  readonly shape?: Shape;
}

/** `at` is the distance from the start, counting every lap: negative on the grid. Lane 0 is the main line. */
export interface Spot {
  readonly at: number;
  readonly lane: number;
}

export function cellOf({ length }: Track, at: number): number {
  return ((at % length) + length) % length;
}

export function lapsAt({ length }: Track, at: number): number {
  return Math.max(0, Math.floor(at / length));
}

/** The branch that can be entered from this distance. */
export function branchFrom(track: Track, at: number): Branch | undefined {
  const cell = cellOf(track, at);
  return track.branches.find(({ from }) => from === cell);
}

/** The branch whose lane lies beside this distance. */
export function branchBeside(track: Track, at: number): Branch | undefined {
  const cell = cellOf(track, at);
  return track.branches.find(({ from, to }) => from < cell && cell < to);
}

/** The corner that covers this distance. */
export function cornerOver(track: Track, at: number): Corner | undefined {
  const cell = cellOf(track, at);
  return track.corners.find((corner) => corner.at <= cell && cell < corner.at + corner.arrows);
}

/** The corner whose arrows stand at this distance. */
export function arrowsAt(track: Track, at: number): Corner | undefined {
  const cell = cellOf(track, at);
  return track.corners.find((corner) => corner.at === cell);
}
