wars-title = Звёздные войны
wars-set-up = Расстановка
wars-turn = Ход { $turn }
wars-ship-id = { $ru }
wars-figure = { $figure }
wars-class =
    { $class ->
        [station] станция
        [cruiser] крейсер
       *[fighter] истребитель
    }
wars-class-figure =
    { $figure ->
        [cost] цена
        [speed] скорость
        [fuel] расход
        [range] дальность
        [salvo] залп
       *[shields] защита
    }

## Orders that break a rule

wars-no-ships-yet = Приказывать пока некому. Сначала купите флот, например: «1 станция, 2 крейсера, 4 истребителя».
wars-no-such-ship =
    У вас нет { $ship }{ $count ->
        [0] , как и других кораблей этого класса.
       *[other] ; в этом классе есть только { $others }.
    }
wars-wrong-start = { $ship } стоит на { $at }, а не на { $start }.
wars-off-board = Клетки { $cell } нет: поле кончается на { $last }.
wars-too-far =
    { $ship } не долетит: от { $start } до { $end } — { $needs } { $needs ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а { wars-class } проходит { $speed }.
wars-salvo-too-big =
    { $ship } не может выпустить { $missiles } { $missiles ->
        [one] ракету
        [few] ракеты
       *[many] ракет
    } за ход: в залпе не больше { $salvo }.
wars-out-of-reach =
    Дальность { $ship } — { $range }. Чтобы выстрелить по { $targets } и закончить ход на { $end }, нужно пролететь { $needs } { $needs ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }, а скорость — { $speed }.
wars-targets-apart = { $ship } даёт весь залп с одной клетки, а при дальности { $range } ни с одной не достать сразу до { $targets }.
wars-carries-no-shields = У { $ship } не бывает защиты, чинить нечего.
wars-shields-full = Защита { $ship } и так полная: { $full }.
wars-repair-nothing = Для ремонта нужна хотя бы 1 единица защиты; { $ship } может принять { $room }.
wars-repair-too-big = Защита { $ship } — { $shields } из { $full }, поэтому добавить можно { $room }, а не { $units }.
wars-needs-no-station = Этот корабль строится не у станции: он появится в вашей домашней зоне, { $zone }.
wars-outside-zone = Клетка { $cell } лежит вне вашей домашней зоны, { $zone }.
wars-player-is-out = Выбывший игрок ничего не строит.
wars-needs-station = Крейсеры и истребители строятся только у вашей станции.
wars-not-a-station = { $ship } — не станция, а строят только станции.
wars-not-beside-station = Новый корабль появляется на одной из восьми клеток вокруг станции. { $ship } закончит ход на { $end }, и { $cell } в их число не входит.
wars-too-many-ships = Кораблей во флоте может быть не больше { $most }, а получается { $ships }.
wars-empty-fleet = Во флоте должен быть хотя бы один корабль.
wars-too-dear = Выходит { $cost } — на { $short } больше вашего бюджета в { $budget } (корабли { $ships }, топливо { $fuel }, ракеты { $missiles }, защита { $shields }).

## Options and positions that cannot be used

wars-player-count = В «Звёздные войны» играют вдвоём или втроём, а игроков — { $seats }.
wars-budget-buys-nothing = На бюджет { $budget } не купить ни одного корабля: самый дешёвый стоит { $cheapest }.
wars-zone-count = Каждому игроку нужна одна домашняя зона: игроков — { $seats }, а зон в списке — { $zones }.
wars-zone-off-board = Зона { $zone } выходит за поле: оно кончается на { $last }.
wars-zones-overlap = Зоны { $other } и { $zone } пересекаются.
wars-zone-not-in-play = { $name }: выбранной домашней зоны нет в этой игре, когда игроков — { $seats }. Выберите другую.
wars-field = { $field }: { $fault }
wars-field-missing = Это нужно указать.
wars-field-unknown = Такого ключа нет. Здесь бывают { $known }.
wars-field-twice = { $name } встречается дважды.
wars-field-too-small = Должно быть не меньше { $least }.
wars-field-too-big = Должно быть не больше { $most }.
wars-field-wrong-type =
    Здесь { $expected ->
        [int] нужно целое число
        [number] нужно число
        [boolean] нужно true или false
        [array] нужен список
       *[other] нужны ключи со значениями
    }.
wars-field-not-one-of = Здесь нужно { $known }.
wars-field-not-a-cell = Здесь нужна клетка: латинская буква и число, например C2.
wars-field-not-a-zone = Зона — это два противоположных угла латинскими буквами, например A1:P3.
wars-field-not-a-ship = Это не обозначение корабля. Они выглядят так: КС1, КР2, ИС3 или ST1, CR2, FT3.
wars-field-not-a-player = Такого игрока нет. Играют { $seats }.
wars-field-colour-each = Каждому игроку нужен один цвет, и цвета не должны повторяться.
wars-field-out-with-ships = У выбывшего игрока не бывает кораблей.
wars-field-set-up = Ход 0 — это расстановка: кораблей ещё нет, а бюджет у всех полный.

## The summary

wars-deed-fired = { $path }, огонь { $salvo }
wars-deed-repaired = чинит защиту { $before }→{ $after }
wars-deed-none = стоит на месте
wars-all-missed = Все ракеты прошли мимо.
wars-enemy-ships = { $ships } ({ $seat })
wars-own-ships = { $ships } (свои)
wars-hits =
    { $hits } { $hits ->
        [one] попадание
        [few] попадания
       *[many] попаданий
    }
wars-target = { $ship } ({ $seat }) на { $at }
wars-target-repaired = { wars-target }, после ремонта { $before }→{ $after }
wars-hit = { $target }: { wars-hits } от { $attackers }, защита { $before }→{ $after }
wars-destroyed = { $target }: гибнет от огня { $attackers }. { $points }
wars-destroyed-through-shields = { $target }: гибнет от огня { $attackers }, { wars-hits } при защите { $before }. { $points }
wars-points =
    { $count ->
        [one] Очки: { $scorers } +{ $share }.
       *[other] Очки: { $scorers } — по +{ $share }.
    }
wars-out = { $seat } остаётся без кораблей и выбывает.
wars-ship-on = { $ship } на { $at }
wars-built = { $seat } строит { $ships }
wars-dropped-station-lost = { $seat }: { wars-class } не строится и не оплачивается, так как { $station } уничтожена
wars-dropped-player-out = { $seat }: { wars-class } не строится и не оплачивается, так как игрок выбывает
wars-resigned = { $seat } сдаётся. Флот покидает поле и никому не приносит очков.
wars-end-last-fleet = { $winners } побеждает: соперников не осталось.
wars-end-no-fleet = Последние флоты погибли одновременно: { $winners } играют вничью.
wars-end-turn-limit = Ход { $limit } был последним, и всё решают очки. { $verdict }
wars-end-no-missiles = Никому из оставшихся не хватает на ракету, и всё решают очки. { $verdict }
wars-verdict =
    { $count ->
        [one] Побеждает { $winners }, очков: { $score }.
       *[other] { $winners } играют вничью: очков поровну, по { $score }.
    }

## The ledger, standings and statistics

wars-ledger-spent = Расходы
wars-ledger-ships = {"  "}корабли
wars-ledger-fuel = {"  "}топливо
wars-ledger-missiles = {"  "}ракеты
wars-ledger-shields = {"  "}защита
wars-ledger-reserve = Резерв
wars-ledger-score = Очки
wars-ledger-station = Станции
wars-ledger-cruiser = Крейсеры
# In full, it would leave a phone no room for three fleets.
wars-ledger-fighter = Истреб.
wars-standing-in =
    очки { $score } · { $ships } { $ships ->
        [one] корабль
        [few] корабля
       *[many] кораблей
    } · резерв { $budget }
wars-standing-destroyed =
    очки { $score } · { $turn ->
        [0] вне игры
       *[other] флот уничтожен на ходу { $turn }
    }
wars-standing-resigned =
    очки { $score } · { $turn ->
        [0] сдача при расстановке
       *[other] сдача на ходу { $turn }
    }
wars-standing-left = очки { $score } · выход из игры
wars-statistics-shooting = Стрельба
wars-statistics-spending = Расходы
wars-statistic-fired = выпущено
wars-statistic-on-target = в цель
wars-statistic-accuracy = точность
wars-statistic-kills = сбито
wars-statistic-losses = потери

## The lobby

wars-preset-classic = Классика: 16 × 16, бюджет 2500, 30 ходов
wars-preset-skirmish = Стычка: 12 × 12, бюджет 1200, 12 ходов
wars-preset-armada = Армада: 20 × 20, бюджет 5000, 40 ходов
wars-setting-size = Размер поля
wars-setting-budget = Бюджет
wars-setting-turn-limit = Лимит ходов
wars-setting-friendly-fire = Огонь по своим
wars-setting-suggest = Совет
wars-setting-zones = Зоны
wars-setting-missile = Цена ракеты
wars-setting-fuel = Цена топлива
wars-setting-shield = Цена защиты
wars-setting-class =
    { $figure ->
        [cost] Цена
        [speed] Скорость
        [fuel] Расход
        [range] Дальность
        [salvo] Залп
       *[shields] Защита
    } { $class ->
        [station] станции
        [cruiser] крейсера
       *[fighter] истребителя
    }
wars-offer-no-limit = Без лимита
wars-offer-on = Да
wars-offer-off = Нет
wars-pick-colour = Цвет
wars-pick-zone = Домашняя зона
wars-colour =
    { $colour ->
        [red] Красный
        [blue] Синий
        [green] Зелёный
       *[yellow] Жёлтый
    }
wars-zone =
    { $zone ->
        [bottom] Внизу (втроём — внизу слева)
        [right] Внизу справа (только втроём)
        [top] Вверху
       *[other] { $zone }
    }
wars-terms-board =
    Поле { $size } × { $size }, бюджет { $budget }, { $turnLimit ->
        [0] без лимита ходов
        [one] не больше { $turnLimit } хода
       *[other] не больше { $turnLimit } ходов
    }.
wars-terms-length =
    Бой обычно длится примерно { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
wars-terms-prices = Ракета стоит { $missile }, единица топлива — { $fuel }, единица защиты — { $shield }.
wars-terms-friendly-fire = Ракеты поражают и свои корабли.
wars-terms-no-suggest = «Совет» отключён: бот никому не предлагает приказов.
wars-terms-no-friendly-fire = Ракеты не задевают свои корабли.
wars-terms-zones = Домашние зоны: { $zones }. Те, что никто не выбрал, раздаются по жребию.
