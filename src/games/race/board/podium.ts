import { letter } from '../../../picture/lettering.js';
import { theme } from '../../../picture/palette.js';
import type { Pen } from '../../../picture/pen.js';
import { fillWith, strokeWith, type Point } from '../../../picture/shapes.js';
import { distance, leastBy, range } from '../layout/geometry.js';
import { clearance, type Circuit } from './circuit.js';
import { drawCar, type Livery } from './livery.js';
import { paints } from './paints.js';

const stepWidth = 84;
const panel = { width: 3 * stepWidth + 32, height: 204 };
const plotsAcross = 16;

/** The winner's first. */
const steps = [
  { across: 0, height: 92, colour: theme.gold },
  { across: -1, height: 68, colour: '#c9d2e3' },
  { across: 1, height: 48, colour: '#d9905a' },
];

/** Cars leave the track as they finish, so this takes their place on the last board. */
export function drawPodium(pen: Pen, circuit: Circuit, placed: readonly Livery[]): void {
  const centre = openGround(circuit);
  const floor = centre.y + panel.height / 2 - 16;
  pen.beginPath();
  pen.roundRect(centre.x - panel.width / 2, centre.y - panel.height / 2, panel.width, panel.height, 18);
  fillWith(pen, theme.panel);
  strokeWith(pen, theme.gold, 3);
  for (const [index, { across, height, colour }] of steps.entries()) {
    const [x, livery] = [centre.x + across * stepWidth, placed[index]];
    pen.fillStyle = colour;
    pen.fillRect(x - stepWidth / 2 + 2, floor - height, stepWidth - 4, height);
    letter(pen, String(index + 1), x, floor - height / 2, {
      size: 38,
      weight: 'bold',
      align: 'center',
      colour: paints.ink,
    });
    if (livery) drawCar(pen, livery, { x, y: floor - height - 36 }, 74, 0);
  }
}

/** As near the middle as there is room. */
function openGround({ ground, sites, signs, garage, unit }: Circuit): Point {
  const middle = { x: ground.left + ground.width / 2, y: ground.top + ground.height / 2 };
  const shares = range(0, plotsAcross + 1).map((step) => 0.95 * (step / plotsAcross - 0.5));
  const plots = shares.flatMap((across) =>
    shares.map((down) => ({
      x: middle.x + across * (ground.width - panel.width),
      y: middle.y + down * (ground.height - panel.height),
    })),
  );
  const taken = [...sites, ...signs, ...(garage ? [garage] : [])];
  const wanted = (Math.hypot(panel.width, panel.height) + unit) / 2;
  return leastBy(plots, (plot) => distance(plot, middle) / 10 - Math.min(wanted, clearance(plot, taken)));
}
