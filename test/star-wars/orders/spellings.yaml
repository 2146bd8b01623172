# More ways to type the orders of ../../cases/typing.yaml, read in its position.
# Under `orders` and `fleets`, each order as the bot writes it is followed by texts that mean it.
# Under the refusals, a part of the English reason is followed by texts that are refused with it.

orders:
  CR1 E5:
    - первый крейсер на е5
    - крейсером 1 иду на Е5
    - крейсеру №1 идти на Е5
    - 1-й крейсер летит в клетку е5
    - 1ый крейсер переместить на позицию е5
    - Крейсер-1 С3 -> Е5
    - крейсер К1 на е5
    - крейсер КР1 полетел на е5
    - крейсер с с3 на е5
    - крейсер на с3 идёт на е5
    - к1 c c3 нa e5
    - с с3 на е5
    - к1 с3 - на е5
    - к 1 е 5
    - к1е5
    - кр1 на е5, спасибо
    - kp1 e5
    - СR1 Е5
    - k1 e5
    - К-1 С-3 - Е-5
    - и к1 на е5
    - "CR1's move: E5"
    - c1 e5
    - cruiser CR1 to E5
    - 1st cruiser goes to E5
    - 'cruiser #1: E5'
    - the cruiser on C3 flies to E5
    - move cruiser one from c3 to e5
    - I want to move CR1 to E5, please
    - move to E5 with CR1
    - отправить КР1 на E5
    - послать к1 на е5
    - иду на е5 первым крейсером
    - хожу крейсером 1 на е5
    - CR1 (C3) → E5
    - CR1 C3 – > E5
    - CR1 C3—E5
    - CR1 C3 − E5
    - CR1 C3 ➡️ E5
    - CR1 => E5
    - CR1 toE5
    - «К1» — «Е5»
    - “CR1 E5”
    - ＣＲ１ Ｅ５
    - "CR1\u00a0E5"
    - "CR1\u2009\u202f\u3000E5"
    - "\tCR1\tE5\r\n"
    - "\ufeffC\u200bR1\u200d E\u00ad5\u2060"
    - "\u202aCR1 E5\u202c"
    - '*CR1 E5*'
    - '***CR1*** __E5__'
    - '`CR1 E5`'
    - "```text\nCR1 E5\n```"
    - '> - CR1 E5'
    - '-# CR1 E5'
    - '• CR1 E5'
    - '1️⃣ CR1 E5'
    - CR1 C3\-E5
    - '[b]CR1[/b] E5'
    - /order text:CR1 E5
    - к1 е5)))
    - "## Turn 1\nCR1 E5"
    - "Мой ход:\nк1 е5"
    - "1-й ход\nк1 е5"
    - 'Ann: CR1 E5'
    - CR1 up 2 right 2
    - CR1 2 NE
    - CR1 north-east 2
    - CR1 2 cells diagonally up-right
    - CR1 up to E5
    - к1 по диагонали вверх вправо на 2
    - к1 на две клетки на северо-восток
    - CR1 ↗️ 2
    - CR1 E5; everyone else stays put
    - CR1 E5, the rest hold
    - к1 е5; остальные на месте
    - к1 е5, остальным стоять
    - к1 е5; остальные корабли без изменений
    - к1 е5; остальные ничего не делают
    - к1 е5; и1 д4; отмена И1
    - к1 е5 огонь ф6; отменить залп к1
    - CR1 E5; build a fighter; cancel builds
    - CR1 D4; cancel all; CR1 E5
  CR1 E5 fire F6x2 G7:
    - CR1 E5 FIRE F6X2 G7
    - КР1 Е5 ОГОНЬ Ф6Х2 Г7
    - кp1 e5 oгoнь f6×2 g7
    - КР-1 е5 залп ф6, ф6, г7
    - к1 е5 бью по ф6 дважды и по г7
    - первым крейсером хожу на е5, стреляю по ф6 двумя ракетами, по г7 одной
    - к1 на е5, две ракеты в ф6 и одну в г7
    - к1 е5 по ф6 2 раза по г7 1 раз
    - к1 стреляет по ф6*2 и г7, затем отходит на е5
    - CR1 from C3 to E5, firing at F6 twice and G7
    - CR1 E5 shoots 2 at F6, 1 at G7
    - CR1 E5 fire 2xF6 G7
    - CR1 E5 fire F6 x 2, G7
    - CR1 E5 fire F6(2) G7(1)
    - CR1 E5 fire F6² G7
    - CR1 E5 🔥 F6✖️2 G7
    - CR1 E5 fire F6\*2 G7
    - "CR1\u200bE5\u200bfire\u200bF6x2\u200bG7"
    - '*CR1* E5 fire *F6*2 G7*'
    - CR1 fire F6; CR1 E5; CR1 fire F6 G7
    - CR1 C3→E5, fires F6×2 G7
    - fire at F6 twice and G7 with cruiser CR1, then move to E5
    - move CR1 to E5 and fire at F6x2 G7 with CR1
  ST1 fire H8x10:
    - кс н8х10
    - KC1 огонь H8 x10
    - станцией бью по н8 10 раз
    - космическая станция стреляет десятью ракетами по Н8
    - станция ведёт огонь по квадрату н8 - 10 шт
    - станция все ракеты в н8
    - 'со станции: полный залп по н8'
    - кс с места по н8 ×10
    - кс не двигается, выпускает 10 ракет в н8
    - the space station holds position and opens fire on H8 ten times
    - ST1 fires everything at H8
    - ST1 10x H8
    - H4 fire H8x10
    - ST1 H4, fires H8×10
    - fire everything at H8 with the station
    - fire 10 missiles at H8 from ST1
    - fire at H8 with ST1 x10
    - стреляю станцией по н8 10 раз
    - 10 ракет по н8 со станции
  ST1 fire G6 G7 H6 H7:
    - кс по г6:н7
    - 'кс1 огонь по квадрату G6 : H7'
    - станция по области g6–h7
    - ST1 fire H7:G6
    - ST1 fire G7:H6
    - ST1 fire G6..H7
    - ST1 fire G6…H7
    - ST1 fires at the area from G6 to H7
  ST1 fire H8x2 F6x2:
    - ST1 fire H8, F6, 2 each
    - ST1 fire H8 F6, two missiles each
    - ST1 fire H8 and F6, x2 each
    - ST1 fires 2 each at H8 F6
    - кс по н8 и ф6, по 2
    - кс по н8, ф6, по две ракеты в каждую
    - кс по 2 ракеты в н8 и ф6
    - кс по н8 и ф6 по две ракеты на клетку
  ST1 fire H8 H7 H6:
    - ST1 fire H8-H6
    - ST1 fire H8 – H7 – H6
    - ST1 fires a spread at H8 through H6
    - ST1 sweep H8-H6
    - ST1 fire from H8 to H6
    - кс залп от н8 до н6
    - кс веером н8—н6
    - кс огонь по линии н8-н6
  CR2 D6:
    - 'Correction: CR2 D6'
    - 'EDIT: CR2 D6'
    - oops, sorry, CR2 D6
    - CR2 D6 instead
    - "CR2 D5\nПоправка:\nК2 на D6"
    - к2 д5; вернее, к2 д6
    - 'CR2 D6. Total: fuel 3, missiles 0'
    - "CR2 D6\nCost 3, 1397 left"
    - "к2 д6\nРасход: 3 (топливо)\nОстаток: 1400 - 3 = 1397"
    - "CR2 D6\nFuel: 3\nMissiles: 0\nRemaining: 1397"
    - "к2 д6\nИтого: топливо 3, ремонт 0"
    - 'Revised orders: CR2 D6'
    - CR2 ~~D5~~ D6
  ST1 fire H8 H7; CR2 D6:
    - 'ST1 fire H8; UPD: CR2 D6; ST1 fire H7'
  CR2 fire D7:
    - "CR2 fire E6\nactually CR2 fire D7"
  CR2 B7:
    - к2 из с5 в в7
    - к2 c c5 b b7
    - к2 на в 7
    - второй крейсер 2 вверх и 1 влево
    - C5 B7
  FT1 A2 fire E6:
    - и1 огонь по е6, отход на а2
    - истребитель И1 атакует е6, потом на а2
    - ис1 выстрел по е6 и назад на а2
    - FT1 fire E6 then retreat to A2
    - F1 fire E6 -> A2
    - fighter 1 hits E6 and falls back to A2
  FT1 fire F6:
    - FT1 fire F6 and come back
    - и1 бьёт ф6 и возвращается
    - FT1 D5→E5→D5, fires F6
  FT1 G5; FT2 E6; FT3 E2:
    - все истребители на 3 вправо
    - всеми истребителями на три клетки направо
    - истребители вправо на 3
    - истребители И1, И2 и И3 вправо 3
    - fighters 1, 2 and 3 move east 3
    - every fighter right 3 squares
    - FT1 G5; other fighters 3 right
  CR1 C4; CR2 C6:
    - крейсера 1 и 2 вверх
    - первый и второй крейсеры вверх
    - оба крейсера на клетку выше
    - CR1, CR2 up
  FT1 D4; FT2 D5:
    - FT1 D4 FT2 D5
    - FT1 D4, FT2 D5.
    - FT1 D4 and FT2 D5
    - FT1 D4 | FT2 D5
    - FT1 D4;;FT2 D5;
    - FT1 D4；FT2 D5
    - и1 д4 и2 д5
    - и1 на д4, а и2 на д5
    - 1. FT1 D4 2. FT2 D5
    - 1) и1 д4 2) и2 д5
    - "FT1 D4\u2028FT2 D5"
    - "||FT1 D4\nFT2 D5||"
    - '**Ann** FT1 D5→D4 · FT2 B6→D5'
  ST1 fire H8; CR2 C6:
    - 1. ST1 fire H8 2. CR2 C6
    - кс по н8. Крейсер 2 вверх 1
    - fire at H8 with ST1 and move CR2 to C6
    - attack H8 using station 1. CR2 C6
    - огонь по H8 станцией 1; к2 с6
    - кс по н8, крейсером 2 иду на с6
  CR1 E5; CR2 fire E6:
    - move CR1 to E5 and fire at E6 with CR2
    - к1 е5, огонь по е6 крейсером КР2
    - иду на е5 первым крейсером, бью вторым крейсером по е6
  ST1 fire H8; CR2 fire E6:
    - огонь по н8 станцией, по е6 крейсером 2
  CR1 fire E6; CR2 fire E6:
    - fire at E6 with CR1 and CR2
    - fire at E6 with both cruisers
    - огонь по е6 всеми крейсерами
  repair ST1 2:
    - ремонт кс1 +2
    - починить станцию
    - чиню станцию на две единицы
    - восстановить 2 щита станции
    - кс1 +2 щита
    - станция чинится полностью
    - repair station by 2
    - repair 2 shields on ST1
    - repair ST1 to full
    - ST1 repairs shields 2→4
  repair ST1 2; repair CR1 3:
    - чиню всё
    - починить все корабли
    - ремонт всех
    - чиню кс на 2 и к1 на 3
    - fix everything
    - repair ST1 and CR1
  build fighter at ST1; build fighter at ST1:
    - построить два истребителя возле станции
    - строю пару истребителей
    - строю 2и
    - кс строит 2 истребителя
    - у кс1 строю истребитель х2
    - buy two new fighters next to the station
    - build 2 more fighters
    - build 2x FT at H4
  build cruiser at ST1 on H5:
    - строю крейсер на н5
    - строю ещё один крейсер у кс на н5
    - ST1 builds a cruiser on H5
  pass:
    - ПАС!
    - пропускаю ход
    - ход пропускаю
    - ничего не делаю
    - без приказов
    - стоим на месте
    - все стоят
    - I pass
    - skip this turn
    - do nothing
    - no orders
    - hold position

