## The board's heading

wars-board-game = Звёздные войны
wars-board-set-up = Расстановка
wars-board-turn = Ход { $turn }
wars-board-before-turn = Перед ходом { $turn }
wars-board-place-fleets = Расставьте флот в своей зоне
wars-board-winner = Побеждает { $seats }
wars-board-draw = Ничья: { $seats }
wars-board-preview-set-up = Ваш флот
wars-board-preview-turn = Приказы на ход { $turn }
wars-board-preview-move = Куда долетит { $ship }
wars-board-preview-fire = Куда достанет { $ship }
wars-board-preview-note = Секретно: { $seat }

## The table of fleets

wars-board-fleets = Флот
# For a name that the picture's font cannot write.
wars-board-nameless =
    { $colour ->
        [red] Красный флот
        [blue] Синий флот
        [green] Зелёный флот
       *[yellow] Жёлтый флот
    }
wars-board-ships = Корабли
wars-board-reserve = Резерв
wars-board-score = Очки
wars-board-amount = { $amount }
wars-board-resigned = капитуляция
wars-board-destroyed = флот уничтожен

## The private picture's key, which has one line for three or four signs

wars-board-key-safe = безопасно
wars-board-key-exposed = обстрел
wars-board-key-deadly = гибель
wars-board-key-reach = ход врага
wars-board-key-ghost = враг может быть тут
wars-board-key-missiles = ваши ракеты

## The legend, which is the rulebook's last page

wars-rules-pictures-title = Как читать картинки
wars-rules-pictures =
    Шар на поле — станция (КС), клин — крейсер (КР), два крыла — истребитель (ИС). Под кораблём стоит его номер.
    ● ■ ◆ рядом с кораблём — метка флота, та же, что в сообщениях. Число в ней — защита; пустая метка значит, что защиты нет.
    ×2 — два корабля в одной клетке. Если рядом есть место, они перечислены в рамке.

    Яркий луч — попадание, оранжевое -3 — сколько ракет попало в корабль. Взрыв — корабль уничтожен.
    Голубое +2 — ремонт, ✦ — новый корабль.
    Бледная линия — путь корабля, бледный × — промах.

    Картинку с золотой полосой видите только вы. Ваши корабли стоят на ней там, куда их приведут приказы, а о приказах врага она ничего не знает.
    Пунктирная рамка — клетки, где может закончить ход один вражеский корабль.
    Штриховка — клетки, до которых достаёт вражеский огонь. Число в золотом кружке — ваши ракеты в этой клетке.

    Выберите корабль — и клетки, куда он долетит или достанет, будут подсвечены и подписаны.
    Движение: чистая клетка безопасна, заштрихованная — под обстрелом, а в клетку с сеткой может прилететь столько ракет, что корабль погибнет.
    Огонь: маленькие силуэты показывают, кто из врагов может оказаться в клетке.
    Номер со стрелкой — враг за краем картинки.

## The list of shared cells

wars-board-shared = Корабли на общих клетках
wars-board-more-ships =
    { $ships ->
        [one] и ещё { $ships } корабль на общих клетках
        [few] и ещё { $ships } корабля на общих клетках
       *[many] и ещё { $ships } кораблей на общих клетках
    }

## Alt text

wars-board-alt = { $title }. { $note }. Поле { $size } на { $size } клеток.
wars-board-alt-fleet = { $seat }: { $ships }.
wars-board-alt-no-ships = { $seat }: кораблей нет.
wars-board-alt-more = и ещё { $ships }
wars-board-alt-wrecks = { $seat } теряет { $ships }.
wars-board-alt-fire = Огонь по клеткам: { $cells }.
wars-board-alt-none = нет
wars-board-alt-exposed = Ваши корабли, до которых достаёт враг: { $ships }.
wars-board-alt-can-move = Он может закончить ход на любой клетке { $area }.
wars-board-alt-can-fire = Его цели лежат в пределах { $area }.
wars-board-alt-no-targets = Стрелять он не может.
wars-board-alt-safe = Клетки вне обстрела: { $cells }.
wars-board-alt-deadly = Клетки, где он может погибнуть: { $cells }.
wars-board-alt-comers = Враги, которые могут там оказаться: { $ships }.

## The chart

wars-board-chart = Стоимость флотов по ходам
wars-board-chart-turn = Ход
wars-board-chart-alt = { $seat }: в начале { $first }, максимум { $most }, в конце { $last }.
