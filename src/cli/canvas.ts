import { halt } from '../engine/fault.js';
import { refuse } from '../engine/outcome.js';
import type { Renderer } from '../picture/renderer.js';

/** The renderer that TURNPOST_CANVAS names. It is loaded on demand, for most commands draw nothing. */
export async function chosenRenderer(): Promise<Renderer> {
  const { loadRenderer, rendererChoices } = await import('../picture/renderer.js');
  const written = process.env.TURNPOST_CANVAS?.trim().toLowerCase() ?? '';
  const choice = written === '' ? 'auto' : rendererChoices.find((known) => known === written);
  return loadRenderer(
    choice ?? halt(refuse('record-bad-canvas', { written, known: { anyOf: rendererChoices } })),
  );
}
