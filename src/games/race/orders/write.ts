import type { Seat, Step } from '../../../engine/rules.js';
import type { Language } from '../../../language/phrase.js';
import type { Event } from '../event.js';
import { isPlainRoll, type Order, type Stance, type Way } from '../order.js';
import type { Position } from '../position.js';
import type { Wish } from './words.js';

const shifts = ['down', 'same', 'up'] as const;

type Word = Stance | Way | Order['kind'] | (typeof shifts)[number];

const russian: Readonly<Record<Word, string>> = {
  roll: 'бросок',
  gear: 'передача',
  pit: 'пит-стоп',
  rest: 'отдых',
  standard: 'стандарт',
  brake: 'торможение',
  attack: 'атака',
  burst: 'рывок',
  best: 'по лучшей',
  main: 'по основной',
  alt: 'по объездной',
  down: 'вниз',
  same: 'та же',
  up: 'вверх',
};

function wordFor(english: Word, language: Language): string {
  return language === 'ru' ? russian[english] : english;
}

export function writeOrder(order: Order, language: Language): string {
  if (order.kind === 'gear') return `${wordFor('gear', language)} ${order.gear}`;
  if (order.kind === 'pit' || isPlainRoll(order)) return wordFor(order.kind, language);
  return writeWish(order, language);
}

/** Text that reads back as the same wish, which the typed words need not do once they are taken apart. */
export function writeWish({ roll, stance, way, shift, gear, pit }: Wish, language: Language): string {
  const named: (Word | undefined)[] = [
    roll && 'roll',
    stance,
    way,
    shift === undefined ? undefined : shifts[shift + 1],
    pit && 'pit',
    gear !== undefined && shift === undefined ? 'gear' : undefined,
  ];
  return [...named.flatMap((word) => (word ? wordFor(word, language) : [])), gear ?? []].flat().join(' ');
}

/** A plain roll is left out: the record format has no word for it. */
export function recorded(_: unknown, { events }: Step<Position, Event>): ReadonlyMap<Seat, string> {
  return new Map(
    events.flatMap(({ seat, order }) =>
      order && !isPlainRoll(order) ? [[seat, writeOrder(order, 'en')]] : [],
    ),
  );
}
