import type { Seat } from '../../../engine/rules.js';
import type { Language, Say } from '../../../language/phrase.js';
import type { RaceStep } from '../rules/event.js';
import { isPlainRoll, type Order, type Stance, type Way } from '../rules/order.js';
import { completes, requestsIn } from './requests.js';
import type { Wish } from './words.js';

const shifts = ['down', 'same', 'up'] as const;

type Word = Stance | Way | Order['kind'] | (typeof shifts)[number] | 'pass' | 'safe' | 'then' | 'always';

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
  pass: 'пас',
  safe: 'без риска',
  then: 'потом',
  always: 'всегда',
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
export function writeWish(
  { roll, stance, way, shift, gear, pit, pass, safe }: Wish,
  language: Language,
): string {
  const named: (Word | undefined)[] = [
    roll && 'roll',
    stance,
    way,
    shift === undefined ? undefined : shifts[shift + 1],
    pit && 'pit',
    pass && 'pass',
    safe && 'safe',
    gear !== undefined && shift === undefined ? 'gear' : undefined,
  ];
  return [...named.flatMap((word) => (word ? wordFor(word, language) : [])), gear ?? []].flat().join(' ');
}

export function writePlan(
  ahead: readonly (string | null)[],
  standing: string | null,
  language: Language,
): string {
  const wishIn = (text: string | null): Wish => requestsIn(text ?? 'pass').requests[0]?.wish ?? {};
  const wishes = ahead.map(wishIn);
  const list = wishes.map((wish, at) => {
    // A comma alone would make one order of "burst" and "alt".
    const then = completes(wishes[at - 1] ?? {}, wish) ? `${wordFor('then', language)} ` : '';
    return then + writeWish(wish, language);
  });
  const always =
    standing === null ? [] : [`${wordFor('always', language)} ${writeWish(wishIn(standing), language)}`];
  return [...list, ...always].join(', ');
}

/** A run of one order is counted, as in "roll ×5". */
export function outlinePlan(ahead: readonly string[], standing: string | null, { language }: Say): string {
  const runs: { order: string; count: number }[] = [];
  for (const order of ahead.map((text) => writePlan([text], null, language))) {
    const last = runs.at(-1);
    if (last?.order === order) last.count += 1;
    else runs.push({ order, count: 1 });
  }
  const list = runs.map(({ order, count }) => (count > 1 ? `${order} ×${count}` : order));
  return (standing === null ? list : [...list, writePlan([], standing, language)]).join(', ');
}

/** A plain roll is left out: the record format has no word for it. */
export function recorded(_: unknown, { events }: RaceStep): ReadonlyMap<Seat, string> {
  return new Map(
    events.flatMap(({ seat, order }) =>
      order && !isPlainRoll(order) ? [[seat, writeOrder(order, 'en')]] : [],
    ),
  );
}
