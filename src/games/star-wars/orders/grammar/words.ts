import { vocabularyOf, type Entry } from '../../../../language/vocabulary.js';

const english = {
  station: 'station| space_station| starbase| base| st sta stn ss',
  cruiser: 'cruiser| cr cru',
  fighter: 'fighter| starfighter| ft ftr fi',
  all: 'all both every everyone everybody everything whole entire fleet',
  others: 'rest other| else remaining',
  numbered: 'number #',
  enemy: "enemy enemy's enemies opponent opponent's his her their him them",

  move: `mov|e go| fly flies flying head| advanc|e retreat| jump| send| mv com|e run runs proceed| travel|
    withdraw| dash| fall| bring|`,
  hold: 'hold| stay| stand| remain| sit sits idl|e stand_by stands_by standing_by',
  wait: 'wait| stop| unchanged',
  place: 'position| plac|e still put deploy|',
  fire: 'fir|e shoot| attack| hit| strik|e launch| target| salvo| volley| aim| blast| bomb| bombard| spread| fan spray| sweep| barrage open_fire opens_fire 🔥 💥 🎯',
  repair: 'repair| fix| mend| heal| restor|e recharg|e',
  build: 'build| buy| purchas|e construct| make take get',
  cancel: 'cancel| clear| undo scrap remove delete',
  pass: 'pass| skip| skipping nothing no_order|s',
  not: "no not don't dont doesn't doesnt without cease",

  to: 'to on onto > =',
  into: 'in into',
  from: 'from',
  via: 'via through',
  at: 'at by @',
  near: 'near beside next_to',
  upon: 'for against',
  and: 'and also plus & + /',
  then: 'then afterwards',
  more: 'more another extra additional too as_well',
  add: 'add|',
  new: 'new',

  multiply: 'x ×',
  times: 'time|',
  each: 'each apiece per_cell',
  full: 'full fully max maximum completely',
  missiles: 'missile| rocket| shot| torpedo|',
  fuel: 'fuel',
  shields: 'shield| hp',
  cells: 'cell| square| step| space| tile| row line column',
  area: 'area| block| rectangle| region| sector|',
  turn: 'turn round setup set_up',
  sum: 'reserve| total| subtotal sum cost| spent expense| balance budget purse money',

  north: 'up upward| north ↑ ⬆',
  south: 'down downward| south ↓ ⬇',
  west: 'left west ← ⬅',
  east: 'right east',
  northEast: 'northeast ne ↗',
  northWest: 'northwest nw ↖',
  southEast: 'southeast se ↘',
  southWest: 'southwest sw ↙',
  diagonally: 'diagonal diagonally',
  forward: 'forward| ahead',
  back: 'back backward| return|',

  filler: `a an the my our of i i'll i'm we will should does do is are please pls order| unit| point| with using its it
    ship| want want_to this this_turn`,
};

const buyingMore = 'докупа|ю докуп|ить докуплю достро|ить достраива|ю';

const russian: Partial<Record<keyof typeof english, string>> = {
  station: 'станци|я баз|а кс ст',
  cruiser: 'крейсер| кр крейс',
  fighter: 'истребител|ь ис ист истр истреб истреба истребы истребов фт',
  all: 'все всех всем всеми весь вся оба обе обоих обоими обеими кажд|ый флот|',
  others: 'остальн|ые проч|ие друг|ие оставшиеся',
  numbered: 'номер',
  enemy: 'его ее их нему ней ним враг| вражеск|ий противник| соперник| чуж|ой',

  move: `ход| хож|у ид|у лет|ит леч|у уход|ит ухож|у отход|ит отхож|у отступа|ю двига|ю движ|ется движени|е
    перемеща|ю перемест|ить перемещени|е переход|ит перехож|у перелета|ю отлета|ю улета|ю выдвига|ю
    передвига|ю передвин|уть сдвига|ю смеща|ю отправля|ю веду пойд|ет полет|ит курс
    ед|у ехать следу|ет направля|ю отвож|у отвод|ит отвести перевож|у подход|ит подхож|у подлета|ю прыга|ю
    двин|уть сдвин|уть переставля|ю перелет| отправ|ить уйти отойти перейти пошел ушел маневр|
    послать посыла|ю перевести`,
  hold: 'стоит стоят стою стоим стоять стой стойте стоя оста|ется оставаться оставля|ю держ|ит с_места без_движения',
  wait: 'стоп жд|ет без_изменений',
  place: 'мест|е позици|ю ставлю ставим поставить размеща|ю расставля|ю',
  fire: `огонь огня огнем стреля|ю стрельб|а бь|ю бить бей атак|а атаку|ю атаковать залп| удар| пуска|ю
    выпуска|ю запуска|ю пуск пли обстрел| обстрелива|ю выстрелить выстрелил выстрелила
    обстрелять стрельн|уть пал|ю пальн|уть шмаля|ю накрыва|ю выпуст|ить запуст|ить кида|ю веду_огонь ведет_огонь цел|ь
    веер| россыпью очередью`,
  repair: `чин|ю почин|ить починк|а ремонт| ремонтиру|ю ремонтировать отремонтировать восстанавлива|ю
    восстанов|ить восстановлени|е восполня|ю`,
  build: `стро|ю постро|ить постройк|а стройк|а строительств|о куп|ить куплю покупа|ю покупк|а закупа|ю ${buyingMore} беру
    берем возьму закупк|а созда|ю заказыва|ю`,
  cancel: 'отмен|а отменя|ю сброс| убрать убери',
  pass: 'пас пасс пасу|ю пропуск| пропуска|ю пропустить пропущу ход_пропуска|ю скип ничего ничего_не без_приказ|ов приказов_нет нет_приказов',
  not: 'не без',

  to: 'на до к ко',
  into: 'в во',
  from: 'с со из от',
  via: 'через',
  near: 'у возле около рядом при',
  upon: 'по для',
  and: 'и а также плюс',
  then: 'потом затем далее после_чего',
  more: 'еще дополнение тоже дополнительно дополнительн|ый вдобавок',
  add: 'добав|ить добавлю добавля|ю добавьте',
  new: 'нов|ый',

  multiply: 'х',
  times: 'раз раза',
  each: 'каждую каждой',
  full: 'полн|ый полностью максимум| целиком',
  missiles: 'ракет|а выстрел| торпед|а',
  fuel: 'топлив|о горюч|ее',
  shields: 'щит| защит|а',
  cells: 'клетк|а клеток шаг| пол|е точк|а координат|ы ряд ряду лини|я строке столбцу вертикали горизонтали',
  area: 'квадрат| област|ь прямоугольник| сектор| площад|и',
  turn: 'раунд расстановк|а',
  sum: 'резерв| запас| остаток итог| итого всего расход| трат|ы затрат|ы потрачено сумм|а бюджет| баланс стоимость осталось останется',

  north: 'вверх наверх выше север| северо',
  south: 'вниз ниже юг| юго',
  west: 'влево налево левее запад|',
  east: 'вправо направо правее восток|',
  northEast: 'северовосток',
  northWest: 'северозапад',
  southEast: 'юговосток',
  southWest: 'югозапад',
  diagonally: 'по_диагонали наискосок',
  forward: 'вперед',
  back: 'назад обратно возвраща|ется возврат верн|уться',

  filler: `я мой моя мои мою моего моей моим моих свой свою свои пожалуйста спасибо пусть будет буду приказ| мы наш| хочу этот
    единиц|а ед шт штук|а космическ|ая открыва|ю даю дает дела|ю корабл|ь`,
};

