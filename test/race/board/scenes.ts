import { stillScene } from '../../../src/engine/post.js';
import { positionOf } from '../helpers.js';

export const oddNames = [
  'W'.repeat(32),
  'Щедрый Шумахер Жужжащий-Младший',
  '@everyone',
  '**Ann**',
  'Анна',
  '🏎️🏁',
  '山田太郎',
  '𝓐𝓵𝓲𝓬𝓮',
  'Z̷̢͝a̸l̵g̶o̷',
  'محمد',
  'ßeta',
  '7',
];

/** Twelve cars, in every state that the simulator has. */
export function pileUp(names = oddNames) {
  const track = {
    length: 30,
    corners: [
      { at: 5, arrows: 4 },
      { at: 20, arrows: 3 },
    ],
  };
  const cars = [
    { at: 90, status: 'finished', place: 1 },
    { at: 65, lane: 2, gear: 4, damage: 2 },
    { at: 66, lane: 1, gear: 6, damage: 1 },
    { at: 65, lane: 3, status: 'off', damage: 4 },
    { at: 35, lane: 3, status: 'off' },
    { at: 35, lane: 3, status: 'off' },
    { at: 50, lane: 2, status: 'off' },
    { at: 31, status: 'garage', damage: 3 },
    { at: 32, status: 'garage', damage: 3 },
    { at: 33, status: 'garage', damage: 3 },
    { at: 20, lane: 2, status: 'retired', damage: 5 },
    { at: 29, gear: 3 },
  ];
  const field = Object.fromEntries(names.map((name, index) => [name, cars[index]]));
  return stillScene(positionOf({ mode: 'simulator', track }, field));
}
