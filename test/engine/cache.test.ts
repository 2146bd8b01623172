import { expect, test } from 'vitest';
import { cacheOf } from '../../src/engine/cache.js';

test('a cache makes again only what has gone longest unused', () => {
  const cache = cacheOf(2);
  const made = [];
  for (const name of 'abacab') cache({ name }, () => made.push(name));
  expect(made).toEqual(['a', 'b', 'c', 'b']);
});
