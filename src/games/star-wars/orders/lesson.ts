import type { Seat } from '../../../engine/rules.js';
import { heading, line, type Passage } from '../../../language/passage.js';
import type { KeyTaking, PlainKey, Say } from '../../../language/phrase.js';
import { fleetOf, setUpTurn, type Options, type Position } from '../rules/model.js';
import { zoneName } from '../rules/zones.js';
import { example, fleetExamples, type ExampleKind } from './examples.js';

interface Lesson {
  readonly title: PlainKey;
  readonly text: Extract<KeyTaking<keyof Options['prices']>, `wars-order-lesson-${string}`>;
  readonly example?: ExampleKind;
}

/** One for each turn from the first. */
const syllabus: readonly Lesson[] = [
  { title: 'wars-order-lesson-move-title', text: 'wars-order-lesson-move', example: 'move' },
  { title: 'wars-order-lesson-fire-title', text: 'wars-order-lesson-fire', example: 'fire' },
  { title: 'wars-order-lesson-both-title', text: 'wars-order-lesson-both', example: 'both' },
  { title: 'wars-order-lesson-repair-title', text: 'wars-order-lesson-repair', example: 'repair' },
  { title: 'wars-order-lesson-build-title', text: 'wars-order-lesson-build', example: 'build' },
  { title: 'wars-order-lesson-change-title', text: 'wars-order-lesson-change' },
];

export function lesson(position: Position, seat: Seat, say: Say): Passage {
  const { budget, zone } = fleetOf(position, seat);
  if (position.turn === setUpTurn) {
    const { fleet, placed } = fleetExamples(position, seat, say);
    return [
      heading(say('wars-order-lesson-fleet-title')),
      line(say('wars-order-lesson-fleet', { budget, zone: zoneName(zone), placed })),
      line(fleet, say('wars-order-lesson-try')),
    ];
  }
  const today = syllabus[position.turn - 1];
  if (!today) return [];
  const order = today.example && example(today.example, position, seat, say);
  return [
    heading(say(today.title)),
    line(say(today.text, position.options.prices)),
    ...(order === undefined ? [] : [line(order, say('wars-order-lesson-try'))]),
  ];
}
