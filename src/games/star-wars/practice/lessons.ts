// The practice game's lessons. An example is shown only after it has been tapped through the menus, in this position.
import { shownChoices, topMenu, type Lesson, type Tap } from '../../../engine/presenter.js';
import type { Seat } from '../../../engine/rules.js';
import { warns } from '../../../language/passage.js';
import type { Say } from '../../../language/phrase.js';
import { echo } from '../orders/echo.js';
import { firstTopic, menu } from '../orders/menus/menu.js';
import { readOrder } from '../orders/read.js';
import { writeOrder } from '../orders/write.js';
import { fleetOf, type Order, type Position } from '../rules/model.js';
import { exercises, type Classroom, type Exercise, type Topic } from './exercises.js';

/**
 * One for each turn from the set-up, and the last until the game ends. Suggest comes while the fleets are out of
 * range, or its fire could end the game early. No ship moves in the lesson on fire, so the sparring partner's missile
 * hits, and leaves a shield to repair.
 */
const course: readonly Topic[] = ['fleet', 'suggest', 'move', 'fire', 'repair', 'build', 'aim'];

/** Taught instead, to a learner who has strayed and cannot do the turn's own exercise. */
const standIns: readonly Topic[] = ['fire', 'move', 'suggest'];

/** The cells that a trial's chance picks are never shown or played. */
const trial = { secret: () => 'lesson', lastPlayed: () => undefined };

export function lesson(position: Position, seat: Seat, say: Say): Lesson | undefined {
  const classroom = { position, fleet: fleetOf(position, seat), say };
  const due = course.slice(0, position.turn + 1);
  for (const topic of [...due.slice(-1), ...standIns]) {
    for (const exercise of exercises[topic](classroom)) {
      const example = tryOut(classroom, exercise);
      if (!example) continue;
      const name = say(`wars-practice-${topic}-name`);
      return {
        title: say('wars-practice-title', { number: due.length, count: course.length, name }),
        text: say(`wars-practice-${topic}`, position.options.prices),
        ...example,
      };
    }
  }
  return undefined;
}

/** Absent if a choice is not on its screen, or the order would be refused or warned of. */
function tryOut(
  { position, fleet: { seat }, say }: Classroom,
  { keys, typed }: Exercise,
): Pick<Lesson, 'taps' | 'typed'> | undefined {
  const taps: Tap[] = [];
  let order: Order | undefined;
  let topic = firstTopic;
  for (const key of keys) {
    const screen = menu(position, seat, order, topic, say);
    const choice = shownChoices(screen).find((offered) => offered.key === key);
    if (!choice) return undefined;
    taps.push({ saved: order && writeOrder(order, say.language), menu: { topic, ...screen }, choice });
    if (choice.text !== undefined) {
      const reading = readOrder(choice.text, order, position, seat, trial);
      if (reading.problems.length > 0) return undefined;
      order = reading.order;
    }
    topic = choice.opens ?? topMenu;
  }
  if (!order || echo(position, seat, order, say).some(warns)) return undefined;
  const text = typed ?? writeOrder(order, say.language).replaceAll('\n', '; ');
  return { taps, typed: say('wars-practice-type-ready', { order: text }) };
}
