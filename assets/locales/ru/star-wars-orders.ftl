## Words that cannot be used

wars-order-nothing-read = В этом тексте нет приказа.
wars-order-words-after = Не понимаю слова после { $after }: «{ $words }».
wars-order-unfinished = После «{ $after }» чего-то не хватает.
wars-order-begin-with-ship = Начинайте каждую строку с корабля: «КР1 E5 огонь F6». Если приказов нет, напишите «пас».
wars-order-other-turn = В заголовке стоит ход { $turn }, а сейчас идёт ход { $now }.
wars-order-zero = Количество должно быть не меньше 1.
wars-order-no-such-column = «{ $word }» — такой клетки нет. Пишите клетки латиницей, от A1 до { $last }.
wars-order-too-many-ships = Новых кораблей в одной строке может быть не больше { $limit }.
wars-order-too-many-shots = Ракет в одной строке может быть не больше { $limit }.
wars-order-too-many-mentions = Упоминаний кораблей в одном сообщении может быть не больше { $limit }, считая каждый корабль группы.
wars-order-too-many-clashes = Слишком много строк нарушают правила, поэтому всё сообщение не учтено.
wars-order-form-unused = Остальные строки не сходятся с тем, что было сохранено вместо непринятых, поэтому форма не учтена целиком.

## Which ship

wars-order-none-of-class =
    У вас нет { $class ->
        [station] станций
        [cruiser] крейсеров
       *[fighter] истребителей
    }.
wars-order-which-of-class =
    { $class ->
        [station] Какая
       *[other] Какой
    } { wars-class }: { $ships }?
wars-order-which-ship = «{ $word }» — это { $ships }? Напишите обозначение полностью.
wars-order-others = один из остальных (их { $count })
wars-order-nobody-there = На { $cell } нет вашего корабля.
wars-order-no-action = Что делать { $ships }? Назовите, куда лететь, или напишите «огонь» и цель.
wars-order-number-or-steps = { $number } — это номер корабля или число клеток? Укажите и то и другое: «КР2 вверх 1».
wars-order-cell-or-ship = «{ $word }» — это цель или ваш корабль { $ship }? Пишите каждый корабль с новой строки, а все его цели — через запятую.
wars-order-cell-or-id = «{ $word }» — это клетка или номер корабля? Напишите корабль как «КР1» или поставьте перед клеткой «на».

## Moves

wars-order-two-ends = У { $ship } две конечные клетки: { $one } и { $other }. Оставьте одну, а перед целью пишите «огонь».
wars-order-count-each-leg = Укажите число клеток для каждого направления: «2 вверх 1 вправо» или «2 вверх-вправо».
wars-order-which-way = Назовите клетку или направление на поле: вверх, вниз, влево, вправо или диагональ, например «вверх-влево».
wars-order-steps-off-board = Так { $ship } уйдёт с { $at } за край поля: оно тянется от A1 до { $last }.
wars-order-path-too-long = Длина этого пути — { $needs }, а скорость { $ship } — { $speed }.
wars-order-waypoints = { $ship } полетит кратчайшим путём, с которого можно дать залп, и не обязательно через { $cells }.
wars-order-saved-salvo = Это не сходится с сохранённым залпом { $ship }. { $reason } Укажите заодно новые цели или допишите «без огня».
wars-order-saved-build = Это не сходится с сохранённой постройкой. { $reason } Пришлите заодно и постройки.

## Salvos and repairs

wars-order-no-target = Назовите клетки, по которым стрелять («огонь F6 G7»), или противника («огонь по ближайшему»).
wars-order-dash-in-targets = Непонятно, что значит тире между этими клетками. Перечислите их («G6 G7»), задайте ряд («G6-I6») или прямоугольник («G6:I8»).
wars-order-count-each-target = Непонятно, сколько ракет летит в каждую клетку. Напишите так: «F6x2 G7x1».
wars-order-target-or-move = { $cell } — это ещё одна цель или клетка, куда лететь? Напишите перед клеткой «огонь» или «иду».
wars-order-repair-which = Укажите, что чинить: «ремонт КР1 2» или «чиню всё».
wars-order-wrong-shields = Защита { $ship } сейчас { $shields }, а не { $typed }.
wars-order-repair-by-units = Укажите, сколько единиц добавить («ремонт КР1 2»), а для полного ремонта не пишите числа.
wars-order-count-each-repair = Укажите число для каждого корабля («ремонт КР1 2, КС1 1»), а для полного ремонта — ни для одного.
wars-order-nothing-to-repair = У этих кораблей защита цела.

## Building, cancelling and passing

