import { vocabularyOf, type Entry } from '../../../../language/vocabulary.js';

const english = {
  station: 'station| starbase| base| st sta stn ss',
  cruiser: 'cruiser| cr cru',
  fighter: 'fighter| ft ftr fi',
  all: 'all both every everyone everybody everything whole entire fleet',
  others: 'rest other| else remaining',
  numbered: 'number #',
  enemy: "enemy enemy's enemies opponent opponent's his her their him them",

  move: 'mov|e go| fly flies flying head| advanc|e retreat| jump| send| mv',
  hold: 'hold| stay| stand| wait| remain| stop|',
  place: 'position| place still put',
  fire: 'fir|e shoot| attack| hit| strik|e launch| target| salvo| volley|',
  repair: 'repair| fix| mend| heal| restor|e recharg|e',
  build: 'build| buy| purchas|e construct| make deploy|',
  cancel: 'cancel| clear| undo scrap remove delete',
  pass: 'pass| skip|',
  not: "no not don't dont doesn't doesnt without cease",

  to: 'to on onto > =',
  into: 'in into',
  from: 'from',
  via: 'via through',
  at: 'at by near beside next',
  upon: 'for against',
  and: 'and also plus & + /',
  then: 'then afterwards',

  multiply: 'x ×',
  times: 'time|',
  each: 'each apiece',
  full: 'full fully max maximum completely',
  missiles: 'missile| rocket| shot| torpedo|',
  fuel: 'fuel',
  shields: 'shield| hp',
  cells: 'cell| square| step| space|',
  turn: 'turn',

  north: 'up upward| north ↑ ⬆',
  south: 'down downward| south ↓ ⬇',
  west: 'left west ← ⬅',
  east: 'right east',
  northEast: 'northeast ↗',
  northWest: 'northwest ↖',
  southEast: 'southeast ↘',
  southWest: 'southwest ↙',

  filler: "a an the my of i i'll will should does do please pls new order| unit| point| with its it ship|",
};

const russian: Record<keyof typeof english, string> = {
  station: 'станци|я баз|а кс ст',
  cruiser: 'крейсер| кр крейс',
  fighter: 'истребител|ь ис ист истр фт',
  all: 'все всех всем всеми весь вся оба обе обоих обоими обеими кажд|ый флот|',
  others: 'остальн|ые проч|ие друг|ие оставшиеся',
  numbered: 'номер',
  enemy: 'его ее их нему ней ним враг| вражеск|ий противник| соперник| чуж|ой',

  move: `ход| хож|у ид|у лет|ит леч|у уход|ит ухож|у отход|ит отхож|у отступа|ю двига|ю движ|ется движени|е
    перемеща|ю перемест|ить перемещени|е переход|ит перехож|у перелета|ю отлета|ю улета|ю выдвига|ю
    передвига|ю передвин|уть сдвига|ю смеща|ю отправля|ю веду пойд|ет полет|ит курс`,
  hold: 'сто|ит стоп жд|ет оста|ется остаюсь держ|ит',
  place: 'мест|е позици|ю',
  fire: `огонь огня огнем стреля|ю стрельб|а бь|ю бить бей атак|а атаку|ю атаковать залп| удар| пуска|ю
    выпуска|ю запуска|ю пуск пли обстрел| обстрелива|ю выстрелить`,
  repair: `чин|ю почин|ить починк|а ремонт| ремонтиру|ю ремонтировать отремонтировать восстанавлива|ю
    восстанов|ить восстановлени|е`,
  build: `стро|ю постро|ить постройк|а стройк|а строительств|о куп|ить куплю покупа|ю покупк|а закупа|ю беру
    ставлю поставить`,
  cancel: 'отмен|а отменя|ю сброс| убрать убери',
  pass: 'пас пасс пасу|ю пропуск| пропуска|ю пропустить',
  not: 'не без',

  to: 'на до к ко',
  into: 'в во',
  from: 'с со из от',
  via: 'через',
  at: 'у возле около рядом при',
  upon: 'по',
  and: 'и а также плюс еще',
  then: 'потом затем далее',

  multiply: 'х',
  times: 'раз раза',
  each: 'каждую каждой',
  full: 'полн|ый полностью максимум| целиком',
  missiles: 'ракет|а выстрел| торпед|а',
  fuel: 'топлив|о горюч|ее',
  shields: 'щит| защит|а',
  cells: 'клетк|а клеток шаг| пол|е',
  turn: 'раунд',

  north: 'вверх наверх выше север| северо',
  south: 'вниз ниже юг| юго',
  west: 'влево налево левее запад|',
  east: 'вправо направо правее восток|',
  northEast: 'северовосток',
  northWest: 'северозапад',
  southEast: 'юговосток',
  southWest: 'югозапад',

  filler: `я мой моя мои мою моего моей моим моих свой свою свои пожалуйста пусть будет буду нов|ый приказ|
    единиц|а ед шт штук|а космическ|ая открыва|ю даю дает делаю делает корабл|ь`,
};

export type Meaning = keyof typeof english;

export const vocabulary = vocabularyOf(
  [english, russian].flatMap((words) => Object.entries(words) as Entry<Meaning>[]),
);

/** Forms that can only mean several ships. «Станции» may be one station or more, so it is not here. */
export const plurals = vocabularyOf([
  [
    true,
    `stations starbases bases cruisers fighters станций станциям станциями крейсеры крейсеров крейсерам
    крейсерами истребители истребителей истребителям истребителями`,
  ],
]);