refused orders:
  3 cells from C3, and a cruiser goes 2: [к1 ф5, крейсер 1 вверх 3, C3-F5]
  your cruisers are CR1 and CR2: [к3 д4, третий крейсер на д4, крейсер К5 на д4, repair CR3]
  Which cruiser, CR1 or CR2?: [крейсер на д4, крейсером бью е6, бью е6 крейсером, repair cruiser]
  ends at P16: [и1 д17, FT1 Q5, FT1 D0, ST1 fire H17, 'кс по н8:н20']
  two end cells: [к1 д4; к1 д3, CR1 D4 D3, CR1 E5 F6, CR1 hold; CR1 D4, CR1 down to E5, 'и3 b2, c3, d4']
  is on C3, not on C4: [CR1 C4-E5, к1 с с4 на е5]
  Which enemy ship: [CR2 fire at his cruiser, к2 по крейсеру]
  perhaps “fire”: [CR1 D4 fre F6, CR1 D4 fiire F6, CR1 D4 ашку F6]
  perhaps “огонь”: [к1 д4 огнь ф6, к1 д4 агонь ф6]
  perhaps “стреляю”: [к1 д4 стерляю ф6, к1 д4 cnhtkz. ф6]
  perhaps “крейсер”: [крейсре 1 е5, строю крейзер]
  perhaps “ready”: [CR1 D4 raedy]
  after D4 are not understood: [CR1 D4 if possible, CR1 D4 or D3, CR1 D4?, к1 D4 если он подойдёт]
  paid for when used:
    [buy 100 fuel, купить топливо, закупаю 20 ракет и 10 топлива, 50 missiles, докупаю 100 ед. топлива]
  “Ж5” is no cell: [CR1 Ж5]
  say which way: [CR1 back 2, к1 назад, CR1 2 up diagonally]
  how many missiles go to each cell: [ST1 fire H8 2 H7, ST1 fire 5 missiles at H8 and H7]
  how many cells in each direction: [CR1 2 up and right]
  another target or a move: [CR2 fire E6 then A5]
  A dash between these cells: [ST1 fire G6-I8]
  how many units to add: [repair CR1 to 8]
  are at 5, not 4: [CR1 shields 4→8]
  its salvo is 3: [CR1 E5 fire F6x4, CR1 E5 fire F6x2; CR1 fire F6x2 G7x2]
  a target or your CR2: ['кс по н8, к2 вверх', кс по н8 к2 д6, кс по н8 к2 1 вверх]
  the ship's number or how far: [CR1 and 2 up]
  are not understood:
    - CR1 2 shields up
    - кс1 +2 щита вверх
    - all 2 shields cells
    - CR1 E5, 2 shields up
    - CR1 repair 2 shields up
  after E5 are not understood: [CR1 E5 f F6, CR1 E5 s H5]
  Name the cells to fire at: [CR1 E5 fire, ST1 fire from H5 to H8]
  Begin each line with its ship:
    - fire F6
    - move E5
    - стреляю по н8
    - жду
    # The ship may be the enemy's.
    - attack CR1 at F6
    - fire at F6 CR1
    - стреляю по е6 крейсеру 2
    - огонь по е6 с крейсером 2
    # What comes last may belong to the salvo, or be an order of its own.
    - fire at E6 with CR2 C6
    - fire at E6 with CR2, C6
    - fire at H8, with CR1 move to E5
    - move CR1 to E5, fire at E6 with CR2, FT1 D4
  begin with “build”: [new fighter H5, 2 истребителя]
  headed turn 4: ['Turn 4: CR1 E5', '4-й ход']
  after H7 are not understood: ['ST1 fire H8 H7, total 6']
  which of the targets above: ['ST1 fire H7; ST1 fire H8; correction: ST1 fire H6']
  struck out: [~~CR1 E5~~, '[s]CR1 E5[/s]']
  only as the last word: [ready CR1 E5]
  no order in this text: [please, 'Orders:', '...', не готов, 'Total: 12']
  at most 2,000 missiles: [ST1 fire H8x99999999999999999999999, 'ST1 fire A1:P16 x10']
  at most 200 new ships: [build 201 fighters, build 150 fighters and 150 cruisers]

