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
}

/** `and` separates two orders only where they cannot be one; `then` always does. `stop` closes "pit stop". */
type Joint = 'and' | 'then' | 'always' | 'by' | 'times' | 'limit' | 'stop' | 'cancel' | 'computer' | 'filler';

/** Alone, these mean the standard stance. Beside another stance, they only describe it. */
export const ordinary = [
  'normal regular usual ordinary',
  'обычный стандартный нормальный обычная стандартная обычное стандартное',
].flatMap((line) => line.split(' '));

export const words = vocabularyOf<Wish | Joint>([
  [{ roll: true }, 'roll| throw| go move drive die dice 🎲'],
  [
    { roll: true },
    'бросок броска броски брос|ить броса|ю кин|уть кинуть кида|ю ролл кубик| ход хожу ходить еду едем ехать поехали го',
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
  ['filler', 'line lane way route road path track'],
  [
    'filler',
    'я в во на по же а подряд жму пожалуйста беру иду передач|а скорост|ь переключа|ю включа|ю режим|',
  ],
  ['filler', 'заезжаю стойк|а лини|я полос|а дорог|а путь пути трасс|а траектори|я маршрут|'],
]);
