race-title = Автогонки
race-round = Раунд { $round }
race-as-it-is = { $text }

## What a round changed. Each is a whole sentence.

race-news-finish =
    { $place ->
        [1] { $car } финиширует раньше всех!
       *[other] { $car } финиширует на { $place }-м месте.
    }
race-news-mishap =
    { $kind ->
        [off] { $car } вылетает с трассы.
        [retire] { $car } сходит с дистанции.
       *[crash] { $car } попадает в аварию.
    }
race-news-lead = { $car } выходит вперёд, { $rival } теряет лидерство.
race-news-last-lap = { $car } уходит на последний круг лидером.
race-news-pass = { $car } выходит на { race-place }: { $rivals } теперь сзади.
race-news-passes =
    { $car } опережает { $count ->
        [one] { $count } машину
        [few] { $count } машины
       *[many] { $count } машин
    } и выходит на { race-place }.

## Summaries. Each piece follows a car’s name, or a comma.

race-cell = клетка { $cell }
race-grid = старт
race-grid-place = { race-grid } { $place }
race-spot =
    { $lane ->
        [0] { $cell }
       *[other]
            { $mode ->
                [lanes] { $cell } (объезд)
               *[other] { $cell } (ряд { $lane })
            }
    }
race-die-and-need = { $die }, нужно { $needs }
race-parked-rival = { $rival } (стоит)
race-told-gear = { race-gear } передача
race-told-roll = выбрасывает { $die }
race-told-roll-worth =
    выбрасывает { $die } (это { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    })
race-told-pass = обгоняет: позади { $rivals }
race-told-no-pass = не может обогнать: впереди { $rivals }
race-told-drop-back = остаётся позади всей группы
race-told-no-room = не находит места для обгона (впереди { $rivals })
race-told-blocked = не может проехать (впереди { $rivals })
race-told-boost = попадает на «Ускорение»
race-told-no-boost = встаёт на втором «Ускорении» (за ход действует только одно)
race-told-pit = попадает на «Пит-стоп» и пропустит ход
race-told-crash = попадает на «Аварию» и разбивает машину ({ $roll })
race-told-no-crash = попадает на «Аварию», но удерживает машину ({ $roll })
race-told-shortcut = срезает путь
race-told-no-shortcut = попадает на «Срезку», но на выезде стоит { $rival }
race-told-miss = пропускает ход
race-told-restart = заводит мотор ({ $roll })
race-told-no-restart = не может завести мотор ({ $roll })
race-told-repair = заканчивает ремонт ({ $roll })
race-told-no-repair = ждёт в боксах ({ $roll })
race-told-off = вылетает с трассы
race-told-rejoin = возвращается на трассу: { $spot }
race-told-lap = завершает { $lap }-й круг
race-told-damage = получает повреждение ({ $total } из 5)
race-told-retire = сходит с дистанции
race-told-finish = финиширует на { $place }-м месте
race-told-placed = замыкает гонку и получает { race-place }
race-place = { $place }-е место

## Tables. Keep these short: they must fit a phone.

race-column-lap = круг
race-column-cell = кл.
race-column-energy = энергия
race-column-gear = пер.
race-column-damage = повр.
race-column-points = очки
race-column-wins = победы
race-column-driver = Пилот
race-column-team = Команда
race-column-overtakes = обгоны
race-column-best-lap = круг
race-column-die = кубик
race-status =
    { $status ->
        [pit] пит
        [crashed] авария
        [off] вылет
        [garage] боксы
        [finished] финиш
       *[retired] сход
    }
race-held-up =
    { $status ->
        [pit] На пит-стопе
        [crashed] После аварии
        [off] Вне трассы
       *[garage] В боксах
    }: { $cars }.
race-no-points = Без очков: { $names }.
race-left = уход
race-mean = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
race-statistics-key = Обгоны — сколько раз удалось опередить соперника. Круг — за сколько раундов пройден лучший круг. Кубик — средний бросок на ход.
race-season-so-far =
    Чемпионат после { $races ->
        [one] { $races } гонки
       *[other] { $races } гонок
    }
race-season-as-race = Очки пока те же, что в первой гонке.
race-season-over = Чемпионат: итоги
race-champion =
    { $count ->
        [1] Чемпион
       *[other] Чемпионы
    }: { $name }
race-champion-team =
    { $count ->
        [1] Команда-чемпион
       *[other] Команды-чемпионы
    }: { $name }

## The lobby

race-setting-mode = Режим
race-setting-energy = Энергия
race-setting-laps = Круги
race-setting-track = Трасса
race-setting-sectors = Секторы
race-setting-pace = Темп
race-setting-points = Очки
race-setting-play = Формат
race-setting-drivers = Пилоты
race-setting-championship = Чемпионат
race-on = да
race-off = нет
race-none = нет
race-mode =
    { $value ->
        [lanes] Полосы
        [simulator] Симулятор
       *[simple] Простой
    }
race-sector =
    { $value ->
        [pit] Пит-стоп
        [crash] Авария
        [boost] Ускорение
       *[shortcut] Срезка
    }
race-pace =
    { $value ->
        [turns] По очереди
       *[rounds] Раундами
    }
race-play =
    { $value ->
        [manager] Менеджер
        [teams] Команды
       *[ordinary] Обычный
    }
race-preset =
    { $name ->
        [sprint] Спринт в один круг
        [energy] Энергия: выбор стиля езды
        [lanes] Полосы: реалистичные обгоны
        [lanes-energy] Полосы с энергией
        [simulator] Симулятор: передачи и повороты
        [manager] Менеджер: все пилоты ваши
        [teams] Команды: по две машины
        [championship] Чемпионат: три спринта
        [team-championship] Командный чемпионат: три спринта
       *[classic] Классика: три круга
    }
