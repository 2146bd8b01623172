// Which part of the board a private picture shows, and how large.
import { clamp } from 'es-toolkit/math';
import { boundsOf, type Area, type Cell } from '../rules/cells.js';
import { columnsIn, fieldWidth, gridOf, gutter, headerHeight, rowsIn, width, type Grid } from './layout.js';

export const keyHeight = 31;

/** Seven rows of this height leave room for the pad under the picture. No picture is taller than it is wide. */
const fewestRows = 7;
const usualHeight = fewestRows * 59;
const greatestHeight = width - headerHeight - gutter - keyHeight;
/** A cell of this size holds its name, a ship and a count of missiles. */
const roomy = { across: 57, down: 46 };

/** The area around `cells` and as many of `extras`, first to last, as a picture of the usual height can name. */
export function areaWith(cells: readonly Cell[], extras: readonly Cell[]): Area {
  const fits = (area: Area): boolean =>
    columnsIn(area) * roomy.across <= fieldWidth && rowsIn(area) <= Math.round(usualHeight / roomy.down);
  const held = [...cells];
  for (const extra of extras) if (fits(boundsOf([...held, extra]))) held.push(extra);
  return boundsOf(held);
}

/** Shows all of `subject`, and gives what room is left to the side on which `interest` lies. */
export function frame(subject: Area, interest: Area, size: number): Grid {
  const rows = Math.max(fewestRows, rowsIn(subject));
  const down = Math.min(
    Math.max(usualHeight / rows, roomy.down),
    greatestHeight / rows,
    fieldWidth / columnsIn(subject),
  );
  const columns = clamp(Math.floor(fieldWidth / Math.max(down, roomy.across)), columnsIn(subject), size);

  const startOf = (low: 'left' | 'bottom', high: 'right' | 'top', span: number): number => {
    const centred = Math.round((interest[low] + interest[high] + 1 - span) / 2);
    return clamp(clamp(centred, subject[high] + 1 - span, subject[low]), 0, size - span);
  };
  const [left, bottom] = [startOf('left', 'right', columns), startOf('bottom', 'top', rows)];
  const area = { left, bottom, right: left + columns - 1, top: bottom + rows - 1 };
  return gridOf(area, headerHeight, Math.round(rows * down));
}

/** Whether its cells are large enough to be named. House rules can give a ship the whole board. */
export function holdsNames({ area }: Grid): boolean {
  return fieldWidth / columnsIn(area) >= roomy.across && rowsIn(area) * roomy.down <= greatestHeight;
}
