import { createCanvas } from '@napi-rs/canvas';
import { memoize } from 'es-toolkit';
import type { Picture } from '../../src/picture/picture.js';
import { loadRenderer } from '../../src/picture/renderer.js';

/** The room that Discord's apps give a picture. They never enlarge one. */
const screens = {
  phone: { width: 330, height: Infinity },
  desktop: { width: 550, height: 350 },
};

function scaleIn(room: { width: number; height: number }, { width, height }: Picture): number {
  return Math.min(1, room.width / width, room.height / height);
}

export interface Label {
  readonly text: string;
  /** Of its shortest capital or digit, in the picture's own pixels. */
  readonly height: number;
  /** That height as each screen shows it, and the lesser of the two. */
  readonly phone: number;
  readonly desktop: number;
  readonly least: number;
  /** The box round its capitals, in the picture's own pixels, if it is not rotated. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const sample = 400;

/** How far a character's ink rises above the baseline, as a share of the font's size. `measureText` overstates it. */
const riseOf = memoize((fontAndCharacter: string) => {
  const pen = createCanvas(sample, sample).getContext('2d');
  pen.font = fontAndCharacter.slice(0, -1);
  pen.fillText(fontAndCharacter.slice(-1), 0, sample);
  const firstInk = pen.getImageData(0, 0, sample, sample).data.findIndex((value) => value > 127);
  return 1 - Math.floor(firstInk / 4 / sample) / sample;
});

/** Every text that a picture writes, in the order written, with the height that its ink really has. */
export function labelsOf(picture: Picture): Label[] {
  loadRenderer('napi');
  const pen = createCanvas(1, 1).getContext('2d');
  const labels: Label[] = [];
  pen.fillText = (text, x, y, widest = Infinity) => {
    const { a, b, c, d, e, f } = pen.getTransform();
    const size = Number(/([\d.]+)px/.exec(pen.font)[1]) * Math.hypot(c, d);
    const font = pen.font.replace(/[\d.]+px/, `${sample}px`);
    const capitals = text.match(/[\p{Lu}\d]/gu) ?? ['H'];
    const height = size * Math.min(...capitals.map((character) => riseOf(font + character)));
    const width = Math.min(widest, pen.measureText(text).width) * Math.hypot(a, b);
    const left = a * x + c * y + e - width * { left: 0, center: 0.5, right: 1 }[pen.textAlign];
    const bottom = b * x + d * y + f;
    const [phone, desktop] = [screens.phone, screens.desktop].map((room) => height * scaleIn(room, picture));
    const box = { left, right: left + width, top: bottom - height, bottom };
    labels.push({ text, height, phone, desktop, least: Math.min(phone, desktop), ...box });
  };
  picture.backdrop?.draw(pen);
  picture.draw(pen);
  return labels;
}

/** The pairs of labels whose boxes overlap by more than a pixel each way. */
export function collisionsIn(labels: readonly Label[]): string[] {
  const collide = (one: Label, other: Label) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return labels.flatMap((one, index) =>
    labels.slice(index + 1).flatMap((other) => (collide(one, other) ? `${one.text} and ${other.text}` : [])),
  );
}