fleets:
  1 station, 2 cruisers, 4 fighters:
    - станцию, пару крейсеров и 4 истреба
    - 1КС, 2К, 4И
    - 1кс+2к+4и
    - 1кс2к4и
    - 1 kc 2 k 4 и
    - кс 2к 4и
    - КС x1, К x2, И x4
    - кс-1, к-2, и-4
    - "КС - 1\nК - 2\nИ - 4"
    - станций 1, крейсеров 2, истребителей 4
    - беру одну станцию, пару крейсеров и четыре истребителя
    - "Мой флот:\n1) космическая станция\n2) 2 крейсера\n3) 4 истребителя"
    - 1 станция (300), 2 крейсера по 200 = 400, 4 истребителя — 400. Итого 1100
    - 1 кс, 2 к, 4 и, ракет 200, топлива 300, 10 единиц защиты, остальное в резерв
    - 1 станция, 2 крейсера, 4 истребителя, 200 ракет (400), 500 в резерве
    - КС 1 шт., К 2 шт., И 4 шт.
    - "1 станция, 2 крейсера\nи 4 истребителя"
    - станций 1 крейсеров 2 и истребителей 4
    - 1кс 2к и 4и
    - "1кс\nи 2к\nи 4 и"
    - 1 КС 2 К 4 И 200 ракет 300 ед. топлива
    - 1st 2cr 4ft
    - '1 station, 2 cruisers, 3 fighters; correction: 4 fighters'
    - 1s 2c 4f
    - 'stations: 1; cruisers: 2; fighters: 4'
    - I'll take a space station, two cruisers & four fighters
    - "- **1×** station\n- **2×** cruiser\n- **4×** fighter"
  station H2; cruiser G3 I3:
    - ST1 H2; CR1 G3; CR2 I3
    - КС1 н2, К1 г3, К2 и3
    - кс н2 к г3 к и3
    - станция на Н2, 2 крейсера на г3 и и3
    - станция-1 н2, крейсер-1 г3, крейсер-2 и3
    - station ST1 on H2, cruiser CR1 on G3, CR2 cruiser on I3
    - place the station at H2 and 2 cruisers (G3, I3)
    - "H2 — КС\nG3 — крейсер\nна I3 крейсер"
    - H2 station, G3 cruiser, I3 cruiser
    - 'Ann ST1 H2 · CR1 G3 · CR2 I3'
  fighter A1 B1 C1 D1:
    - 4 истребителя а1–д1
    - fighters A1:D1
    - 0 stations, 4 fighters on A1, B1, C1 and D1

refused fleets:
  200 over your budget: [9кс, девять станций, 27 fighters]
  outside your home zone: [station H5]
  'ships, 3, and of cells, 2': [3 cruisers G3 I3]
  would be CR1, not CR2: [CR2 G3]
  could be a cell or the ship's id: [крейсер К1 на G3]
  at least one ship: [pass, 200 ракет, 0 cruisers]
  perhaps “cruiser”: [5 crusers]
  list the ships to buy: [2 cruisers 500]
  at most 200 new ships: [1000000 fighters]
