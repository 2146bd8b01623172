import { createCanvas, loadImage } from '@napi-rs/canvas';
import { fontFamily } from '../../src/picture/lettering.js';
import type { Picture } from '../../src/picture/picture.js';
import { loadRenderer } from '../../src/picture/renderer.js';

/** A PNG, or a GIF's first frame, as a decoder sees it. */
export async function decode(file: Buffer) {
  const image = await loadImage(file);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const colourAt = (x: number, y: number) =>
    `#${Buffer.from(pen.getImageData(x, y, 1, 1).data.slice(0, 3)).toString('hex')}`;
  return { width: image.width, height: image.height, colourAt };
}

/** Each line that a picture writes, with its size and its place. */
export function linesOf(picture: Picture) {
  loadRenderer('napi');
  const pen = createCanvas(1, 1).getContext('2d');
  const lines: { text: string; size: number; left: number; right: number; y: number }[] = [];
  pen.fillText = (text, x, y, widest = Infinity) => {
    if (!pen.font.includes(fontFamily)) throw new Error(`"${text}" is written in ${pen.font}`);
    const width = Math.min(widest, pen.measureText(text).width);
    const left = x - width * { left: 0, center: 0.5, right: 1 }[pen.textAlign];
    lines.push({ text, size: Number(/(\d+)px/.exec(pen.font)[1]), left, right: left + width, y });
  };
  picture.backdrop?.draw(pen);
  picture.draw(pen);
  return lines;
}
