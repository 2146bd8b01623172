import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { letter } from '../../src/picture/lettering.js';
import type { Picture } from '../../src/picture/picture.js';
import { labelsOf } from './labels.js';
import { renderers } from './renderers.js';

const pictureOf = (text: string): Picture => ({
  width: 660,
  height: 1400,
  alt: text,
  draw(pen) {
    pen.scale(2, 2);
    letter(pen, text, 20, 100, { size: 50, weight: 'bold', colour: '#ffffff' });
  },
});

it.each(renderers)('measures a label as $name inks it, and as each screen shows it', async (renderer) => {
  for (const text of ['H', '1', 'К']) {
    const { data, width, height } = await renderer.pixels(pictureOf(text), 1);
    const inked = range(300).filter((y) => range(200).some((x) => data[4 * (y * width + x)] > 127));
    const [label] = labelsOf(pictureOf(text));
    expect(Math.abs(label.height - inked.length)).toBeLessThanOrEqual(1);
    expect(Math.abs(label.top - inked[0])).toBeLessThanOrEqual(1);
    expect(label.phone).toBeCloseTo(label.height / 2);
    expect(label.desktop).toBeCloseTo((label.height * 350) / height);
  }
});
