## The names of orders

race-roll = Бросок
race-pit-stop = Пит-стоп
race-gear = { $gear }-я
race-stance =
    { $stance ->
        [rest] Отдых
        [brake] Торможение
        [attack] Атака
        [burst] Рывок
       *[standard] Стандарт
    }
race-way =
    { $way ->
        [main] По основной
        [alt] По объездной
       *[best] По лучшей
    }
race-stance-and-way =
    { $stance } { $way ->
        [main] по основной
        [alt] по объездной
       *[best] по лучшей
    }

## Buttons: up to 60 characters

race-label-gear =
    { $name }: { $least }–{ $most } { $most ->
        [few] клетки
       *[many] клеток
    }
race-label-risky-gear = { race-label-gear }, вылет { $off }%
race-label-stance = { $name }: { $least }–{ $most }, энергия { $energy }
race-label-attack = { $name }: { $least }–{ $most }, обгон на { $needs }, энергия { $energy }
race-label-way =
    { $name }: { $way ->
        [main] никуда не сворачивать
        [alt] свернуть на стрелке
       *[best] где выйдет дальше
    }
race-label-pit = { $name }: ремонт на { $needs }

race-menu-prompt =
    { $mode ->
        [simulator] Выберите передачу. «Вылет» — шанс вылететь с трассы, если впереди свободно.
        [lanes] Выберите ход. «По лучшей» — по той полосе, где после броска удастся проехать дальше.
       *[simple] Ваш ход.
    }
race-menu-no-move = В этом раунде приказ этой машине не нужен.
race-hint = Нажмите кнопку или напишите приказ, например «{ $example }».
race-hint-ahead =
    { $race ->
        [simulator] Можно отдать приказы наперёд («вверх, та же, вниз»).
        [energy] Можно отдать приказы наперёд («рывок, отдых, отдых») или оставить постоянный («всегда отдых»).
        [lanes] Можно отдать приказы наперёд («по объездной, по основной») или оставить постоянный («всегда по лучшей»).
       *[simple] Можно отдать приказы наперёд («бросок х5») или оставить постоянный («всегда бросок»).
    } «Отмена» их снимает.
race-echo-energy = Энергия: { $from } → { $to }.
race-echo-fragile = У машины { $damage } повреждения. После вылета или любого круга, кроме последнего, она сойдёт с дистанции.

## Refusals

race-order-kinds =
    { $race ->
        [simulator] Приказ здесь — передача («3», «вверх», «вниз», «та же») или «пит-стоп».
        [lanes] Приказ здесь — «по лучшей», «по основной» или «по объездной».
        [lanes-energy] Приказ здесь — «отдых», «стандарт», «торможение» или «рывок», а с ним «по лучшей», «по основной» или «по объездной».
        [simple-energy] Приказ здесь — «отдых», «стандарт», «торможение», «атака» или «рывок».
       *[simple] Приказ здесь один — «бросок».
    }
race-order-no-gears = Передачи и заезд в боксы есть только в симуляторе. { $orders }
race-order-no-stances = В этой гонке нет энергии, а значит, и стилей езды. { $orders }
race-order-no-ways = В этой гонке нет объездов. { $orders }
race-order-no-roll = В этой гонке перед броском нужно сделать выбор. { $orders }
race-order-attack-in-lanes = В этой гонке нет бросков на обгон, так что атака ничего не даст.
race-order-too-tired = { $stance }: нужно энергии — { $cost }, а у машины — { $energy }.
race-order-no-pit = Заехать на пит-стоп можно только следующим ходом после завершения круга.
race-order-standing = С места трогаются только на 1-й передаче.
race-order-gear-out-of-reach =
    С { $from }-й { $count ->
        [one] доступна только передача { $gears }.
       *[other] доступны передачи { $gears }.
    }
race-order-gear-barred = С { $damage } повреждениями эта передача запрещена. { race-order-gear-out-of-reach }
race-order-no-such-gear = Передачи бывают с 1-й по 6-ю.
race-order-shift-or-list = Назовите только нужную передачу. Чтобы отдать приказы наперёд, разделите передачи запятыми.
race-order-cancel-alone = Чтобы снять приказы, отправьте одно слово «отмена».
race-order-missing = В этих словах нет приказа.
race-order-one-only = За раунд машина выполняет один приказ.
race-order-stray-repeat = Непонятно, что повторять. Поставьте после приказа одно число повторов, от 1 («х3»), или «всегда» перед ним.
race-order-after-standing = После постоянного приказа ничего идти не может. Поставьте «всегда …» в конец.
race-order-too-many = Наперёд можно отдать до { $limit } приказов. Если нужно больше, оставьте постоянный приказ со словом «всегда».
