import { expect, it } from 'vitest';
import { drawable, isLegible } from '../../src/picture/lettering.js';

it.each([
  ['Ёжик <b>*Zoë*</b>', 'Ёжик <b>*Zoë*</b>', true],
  ['🚀 Ann 👩‍👩‍👧', 'Ann', true],
  ['𝓐𝓷𝓷', 'Ann', true],
  ['A\u0336n\u202en\nLee', 'Ann Lee', true],
  ['Li 李', 'Li …', true],
  [':-)', ':-)', true],
  ['山田', '…', false],
  ['山田太郎 Jr', '… Jr', true],
  ['🚀', '…', false],
  ['山田 太郎 1', '… 1', false],
  ['\u3164', '…', false],
  ['🚀 1', '1', false],
  ['🚀 007', '007', true],
])('writes %j as %j, in characters that the font has', (name, written, legible) => {
  expect([drawable(name), isLegible(name)]).toEqual([written, legible]);
});