race-own-track = Своя трасса
race-describe-mode =
    { $mode ->
        [lanes] Полосы: едущую машину можно обогнать только по другой полосе.
        [simulator] Симулятор: каждый ход выбирайте передачу и следите за поворотами и повреждениями.
       *[simple] Простая гонка: бросок на ход и бросок на обгон.
    }
race-describe-energy = Энергия: каждый ход выбирайте стиль езды, от отдыха до рывка.
race-describe-circuit =
    { $name } ({ $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    })
race-describe-laps =
    { $laps ->
        [one] { $laps } круг
        [few] { $laps } круга
       *[many] { $laps } кругов
    }
race-describe-track = Трасса: { $circuits }, { race-describe-laps }.
race-describe-season = Чемпионат: { $circuits }; в каждой гонке { race-describe-laps }.
race-describe-sectors = Секторы: { $kinds }.
race-describe-pace =
    { $pace ->
        [turns] Темп: игроки ходят по очереди и видят предыдущие ходы.
       *[rounds] Темп: все отдают приказы одновременно и втайне.
    }
race-describe-manager = Менеджер: один игрок ведёт всех пилотов. На старте { $drivers }.
race-describe-teams = Команды: у каждого по две машины, победа — по сумме очков.
race-describe-points = Очки по местам: { $points }.
race-describe-rounds =
    Игра займёт примерно { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }.
race-entrant-count =
    { $play ->
        [manager] В «Менеджера» играют в одиночку.
       *[other] В этой гонке может быть от { $least } до { $most } игроков.
    }
race-driver-count = У менеджера от { $least } до { $most } пилотов, а не { $count }. Перечислите имена через запятую.
race-season-length = В чемпионате от { $least } до { $most } гонок, а не { $count }. Перечислите трассы через запятую.

## Options

race-missing-key = Не хватает ключа «{ $key }».
race-wants-mapping = Здесь нужны записи вида «ключ: значение», а не «{ $written }».
race-wants-list = Для «{ $key }» нужен список, например [a, b].
race-wants-whole = Для «{ $key }» нужно целое число от { $least } до { $most }, а не «{ $written }».
race-wants-one-of = «{ $key }» — это { $words }, а не «{ $written }».
race-wants-flag = «{ $key }» — это true или false, а не «{ $written }».
race-wants-name = Для «{ $key }» нужно имя в одну строку, не длиннее { $longest } знаков.
race-car-count = В гонке от 1 до { $most } машин, а не { $count }.
race-energy-in-simulator = В симуляторе нет энергии: длину хода задаёт передача. Выключите энергию или выберите другой режим.
race-unknown-car = Машины «{ $name }» нет. В гонке участвуют { $seats }.
race-team-count = В командной гонке две или три команды.
race-team-size = В команде { $name } должно быть ровно две машины.
race-car-in-two-teams = Машина { $seat } записана в команды дважды.
race-car-in-no-team = Каждой машине нужна команда. Без команды: { $seats }.

## Tracks

race-not-a-track = Это не трасса. У трассы есть «length», а также могут быть «sectors», «branches» и «corners».
race-no-such-cell = Клетки «{ $cell }» нет: клетки идут от 0 до { $last }.
race-shortcut-ring = Срезки с клетки { $cell } ведут по кругу обратно на неё. Уберите одну из них.
race-branch-spans-line = Объезд с клетки { $from } до клетки { $to } пересекал бы линию старта.
race-branch-too-short = Объезд с клетки { $from } до клетки { $to } слишком короткий: он должен кончаться не раньше клетки { $least }.
race-branches-overlap = Объезд с клетки { $from } накладывается на объезд с клетки { $other }.
race-corner-spans-line = Поворот на клетке { $at } длиной { $arrows } пересекает линию старта: последняя клетка — { $last }.
race-corners-overlap = Поворот на клетке { $at } накладывается на поворот на клетке { $other }.
race-bad-shape = В «shape» для клетки { $cell } нужны два числа от −1000 до 1000: [вправо, вниз].

## Positions

race-missing-car = В позиции нет машины { $seat }.
race-shared-cell = { $seats } стоят на одной клетке { $cell } в одном ряду.
race-bad-places = Места идут с 1, без пропусков и повторов. Указаны { $places }.
race-place-and-finish = { $seat }: «status: finished» и «place» указываются только вместе.
race-no-such-lane = { $seat }: в этой гонке у клетки { $cell } нет ряда { $lane }.
race-past-finish = { $seat }: отметка { $finish } — это финиш, так что нужны «status: finished» и «place».
race-not-on-sector = { $seat }: для «status: { $status }» нужен действующий сектор { $sector }, а под машиной на клетке { $cell } его нет.
race-bad-wait = { $seat }: «wait: { $wait }» не сочетается со «status: { $status }».
race-energy-unused = { $seat }: энергия тратится только в гонке с «energy: true».
race-simulator-only = { $seat }: «{ $key }: { $value }» бывает только в симуляторе.
race-must-be-retired = { $seat }: с { $damage } повреждениями машина сходит с дистанции.
race-gear-too-high = { $seat }: с { $damage } повреждениями машина не может быть на { $gear }-й передаче.
race-must-stand = { $seat }: при «status: { $status }» передача равна 0.
race-off-elsewhere = { $seat }: у вылетевшей машины «at» и «lane» указывают на последнюю стрелку поворота, куда она вернётся.
race-bad-laps = { $seat }: «laps: { $laps }» не подходит машине на отметке { $at }.
race-bad-may-pit = { $seat }: «mayPit» бывает только у едущей машины, завершившей круг.
