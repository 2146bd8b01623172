import { range } from 'es-toolkit';
import { letter, widthOf } from './lettering.js';
import { theme } from './palette.js';
import { fillWith, strokeWith, trace, traceCircle, type Pen, type Point } from './pen.js';
import type { Picture } from './picture.js';

export interface Series {
  readonly name: string;
  readonly colour: string;
  /** One for each step from `firstStep` on. A line may end early. */
  readonly values: readonly number[];
  /** Tells its line from another of the same colour. */
  readonly isDashed?: boolean;
  /** Draws the sign at the line's end and beside its name. By default a dot. */
  readonly mark?: (pen: Pen, at: Point, radius: number) => void;
}

interface LineChart {
  readonly title: string;
  readonly alt: string;
  /** What runs along the bottom: "Turn". */
  readonly stepName: string;
  readonly firstStep: number;
  /** Amounts rise from 0 at the bottom; places run down from 1 at the top. */
  readonly scale: 'amounts' | 'places';
  readonly series: readonly Series[];
  /** Writes a value for the side of the chart. By default in bare digits. */
  readonly figure?: (value: number) => string;
}

interface Axes {
  readonly right: number;
  readonly steps: readonly number[];
  readonly levels: readonly number[];
  x(step: number): number;
  y(value: number): number;
}

const width = 1000;
const height = 760;
const plot = { left: 116, top: 120, bottom: 636 };
const markRadius = 12;
const mostMarks = 20;
const figures = { size: 28, colour: theme.muted };
const names = { size: 28, weight: 'bold', maxWidth: 240, minSize: 25 } as const;
const nameSpacing = 36;

/** A line for each series, named at its right-hand end so that no line is known by its colour alone. */
export function lineChart(chart: LineChart): Picture {
  return {
    width,
    height,
    alt: chart.alt,
    draw(pen) {
      const widestName = Math.max(0, ...chart.series.map(({ name }) => widthOf(pen, name, names)));
      const axes = axesOf(chart, width - widestName - 102);
      letter(pen, chart.title, 32, 54, { size: 42, weight: 'bold', maxWidth: width - 64 });
      drawAxes(pen, chart, axes);
      drawLines(pen, chart, axes);
    },
  };
}

function axesOf({ series, firstStep, scale }: LineChart, right: number): Axes {
  const span = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const stride = roundStride(span / 10);
  const steps = range(Math.ceil(firstStep / stride) * stride, firstStep + span + 1, stride);

  const highest = Math.max(2, ...series.map(({ values }) => Math.max(...values)));
  const rise = roundStride(highest / 6);
  const ceiling = Math.ceil(highest / rise) * rise;
  const [atBottom, atTop] = scale === 'places' ? [highest, 1] : [0, ceiling];
  return {
    right,
    steps,
    levels: scale === 'places' ? range(1, highest + 1) : range(0, ceiling + 1, rise),
    x: (step) => plot.left + ((right - plot.left) * (step - firstStep)) / span,
    y: (value) => plot.bottom - ((plot.bottom - plot.top) * (value - atBottom)) / (atTop - atBottom),
  };
}

/** The first of 1, 2, 5, 10, 20, 50… that is not less than `least`. */
function roundStride(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function drawAxes(pen: Pen, { stepName, figure = String }: LineChart, axes: Axes): void {
  for (const step of axes.steps) {
    pen.fillStyle = theme.panel;
    pen.fillRect(Math.round(axes.x(step)) - 1, plot.top, 2, plot.bottom - plot.top);
    letter(pen, String(step), axes.x(step), plot.bottom + 38, { ...figures, align: 'center' });
  }
  for (const level of axes.levels) {
    const y = Math.round(axes.y(level));
    pen.fillStyle = theme.line;
    pen.fillRect(plot.left, y - 1, axes.right - plot.left, 2);
    letter(pen, figure(level), plot.left - 18, y, { ...figures, align: 'right', maxWidth: 94, minSize: 14 });
  }
  letter(pen, stepName, (plot.left + axes.right) / 2, plot.bottom + 86, { ...figures, align: 'center' });
}

function drawLines(pen: Pen, chart: LineChart, axes: Axes): void {
  const lines = chart.series
    .flatMap((series) => {
      const points = series.values.map((value, at) => ({
        x: axes.x(chart.firstStep + at),
        y: axes.y(value),
      }));
      const end = points.at(-1);
      return end ? [{ series, points, end }] : [];
    })
    .sort((one, other) => one.end.y - other.end.y);

  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  for (const { series, points } of lines.toReversed()) {
    trace(pen, points);
    strokeWith(pen, theme.background, 10);
    pen.setLineDash(series.isDashed ? [6, 12] : []);
    strokeWith(pen, series.colour, 6);
    pen.setLineDash([]);
  }

  if (chart.scale === 'amounts') {
    // The lines take turns to be marked, so that two which run together can both be followed.
    lines.forEach(({ series, points }, index) => {
      const stride = lines.length * Math.ceil(points.length / mostMarks);
      const turn = (index * stride) / lines.length;
      for (const point of points.filter((_, at) => at % stride === turn)) drawMark(pen, series, point);
    });
  }

  const nameRows = spread(lines.map(({ end }) => end.y));
  lines.forEach(({ series, end }, index) => {
    const y = nameRows[index] ?? end.y;
    // A line that ends beside its name needs only the name's mark.
    if (Math.hypot(axes.right - end.x, y - end.y) > markRadius) drawMark(pen, series, end);
    drawMark(pen, series, { x: axes.right + 46, y });
    letter(pen, series.name, axes.right + 74, y, { ...names, colour: series.colour });
  });
}

function drawMark(pen: Pen, { mark, colour }: Series, at: Point): void {
  if (mark) {
    mark(pen, at, markRadius);
  } else {
    traceCircle(pen, at, markRadius * 0.8);
    fillWith(pen, colour);
  }
}

/** Moves names apart, top first, without letting any fall below the plot. */
function spread(wanted: readonly number[]): number[] {
  let previous = -Infinity;
  return wanted.map((y, index) => {
    const lowest = plot.bottom - (wanted.length - 1 - index) * nameSpacing;
    previous = Math.min(Math.max(y, previous + nameSpacing), lowest);
    return previous;
  });
}
