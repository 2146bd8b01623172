// Lays a table out in no more than a given width.
import { range, sum } from 'es-toolkit/math';
import { withMark, type MarkedName } from './names.js';
import { displayWidth, splitToWidth } from './width.js';

/** Only a name may be cut short, since its mark still says whose it is. */
export type Cell = string | MarkedName;

interface Column {
  readonly cells: readonly Cell[];
  /** Its width with its names cut as short as they may be, and with them whole. */
  readonly least: number;
  readonly most: number;
  /** The narrowest gap that may stand before it. */
  readonly gap: number;
}

const usualGap = 2;
const shortestName = 3;

/**
 * A table that is too wide first has its gaps narrowed, and then its names cut. Columns that still have no room go on
 * below, beside the first column again. As a last resort a line is broken, so that none can be too wide.
 */
export function align(rows: readonly (readonly Cell[])[], width: number): string {
  const count = Math.max(0, ...rows.map(({ length }) => length));
  const [first, ...others] = range(count).map((index) => columnOf(rows.map((row) => row[index] ?? '')));
  if (!first) return '';
  return bandsOf({ ...first, gap: 0 }, others, width)
    .map((band) =>
      linesOf(band, width)
        .flatMap((line) => splitToWidth(line, width))
        .join('\n'),
    )
    .join('\n\n');
}

function columnOf(cells: readonly Cell[]): Column {
  const widthWith = (nameWidth: number): number =>
    Math.max(...cells.map((cell) => displayWidth(written(cell, nameWidth))));
  // One space would not part "1 214" from "1 302".
  const hasSpaces = cells.some((cell) => typeof cell === 'string' && /\s/.test(cell));
  return { cells, least: widthWith(shortestName), most: widthWith(Infinity), gap: hasSpaces ? usualGap : 1 };
}

function written(cell: Cell, nameWidth: number): string {
  if (typeof cell === 'string') return cell;
  const { name } = cell;
  if (displayWidth(name) <= nameWidth) return withMark(cell);
  const [start = ''] = splitToWidth(name, nameWidth - 1);
  return withMark({ ...cell, name: `${start.trimEnd()}…` });
}

function narrowest(band: readonly Column[]): number {
  return sum(band.map(({ least, gap }) => least + gap));
}

function bandsOf(first: Column, others: readonly Column[], width: number): Column[][] {
  let band = [first];
  const bands = [band];
  for (const column of others) {
    if (band.length > 1 && narrowest([...band, column]) > width) bands.push((band = [first]));
    band.push(column);
  }
  return bands;
}

function linesOf(band: readonly Column[], width: number): string[] {
  // The columns of names take turns at the room that is to spare, and the gaps have what they leave.
  const sized = band.map((column) => ({ ...column, width: column.least }));
  let spare = width - narrowest(band);
  for (let short = sized; spare > 0 && short.length > 0;) {
    short = sized.filter((column) => column.width < column.most).slice(0, spare);
    for (const column of short) column.width += 1;
    spare -= short.length;
  }
  const isRoomy = spare >= sum(band.slice(1).map(({ gap }) => usualGap - gap));

  const columns = sized.map(({ cells, width, gap }, index) =>
    cells.map((cell) => {
      const text = written(cell, typeof cell === 'string' ? width : width - displayWidth(`${cell.mark} `));
      const padding = ' '.repeat(Math.max(0, width - displayWidth(text)));
      return index === 0 ? text + padding : ' '.repeat(isRoomy ? usualGap : gap) + padding + text;
    }),
  );
  return range(band[0]?.cells.length ?? 0).map((row) =>
    columns
      .map((cells) => cells[row])
      .join('')
      .trimEnd(),
  );
}
