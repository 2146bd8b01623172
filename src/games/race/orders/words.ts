import type { Problem } from '../../../engine/rules.js';
import type { Clause } from '../../../language/message.js';
import { numeralAt } from '../../../language/numbers.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import { spell, type Token } from '../../../language/tokens.js';
import { vocabularyOf } from '../../../language/vocabulary.js';
import type { Stance, Way } from '../rules/order.js';

/** What a player asks of one turn, before it is set against the car. */
export interface Wish {
  readonly roll?: true;
  readonly stance?: Stance;
  readonly way?: Way;
  readonly gear?: number;
  readonly shift?: -1 | 0 | 1;
  readonly pit?: true;
  /** The rules' default order. */
  readonly pass?: true;
  /** Whatever is plainly best, as a standing order. */
  readonly safe?: true;
}

/** `and` separates two orders only where they cannot be one; `then` always does. `stop` closes "pit stop". */
type Joint =
  'and' | 'then' | 'always' | 'by' | 'times' | 'limit' | 'stop' | 'cancel' | 'computer' | 'risk' | 'filler';

/** Alone, these mean the standard stance. Beside another stance, they only describe it. */
export const ordinary = [
  'normal regular usual ordinary',
  'обычный стандартный нормальный обычная стандартная обычное стандартное',
].flatMap((line) => line.split(' '));

export const words = vocabularyOf<Wish | Joint>([
  [{ roll: true }, 'roll| throw| go move drive die dice 🎲'],
  [
    { roll: true },
    'бросок броска броски брос|ить броса|ю кин|уть кинуть кида|ю ролл кубик| ход хожу ходить еду едем ехать езжай поехали го',
  ],
  [{ stance: 'rest' }, 'rest| отдых| отдыха|ю отдохн|уть отдохнуть передышк|а'],
  [{ stance: 'standard' }, `standard std стандарт| стандартно ${ordinary.join(' ')}`],
  [{ stance: 'brake' }, 'brak|e торможени|е тормоз| торможу притормоз|ить притормажива|ю'],
  [{ stance: 'attack' }, 'attack| атак|а атаку|ю атакова|ть'],
  [{ stance: 'burst' }, 'burst| рывок рывк|а рвану рвануть'],
  [{ way: 'best' }, 'best лучший лучшая лучшей лучшую лучшему лучшим наилучш|ий оптимальн|ый'],
  [{ way: 'main' }, 'main основн|ой главный главная главной главную главному'],
  [{ way: 'alt' }, 'alt alternative alternate branch| detour'],
  [
    { way: 'alt' },
    'альт альтернатив|а альтернативн|ый объезд| объездн|ой обьезд| обьездн|ой ветк|а ответвлени|е',
  ],
  [{ shift: 1 }, 'up upshift higher + ↑ ⬆ вверх выше повыс|ить повыша|ю повышени|е плюс'],
  [{ shift: -1 }, 'down downshift lower ↓ ⬇ вниз ниже пониз|ить понижа|ю понижени|е сбавля|ю минус'],
  [{ shift: 0 }, 'same hold| keep| stay| = та ту той прежн|ий держ|у остав|ить оставля|ю остаюсь'],
  [{ pit: true }, 'pit pits pitstop box garage repair| пит питстоп| бокс| гараж| ремонт| чинюсь чиниться'],
  [{ pass: true }, 'pass skip default пас пасс пасу|ю пропуск пропуска|ю умолчанию'],
  [{ safe: true }, 'safe safely safest careful carefully cautious cautiously'],
  [{ safe: true }, 'безопасно безопасн|ый осторожно осторожн|ый аккуратно наверняка'],
  ['risk', 'risk| риск| рискуя рискуй рисковать'],
  ['computer', 'computer autopilot bot компьютер| автопилот| бот|'],
  ['stop', 'stop стоп|'],
  ['cancel', 'cancel clear отмен|а отменя|ю очист|ить'],
  ['and', 'and и , . : - /'],
  ['then', 'then next > потом затем дальше далее'],
  ['always', 'always forever всегда постоянно'],
  ['by', 'x ×'],
  ['times', 'times rounds turns раз раза раунда раундов хода ходов'],
  ['limit', 'с со до'],
  ['filler', "i i'll a the to in into on at by via for with take use please gear shift change stance"],
  ['filler', 'line lane way route road path track play it be'],
  [
    'filler',
    'я в во на по же а подряд жму пожалуйста беру иду передач|а скорост|ь переключа|ю включа|ю режим|',
  ],
  ['filler', 'заезжаю стойк|а лини|я полос|а дорог|а путь пути трасс|а траектори|я маршрут|'],
]);

type Sense =
  | { readonly kind: 'wish'; readonly wish: Wish; readonly isGear?: boolean }
  /** `trails` is set for "x3", which can only follow its order. */
  | { readonly kind: 'count'; readonly count: number; readonly trails: boolean }
  | { readonly kind: 'and' | 'then' | 'always' | 'filler' }
  | { readonly kind: 'unknown'; readonly reason: Phrase };

/** One token, or a few in a row, with the sense that they have together. */
export type Lexeme = Sense & Required<Pick<Problem, 'line' | 'text'>>;

type Explain = (unknown: Token) => Phrase;

