import type { Seat, Step } from '../../../engine/rules.js';
import type { Language } from '../../../language/phrase.js';
import type { Event } from '../event.js';
import { isPlainRoll, type Order, type Stance, type Way } from '../order.js';
import type { Position } from '../position.js';

const russian: Readonly<Record<Stance | Way | Order['kind'], string>> = {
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
};

export function writeOrder(order: Order, language: Language): string {
  const word = (english: keyof typeof russian): string => (language === 'ru' ? russian[english] : english);
  if (order.kind === 'gear') return `${word('gear')} ${order.gear}`;
  if (order.kind === 'pit' || isPlainRoll(order)) return word(order.kind);
  return [order.stance, order.way].flatMap((choice) => (choice ? word(choice) : [])).join(' ');
}

/** A plain roll is left out: the record format has no word for it. */
export function recorded(_: unknown, { events }: Step<Position, Event>): ReadonlyMap<Seat, string> {
  return new Map(
    events.flatMap(({ seat, order }) =>
      order && !isPlainRoll(order) ? [[seat, writeOrder(order, 'en')]] : [],
    ),
  );
}