const intents = {
  suggest: `suggest| suggestion| предлож|и предложени|е подсказк|а подскаж|и совет| посовету|й`,
  same: 'same ditto то_же так_же самое те_же тот_же',
  again: 'again repeat| повтор| повторя|ю снова опять',
  as: 'as like как что_и',
  last: "last previous before turn's прошл|ый предыдущ|ий раньше прежде",

  dodge: `dodg|e evad|e evasive evasive_action evasive_maneuvers evasive_manoeuvres juk|e уклоня|юсь уклон|ись уклонени|е уворачива|юсь уверн|ись уворот| маневриру|ю
    маневрировать`,
  charge: 'charg|e наступа|ю наступлени|е в_наступление',
  follow: 'follow| escort| behind за вслед следом сопровожда|ю',
  chase: `chas|e pursu|e hunt| approach| toward| преследу|ю преследовать догоня|ю догнать гонится гонятся
    в_погоню`,

  focus: `focus| concentrat|e фокус| фокусиру|ю сфокусир|уй сосредоточ|ить сосредоточенн|ый сосредоточенно
    кучно`,
  around: 'around вокруг район|е',
  nearest: 'nearest closest at_will ближайш|ий ближн|ий',
  red: "red red's красн|ый",
  blue: "blue blue's син|ий",
  green: "green green's зелен|ый",
  yellow: "yellow yellow's желт|ый",
};

export type Meaning = keyof typeof english | keyof typeof intents;

const entriesOf = (...lists: readonly Partial<Record<Meaning, string>>[]): Entry<Meaning>[] =>
  lists.flatMap((words) => Object.entries(words) as Entry<Meaning>[]);

export const vocabulary = vocabularyOf(entriesOf(english, russian));

/** They count only where `vocabulary` has no meaning, and a player called Red may still sign a line. */
export const intentWords = vocabularyOf(entriesOf(intents));

/** What a misspelt word may have been meant for. */
export const everyWord = vocabularyOf(entriesOf(english, russian, intents));

export const possessives = vocabularyOf([[true, 'my our мо|й сво|й наш|']]);

/** Words for the enemy that point back at something, and so do not mean whichever ship is nearest. */
export const pronouns = vocabularyOf([[true, 'his her their him them его ее их нему ней ним']]);

/** Forms that mean several ships. «Станции» may be one station or more. */
export const plurals = vocabularyOf([
  [
    'certainly',
    `stations starbases bases cruisers fighters станций станциям станциями крейсеры крейсеров крейсерам
    крейсерами истребители истребителей истребителям истребителями истребы истребов`,
  ],
  ['perhaps', 'станции крейсера'],
]);

/** Words that mark a ship as the one that acts, though it comes after the verb: "fire with CR1". */
export const means = vocabularyOf([
  ['with', 'with using'],
  [
    'instrumental',
    `станцией станциями базой базами крейсером крейсерами истребителем истребителями всеми обоими обеими
    каждым остальными`,
  ],
]);

/** Words that, whatever else they mean, say that an order adds to the saved ones. */
export const additions = vocabularyOf([[true, `also также ${buyingMore}`]]);
