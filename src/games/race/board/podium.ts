import { minBy } from 'es-toolkit/array';
import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import { fillRounded, strokeWith, type Pen } from '../../../picture/pen.js';
import { drawBody } from './cars.js';
import type { Circuit } from './circuit.js';
import { distance, gapBetween, middleOf, plotsIn, type Box } from './layout/geometry.js';
import { drawRoundel, type Livery } from './roundel.js';
import { legible, roundelRadius } from './sizes.js';
import { paints } from './symbols.js';

const stepWidth = 84;
const padding = 16;
const podiumPanel = { width: 3 * stepWidth + 2 * padding, height: 204 };
const podiumScales = [1.2, 1, 0.85, 0.75];
const plotPitch = 10;

/** The podium's steps, beginning with the winner's. */
const steps = [
  { across: 0, height: 92, colour: theme.gold },
  { across: -1, height: 70, colour: '#c9d2e3' },
  { across: 1, height: 50, colour: '#d9905a' },
];

/** Cars leave the track as they finish, so this takes their place on the last board, if it has room. */
export function drawPodium(pen: Pen, circuit: Circuit, placed: readonly Livery[]): void {
  const plot = podiumPlot(circuit);
  if (!plot) return;
  const scale = plot.width / podiumPanel.width;
  const [width, floor] = [stepWidth * scale, plot.top + plot.height - padding * scale];
  fillRounded(pen, theme.panel, plot.left, plot.top, plot.width, plot.height, 18 * scale);
  strokeWith(pen, theme.gold, 3);
  const numeral = { ...legible, colour: paints.ink } as const;
  for (const [index, step] of steps.entries()) {
    const [x, height] = [middleOf(plot).x + step.across * width, step.height * scale];
    pen.fillStyle = step.colour;
    pen.fillRect(x - width / 2 + 2, floor - height, width - 4, height);
    letter(pen, String(index + 1), x, floor - height / 2, numeral);
    const livery = placed[index];
    if (!livery) continue;
    const at = { x, y: floor - height - 38 * scale };
    drawBody(pen, livery, at, 76 * scale, 0);
    drawRoundel(pen, livery, at, roundelRadius);
  }
}

/** Where the largest podium fits on open ground, as near the middle of the picture as it can. */
export function podiumPlot(circuit: Circuit): Box | undefined {
  const { ground, sites, runOffs, signs, shortcuts, garage, unit } = circuit;
  const taken = [...sites, ...runOffs, ...signs, ...shortcuts.flat()];
  for (const scale of podiumScales) {
    const size = { width: podiumPanel.width * scale, height: podiumPanel.height * scale };
    const open = plotsIn(ground, size, plotPitch).filter(
      (plot) =>
        taken.every((at) => gapBetween(plot, at) > 0.6 * unit) &&
        (!garage || gapBetween(plot, middleOf(garage)) > 0.6 * garage.width),
    );
    if (open.length > 0) return minBy(open, (plot) => distance(middleOf(plot), middleOf(ground)));
  }
  return undefined;
}