wars-order-build-what = Укажите, что строить: станцию, крейсер или истребитель.
wars-order-say-build = Чтобы построить корабли, начните со слова «строю». Чтобы отдать приказ, назовите корабль, например КР1.
wars-order-fleet-how = Сейчас расстановка, перечислите корабли: «1 станция, 2 крейсера» или «крейсеры G3 I3».
wars-order-fleet-anew = Во флоте нужен хотя бы один корабль. Чтобы изменить флот, пришлите его заново целиком.
wars-order-cells-for-ships = Кораблей — { $ships }, а клеток — { $cells }. Назовите по клетке на корабль, одну на всех или ни одной.
wars-order-count-or-id = «{ $word } { $number }» — это количество или номер? Количество ставьте впереди: «строю 2 истребителя».
wars-order-cell-or-class = «{ $word }» продолжает список клеток или начинает другой класс? Пишите каждый класс с новой строки.
wars-order-numbered-in-order = Номера даются в порядке записи, так что это будет { $next }, а не { $id }.
wars-order-paid-when-used = Ракеты, топливо и защита оплачиваются по мере расхода, покупать их заранее не нужно.
wars-order-cancel-what = Укажите, что отменить: «отмена КР1», «отмена постройки» или «отменить всё».
wars-order-pass-after-orders = «Пас» значит, что приказов нет, а в этом сообщении они есть. Чтобы их отменить, пришлите «пас» отдельно.
wars-order-corrects-which = Непонятно, к каким из целей выше относится поправка. Пришлите весь залп { $ship } в исправленном виде.
wars-order-own-sums = Подсчёты в тексте — не приказ, они пропущены.
wars-order-sums = Корабли стоят { $ships }. Ракеты ({ $missiles }), топливо ({ $fuel }) и защита ({ $shields }) обойдутся в { $running }
wars-order-forecast = { wars-order-sums }, останется { $reserve }. Это только прикидка: платить за них вы будете по мере расхода.
wars-order-forecast-over = { wars-order-sums }, не хватит { $short }. Это только прикидка: платить за них вы будете по мере расхода.

## The echo

wars-order-stays = стоит на { $at }
wars-order-fires = огонь по { $salvo }
wars-order-repairs = защита { $before }→{ $after }
wars-order-moves-to = на { $cell }
wars-order-repairs-by = защита +{ $units }
wars-order-on = на { $cell }
wars-order-unplaced = Корабли без клетки расставит бот.
wars-order-build = Постройка:
wars-order-at = у { $station }
wars-order-idle = Без приказа, на месте: { $ships }.
wars-order-pass = Пас: все корабли стоят на месте. В резерве остаётся { $budget }.
wars-order-bill =
    { $cost ->
        [0] Расходов нет.
       *[other] Расход: { $cost } ({ $items }).
    } { $remainder }
wars-order-bill-item =
    { $heading ->
        [ships] корабли
        [fuel] топливо
        [missiles] ракеты
       *[shields] защита
    } { $cost }
wars-order-left = Останется { $left }.
wars-order-left-lasting = Останется { $left }: { $lasts }.
wars-order-left-after-builds = Останется { $left }: без построек { $lasts }.
wars-order-lasts =
    { $turns ->
        [0] не хватит на ещё один такой ход
        [one] хватит ещё на { $turns } такой ход
        [few] хватит ещё на { $turns } таких хода
       *[many] хватит ещё на { $turns } таких ходов
    }
wars-order-lasts-part = { wars-order-lasts }, а впереди их { $toCome }
wars-order-lasts-to-end =
    { $toCome ->
        [1] хватит и на последний ход
        [one] при таких тратах хватит на { $toCome } ход до конца
        [few] при таких тратах хватит на все { $toCome } хода до конца
       *[many] при таких тратах хватит на все { $toCome } ходов до конца
    }
wars-order-warning = Внимание:
wars-order-detour =
    { $ship } ради залпа зайдёт на { $firesFrom }, а оттуда на { $end }. Топливо уйдёт на { $length } { $length ->
        [one] клетку
        [few] клетки
       *[many] клеток
    } вместо { $direct }.
wars-order-warn-own-ship =
    ваш корабль { $ship } закончит ход на { $cell } и получит { $hits } { $hits ->
        [one] попадание
        [few] попадания
       *[many] попаданий
    } от своих.
