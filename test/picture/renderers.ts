import { loadRenderer, type Renderer } from '../../src/picture/renderer.js';

function nodeCanvas(): Renderer[] {
  try {
    return [loadRenderer('node-canvas')];
  } catch (error) {
    if (process.env.TURNPOST_TEST_BOTH_RENDERERS === '1') throw error;
    return [];
  }
}

/** Every renderer that loads here. node-canvas is optional, unless TURNPOST_TEST_BOTH_RENDERERS is 1. */
export const renderers = [...nodeCanvas(), loadRenderer('napi')];
