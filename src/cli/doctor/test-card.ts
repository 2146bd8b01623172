// The pictures that the doctor posts.
import type { Drawing } from '../../jobs/jobs.js';
import { animate } from '../../picture/animation.js';
import { letter } from '../../picture/lettering.js';
import type { Picture } from '../../picture/picture.js';
import type { Renderer } from '../../picture/renderer.js';

const alt = 'A test card';

function card(text: string): Picture {
  return {
    width: 550,
    height: 200,
    alt,
    draw: (pen) => letter(pen, text, 275, 100, { size: 56, align: 'center' }),
  };
}

export async function stillCard(renderer: Renderer): Promise<Drawing> {
  return { data: await renderer.png(card('Turnpost · Тест')), alt };
}

export async function movingCard(renderer: Renderer): Promise<Drawing> {
  const frames = ['3', '2', '1', 'Turnpost'].map((text) => () => card(text));
  return { data: await animate(renderer, frames), alt };
}
