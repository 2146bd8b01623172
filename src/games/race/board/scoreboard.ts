import { compact } from 'es-toolkit/array';
import { range, sumBy } from 'es-toolkit/math';
import type { PlainKey, Say } from '../../../language/phrase.js';
import { isLegible, letter, widthOf } from '../../../picture/lettering.js';
import { colours, theme } from '../../../picture/palette.js';
import { fillRounded, type Pen, type Point } from '../../../picture/pen.js';
import {
  classification,
  fatalDamage,
  fullEnergy,
  isRunning,
  lapOf,
  type Car,
  type Position,
} from '../rules/position.js';
import { marksOf } from '../text/marks.js';
import { cellFigure } from '../text/spots.js';
import { drawRoundel, nameToDraw, type Liveries } from './roundel.js';
import { margin, pictureWidth } from './sizes.js';

interface Column {
  readonly key: PlainKey;
  readonly width: number;
  /** Text for the middle of the column, or a figure out of a greatest value. */
  entry(car: Car): string | Gauge;
}

interface Gauge {
  readonly value: number;
  readonly of: number;
  readonly colour: string;
}

const rowHeight = 48;
const nameLeft = margin + 110;
const right = pictureWidth - margin - 6;
const heads = { size: 25, minSize: 23, colour: theme.muted };
const figures = { size: 29, minSize: 24, align: 'center' } as const;

function columnsOf(position: Position, say: Say): Column[] {
  const { options } = position;
  const { teams, laps, track, energy, mode } = options;
  const running = (car: Car, figure: number | string): string => (isRunning(car) ? String(figure) : '–');
  const energyOf = (car: Car): Gauge => ({ value: car.energy, of: fullEnergy, colour: colours.green });
  const damageOf = (car: Car): Gauge => ({ value: car.damage, of: fatalDamage, colour: theme.danger });
  const isSimulator = mode === 'simulator';
  return compact<Column | false>([
    teams.length > 0 && { key: 'race-board-column-team', width: 150, entry: (car) => teamOf(car, position) },
    { key: 'race-board-column-lap', width: 84, entry: (car) => `${lapOf(car, options)}/${laps}` },
    { key: 'race-board-column-cell', width: 120, entry: (car) => running(car, cellFigure(car, track, say)) },
    energy && { key: 'race-board-column-energy', width: 200, entry: energyOf },
    isSimulator && { key: 'race-board-column-gear', width: 128, entry: (car) => running(car, car.gear) },
    isSimulator && { key: 'race-board-column-damage', width: 120, entry: damageOf },
  ]);
}

const statusColours = {
  pit: colours.blue,
  crashed: colours.red,
  off: colours.orange,
  garage: colours.blue,
  finished: theme.gold,
  retired: colours.red,
};

/** The team's name, or its mark if the font cannot write the name. */
function teamOf({ seat }: Car, position: Position): string {
  const { name = '', cars = [] } = position.options.teams.find(({ cars }) => cars.includes(seat)) ?? {};
  return isLegible(name) ? name : marksOf(position).ofEntry({ name, seats: cars });
}

export function scoreboardHeight({ cars }: Position): number {
  return (cars.length + 1) * rowHeight + margin;
}

export function drawScoreboard(
  pen: Pen,
  position: Position,
  top: number,
  liveryOf: Liveries,
  say: Say,
): void {
  const shown = columnsOf(position, say).map((column, index, all) => ({
    ...column,
    x: right + column.width / 2 - sumBy(all.slice(index), ({ width }) => width),
  }));
  const nameRight = right - sumBy(shown, ({ width }) => width) - 6;

  const headLine = top + rowHeight * 0.58;
  letter(pen, say('race-board-column-car'), nameLeft, headLine, heads);
  for (const { key, x, width } of shown)
    letter(pen, say(key), x, headLine, { ...heads, align: 'center', maxWidth: width });

  for (const [index, car] of classification(position).entries()) {
    const y = top + (index + 1.5) * rowHeight;
    fillRounded(
      pen,
      theme.panel,
      margin,
      y - rowHeight / 2 + 2,
      pictureWidth - 2 * margin,
      rowHeight - 4,
      10,
    );
    const place = car.status === 'retired' ? '–' : String(index + 1);
    const colour = car.place ? theme.gold : theme.text;
    letter(pen, place, margin + 28, y, { ...figures, weight: 'bold', colour });
    drawRoundel(pen, liveryOf(car.seat), { x: margin + 78, y }, 19);
    drawName(pen, nameToDraw(car.seat, liveryOf(car.seat), say), car, { x: nameRight, y }, say);
    for (const column of shown) {
      const entry = column.entry(car);
      if (typeof entry === 'string')
        letter(pen, entry, column.x, y, { ...figures, maxWidth: column.width - 8 });
      else drawGauge(pen, entry, { x: column.x, y }, column.width - 16);
    }
  }
}

/** A note of the car's status is set against `end`, and the name takes the room that is left. */
function drawName(pen: Pen, name: string, { status }: Car, end: Point, say: Say): void {
  let room = end.x - nameLeft;
  if (status !== 'racing') {
    const style = { size: 25, weight: 'bold', align: 'right', colour: statusColours[status] } as const;
    const note = say('race-status', { status });
    letter(pen, note, end.x, end.y, style);
    room -= widthOf(pen, note, style) + 12;
  }
  const colour = status === 'retired' ? theme.muted : theme.text;
  letter(pen, name, nameLeft, end.y, { size: 30, minSize: 24, weight: 'bold', colour, maxWidth: room });
}

function drawGauge(pen: Pen, { value, of, colour }: Gauge, { x, y }: Point, width: number): void {
  const figureWidth = 18 * String(of).length;
  const left = x - width / 2 + figureWidth + 8;
  const pitch = Math.floor((x + width / 2 - left) / of);
  letter(pen, String(value), left - 8, y, { ...figures, align: 'right' });
  for (const pip of range(0, of)) {
    pen.fillStyle = pip < value ? colour : theme.line;
    pen.fillRect(left + pip * pitch, y - 10, pitch - 3, 20);
  }
}
