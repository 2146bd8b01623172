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

## The legend, which has two lines of five signs

wars-board-station = { $letters } станция
wars-board-cruiser = { $letters } крейсер
wars-board-fighter = { $letters } истребитель
wars-board-shields = защита
wars-board-new = новый
wars-board-move = полёт
wars-board-missiles = ракеты
wars-board-hits = попадания
wars-board-repair = ремонт
wars-board-wreck = уничтожен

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

## The chart

wars-board-chart = Стоимость флотов по ходам
wars-board-chart-turn = Ход
wars-board-chart-alt = { $seat }: в начале { $first }, максимум { $most }, в конце { $last }.