export function lexemesOf({ tokens, line, text: whole }: Clause, explain: Explain): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let end = 0;
  let lastGear: { start: number; end: number } | undefined;
  for (const [at, token] of tokens.entries()) {
    if (at < end) continue;
    const [sense, length] = numberAt(tokens, at) ?? wordAt(tokens, at, token, explain);
    end = at + length;
    lexemes.push({ ...sense, line, text: spell(tokens.slice(at, end)) });
    if (sense.kind !== 'wish' || sense.wish.gear === undefined) continue;
    if (lastGear && leadsTo(tokens.slice(lastGear.end, at))) {
      const text = spell(tokens.slice(lastGear.start, end));
      lexemes.push({ kind: 'unknown', reason: phrase('race-order-shift-or-list'), line, text });
    }
    lastGear = { start: at, end };
  }
  const repeatsGroup = hasGroup(whole) && lexemes.some(({ kind }) => kind === 'count');
  return repeatsGroup ? [{ ...strayRepeat, line, text: whole }] : lexemes;
}

/** Brackets leave no token, so "(burst, rest) x3" would repeat the rest alone. */
function hasGroup(text: string): boolean {
  const bracketed = text.match(/[([][^()[\]]*[)\]]/g) ?? [];
  return bracketed.some((group) => /\p{L}{2}[\s,]+\p{L}{2}|\d[\s,]+\d/u.test(group));
}

const towards = new Set(['to', 'into', 'на', 'в', 'во', 'до', '-', '>', '/', '.']);

/** "3 to 4" may be one shift or two turns' gears, and a wrong guess would be driven at once. */
function leadsTo(between: readonly Token[]): boolean {
  const others = between.filter(({ text }) => !towards.has(text)).map(({ text }) => words.meaningOf(text));
  return others.length < between.length && !others.includes('and') && !others.includes('then');
}

const strayRepeat: Sense = { kind: 'unknown', reason: phrase('race-order-stray-repeat') };

type Found = readonly [sense: Sense, tokens: number];

function meaningAt(tokens: readonly Token[], at: number): ReturnType<typeof words.meaningOf> {
  return words.meaningOf(tokens[at]?.text ?? '');
}

function numberAt(tokens: readonly Token[], at: number): Found | undefined {
  const numeral = numeralAt(tokens, at);
  if (!numeral) return undefined;
  const { value, form, length } = numeral;
  const count = { kind: 'count', count: value, trails: false } as const;
  if (form === 'times') return [count, length];
  const next = meaningAt(tokens, at + length);
  // "4x3", "4 x 3" and "3x 4" are all 4th gear three times.
  const hugsNumber = tokens[at + length]?.joined && !tokens[at + length + 1]?.joined;
  const isCount = next === 'times' || (next === 'by' && (!numeralAt(tokens, at + length + 1) || hugsNumber));
  const before = tokens[at - 1]?.text ?? '';
  // «По 2 раза» would repeat every order before it, so it is refused rather than applied to the last.
  if (isCount && form === 'cardinal') return [before === 'по' ? strayRepeat : count, length + 1];
  // The numbers of "1: up" and "up for 1" are cars or rounds, and no gears.
  const wish = meaningAt(tokens, at - 2);
  if (before === 'for' && typeof wish === 'object' && wish.shift !== undefined && form === 'cardinal')
    return [{ kind: 'unknown', reason: phrase('race-order-number-label') }, length];
  if (tokens[at + length]?.text === ':' && tokens[at + length + 1])
    return [{ kind: 'unknown', reason: phrase('race-order-number-label') }, length + 1];
  const isGear = form === 'ordinal' || ['to', 'into', 'до'].includes(before);
  return [{ kind: 'wish', wish: { gear: value }, isGear }, length];
}

/** «С» and «до» may lead to a gear. «До объезда» and «до 5 раунда» set a limit, which no order has. */
function leadsToGear(tokens: readonly Token[], at: number): boolean {
  return numberAt(tokens, at + 1)?.[0].kind === 'wish';
}

/** The number in «ход 4: вверх» is no gear. */
function numbersTurn(tokens: readonly Token[], at: number): boolean {
  return tokens[at]?.text === 'ход' && [1, -1, -2, -3].some((step) => numeralAt(tokens, at + step));
}

const negations = new Set(['no', 'without', 'без', 'не']);

function wordAt(tokens: readonly Token[], at: number, token: Token, explain: Explain): Found {
  const meaning = words.meaningOf(token.text);
  const next = tokens[at + 1];
  const isMinus = token.text === '-' && !token.joined && next?.kind === 'number' && next.joined;
  if (isMinus) return [{ kind: 'wish', wish: { shift: -1 } }, 1];
  if (negations.has(token.text) && meaningAt(tokens, at + 1) === 'risk')
    return [{ kind: 'wish', wish: { safe: true } }, 2];
  if (meaning === 'by' && next?.kind === 'number')
    return [{ kind: 'count', count: Number(next.text), trails: true }, 2];
  if (meaning === 'limit' && leadsToGear(tokens, at)) return [{ kind: 'filler' }, 1];
  if (typeof meaning === 'object' && !numbersTurn(tokens, at)) {
    const stop = next?.text === '-' ? 2 : 1;
    const length = meaning.pit && meaningAt(tokens, at + stop) === 'stop' ? stop + 1 : 1;
    return [{ kind: 'wish', wish: meaning }, length];
  }
  switch (meaning) {
    case 'and':
    case 'then':
    case 'always':
    case 'filler':
      return [{ kind: meaning }, 1];
    case 'computer':
      return [{ kind: 'unknown', reason: phrase('race-order-computer') }, 1];
    case 'cancel':
      return [{ kind: 'unknown', reason: phrase('race-order-cancel-alone') }, 1];
    case undefined:
      return [{ kind: 'unknown', reason: explain(token) }, 1];
    default:
      return [{ kind: 'unknown', reason: phrase('reading-unknown-word', { word: token.typed }) }, 1];
  }
}