wars-order-doubt-own-ship = Готовность пока не принята: вы стреляете по своему кораблю. Если так и задумано, нажмите «Готово» или напишите «готово» ещё раз.
wars-order-warn-no-missiles = останется { $left }, а этого уже не хватит ни на одну ракету.
wars-order-warn-thin-purse =
    на бой остаётся слишком мало. На полной скорости и с полными залпами этот флот тратит { $perTurn } за ход, так что остатка ({ $left }) { $turns ->
        [0] не хватит и на один ход
        [one] хватит на { $turns } ход
        [few] хватит на { $turns } хода
       *[many] хватит на { $turns } ходов
    }, и это без ремонта, а доходов в игре нет. Малый флот с деньгами бьёт большой без денег.
wars-order-ship-count =
    { $count } { $class ->
        [station]
            { $count ->
                [one] станция
                [few] станции
               *[many] станций
            }
        [cruiser]
            { $count ->
                [one] крейсер
                [few] крейсера
               *[many] крейсеров
            }
       *[fighter]
            { $count ->
                [one] истребитель
                [few] истребителя
               *[many] истребителей
            }
    }

## Menus

wars-order-menu-top = Выберите корабль. Можно потратить { $left }.
wars-order-menu-plan = { $remainder } Нажмите на корабль, чтобы изменить приказ.
wars-order-menu-suggest = Совет
wars-order-menu-build = Построить…
wars-order-menu-pass = Пас
wars-order-menu-back = Назад
wars-order-menu-next = Далее
wars-order-menu-fire = Залп
wars-order-menu-to-fleet = Флот
wars-order-menu-page = Ещё (страница { $page } из { $pages })…
wars-order-menu-where = { $ship } ({ $number }/{ $count }): куда? { $at } — остаться.
wars-order-menu-stay = Остаться на { $at }
wars-order-menu-whom = { $ship } { $orders }. В кого стрелять?
wars-order-menu-nobody = { $ship } { $orders }. До врагов не достать.
wars-order-menu-no-money = { $ship } { $orders }. На ракету не хватает денег.
wars-order-menu-others = Другие…
wars-order-menu-enemies = Враги, начиная с ближних
wars-order-menu-hold = Не стрелять
wars-order-menu-by-cell = По клеткам…
wars-order-menu-all-cells = Все…
wars-order-menu-repair = Ремонт…
wars-order-menu-targets =
    { $aimed ->
        [0] { $ship }: по клетке на ракету ({ $salvo }).
       *[other] { $ship }, наведено { $aimed } из { $salvo }: { $cells }
    }
wars-order-menu-targets-full = { $ship }, полный залп: { $cells }. Чтобы навести заново, нажмите «{ wars-order-menu-reset }».
wars-order-menu-fill = { $cell } +{ $room }
wars-order-menu-reset = Сброс
wars-order-menu-how-much =
    { $ship }: защита { $shields } из { $full }. { $threat ->
        [0] До { $cell } враг не достаёт
        [one] На { $cell } может прилететь до { $threat } ракеты
       *[other] На { $cell } может прилететь до { $threat } ракет
    }. Сколько восстановить? Можно потратить ещё { $left }.
wars-order-menu-units =
    { $units ->
        [0] Без ремонта
       *[other] +{ $units } за { $cost }
    }
wars-order-menu-yard = Какой корабль построить? Можно потратить ещё { $left }.
wars-order-menu-yard-so-far = { $remainder } Нажмите на новый корабль, чтобы задать ему место или убрать.
wars-order-menu-fleet = Возьмите готовый набор или соберите свой. У вас { $left }; примерно половину оставьте на бой.
wars-order-menu-fleet-so-far = Кораблей: { $count }, останется { $left }. Нажмите на корабль, чтобы переставить.
wars-order-menu-place = Расставить…
wars-order-menu-fleets = Наборы…
wars-order-menu-which-fleet = Готовый набор заменит нынешний флот.
wars-order-menu-ready-fleet = { $ships } · { $cost }
wars-order-menu-buy = + { wars-class } · { $cost }
wars-order-menu-buy-at = + { wars-class } у { $station } · { $cost }
wars-order-menu-berth = { $ship }, { wars-class }: куда поставить?
wars-order-menu-any-cell = Авто
wars-order-menu-drop = Убрать

## Hints

wars-order-hint-fleet = Купите флот, например «{ $fleet }», а примерно половину от { $budget } оставьте на ракеты, топливо и ремонт. Чтобы выбрать кораблю место, добавьте клетку из зоны { $zone }: «{ $placed }».
wars-order-hint = Каждому кораблю — своя строка: конечная клетка, цели или и то и другое, например «{ $order }». Ещё можно чинить, строить или пасовать.
wars-order-forced-pass = В резерве { $budget }: флоту доступен только «пас», поэтому ход вас не ждёт.
wars-order-hint-pass = Ни на полёт, ни на залп денег не хватает, так что напишите «пас».
