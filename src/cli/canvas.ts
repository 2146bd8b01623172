import type { Renderer } from '../picture/renderer.js';
import { OperatorError } from './operator-error.js';
import type { Settings } from './settings.js';

/** The renderer that TURNPOST_CANVAS names. It is loaded on demand, for most commands draw nothing. */
export async function chosenRenderer(settings?: Settings): Promise<Renderer> {
  const { TURNPOST_CANVAS } = settings ?? (await import('./settings.js')).readSettings();
  const { loadRenderer } = await import('../picture/renderer.js');
  try {
    return loadRenderer(TURNPOST_CANVAS);
  } catch (error) {
    throw new OperatorError((error as Error).message);
  }
}
