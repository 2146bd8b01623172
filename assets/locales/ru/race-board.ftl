## The built-in tracks

# Any other track goes by the name that its author gave it.
race-board-track =
    { $name ->
        [canyon] Каньон
        [forest] Лес
        [harbour] Гавань
        [meadow] Луг
        [speedway] Овал
        [summit] Перевал
       *[other] { $name }
    }
race-board-track-unnamed = Трасса

## The board. Legends fit 32 characters, and the heads of columns 8.

race-board-grid = Старт
race-board-garage = Боксы
race-board-car = Машина { $mark }
race-board-legend-pit = Пит-стоп: пропуск хода
race-board-legend-crash = Авария: если выпадет 1–3
race-board-legend-boost = Ускорение: ещё один бросок
race-board-legend-shortcut = Срезка: на 5 клеток вперёд
race-board-legend-fork = Стрелка: съезд на объездную
race-board-legend-branch = Объездная: вторая полоса
race-board-legend-arrow = Стрелка: отсюда поворачивают
race-board-legend-diagonal = Диагональ: путь к основной
race-board-legend-gravel = За последней стрелкой: вылет
race-board-legend-line = Старт и финиш
race-board-column-car = Машина
race-board-column-team = Команда
race-board-column-lap = Круг
race-board-column-cell = Клетка
race-board-column-energy = Энергия
race-board-column-gear = Передача
race-board-column-damage = Повр.

race-board-alt =
    { $track }: кольцо из { $cells ->
        [one] { $cells } клетки
       *[other] { $cells } клеток
    }. { $moment }.
race-board-alt-place =
    круг { $lap }, { $spot }{ $lane ->
        [0] { "" }
       *[other] , ряд { $lane }
    }
race-board-alt-car =
    { $status ->
        [finished] { $place }. { $car }: финиш.
        [retired] { $car }: сход.
        [pit] { $place }. { $car }: { race-board-alt-place }, пит-стоп.
        [crashed] { $place }. { $car }: { race-board-alt-place }, авария.
        [off] { $place }. { $car }: круг { $lap }, { $spot }, вылет.
        [garage] { $place }. { $car }: круг { $lap }, в боксах.
       *[racing] { $place }. { $car }: { race-board-alt-place }.
    }

## The lap chart

race-board-chart-title = Места по раундам
race-board-chart-round = Раунд
race-board-chart-alt =
    График мест всех машин за { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }.
race-board-chart-alt-car = { $car }: с { $first }-го места на { $last }-е.

## Checking a track

race-board-check-description = проверить и нарисовать гоночную трассу
race-board-check-length =
    Трасса в порядке: { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }.
race-board-check-feature = { $name }: { $items }
race-board-check-none = { $name }: нет
race-board-check-branches = Объезды
race-board-check-corners = Повороты
race-board-check-corner =
    { $at } ({ $arrows ->
        [few] { $arrows } стрелки
       *[many] { $arrows } стрелок
    })
race-board-check-shaped = Она нарисована по заданной форме.
race-board-check-laid-out = Форма не задана и подобрана автоматически.
race-board-check-alt =
    { $track }: кольцо из { $cells ->
        [one] { $cells } клетки
       *[other] { $cells } клеток
    }. Схемы по режимам: { $modes }.

race-board-shape-few = В форме нужно задать положение хотя бы { $least } клеток.
race-board-shape-still = В форме клетка { $cell } и следующая за ней стоят в одной точке.
race-board-shape-uneven = В форме шаг после клетки { $sparse } более чем вдвое длиннее шага после клетки { $crowded }. Расставьте клетки равномернее.
race-board-shape-bend = На клетке { $cell } стоит поворот, а форма поворачивает там на { $degrees }°. Нужно от { $least }° до { $most }°.
race-board-shape-crossing = Форма пересекает саму себя возле клеток { $cell } и { $other }.
race-board-shape-overlap = В форме дорога у клетки { $cell } наезжает на дорогу у клетки { $other }. Раздвиньте их или сделайте изгиб шире.
race-board-shape-no-room = В форме нет места для объезда или поворота у клетки { $cell }: он наехал бы на клетку { $other }.
