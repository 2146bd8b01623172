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

## Buttons. A phone shows about 36 characters of one.

race-label-gear =
    { $name }: { $least }–{ $most } { $most ->
        [few] клетки
       *[many] клеток
    }
race-label-reach = { $name }: { $least }–{ $most }
race-label-risky-gear = { race-label-reach } кл., вылет { $off }%
race-label-stance = { $name }: { $least }–{ $most }, энергия { $energy }
race-label-attack = { $name }: { $least }–{ $most }, обгон на { $needs }, 🔋{ $energy }
race-label-way =
    { $name }: { $way ->
        [main] никуда не сворачивать
        [alt] свернуть на стрелке
       *[best] где выйдет дальше
    }
race-label-gain = { $name }: ≈{ NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) } кл.
race-label-stance-gain = { $name }: ≈{ NUMBER($gain, minimumFractionDigits: 1, maximumFractionDigits: 1) }
race-label-passing = { $label }, обгон на { $needs }
race-label-energy = { $label }, 🔋{ $from }→{ $to }
race-label-risk = { $label }, риск { $risk }%
race-label-off-later = { race-label-reach } кл., потом вылет { $risk }%
race-label-pit = { $name }: ремонт на { $needs }

race-menu-prompt = Ваш ход.
race-menu-gear = Сейчас { $gear }-я передача.
race-menu-damage = Повреждений: { $damage } из 5.
race-menu-energy = 🔋 Энергия: { $energy }.
race-menu-best-route = Лучшая полоса определяется после броска.
race-menu-risk =
    { $mode ->
        [simulator] «Вылет» — шанс вылететь с трассы.
       *[other] «Риск» — шанс пропустить ход.
    }
race-dilemma =
    { $dilemma ->
        [corner] впереди поворот, на скорости можно вылететь.
        [braking] на высокой передаче можно не успеть затормозить к повороту.
        [wear] ещё одно повреждение — и машина сойдёт.
        [repair] пит-стоп отнимет время, зато починит машину.
        [finish] если рискнуть, можно финишировать этим ходом.
       *[sector] самый быстрый вариант грозит пропуском хода на секторе.
    }
race-menu-no-move = В этом раунде приказ этой машине не нужен.
race-hint = Нажмите кнопку или напишите приказ, например «{ $example }».
race-hint-ahead =
    { $race ->
        [simulator] Можно отдать приказы наперёд («вверх, та же, вниз») или решать, только когда это важно («всегда без риска»).
        [energy] Можно отдать приказы наперёд («рывок, отдых, отдых») или оставить постоянный («всегда отдых», «всегда без риска»).
        [lanes] Можно отдать приказы наперёд («по объездной, по основной») или оставить постоянный («всегда по лучшей», «всегда без риска»).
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
race-order-too-tired = { $stance }: не хватает энергии. Нужно { $cost }, а у машины { $energy }.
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
race-order-computer = Чтобы отдать управление, откройте «Мои приказы» и нажмите «Автопилот».
race-order-number-label = Непонятно, что значит это число: машину, раунд или передачу. Перед двоеточием пишите имя машины, а приказы по раундам перечисляйте через запятую.
race-order-correction = Непонятно, к какому приказу относится поправка. Пришлите приказы заново в исправленном виде.
race-order-missing = В этих словах нет приказа.
race-order-one-only = За раунд машина выполняет один приказ.
race-order-stray-repeat = Непонятно, что повторять. Поставьте после приказа одно число повторов, от 1 («х3»), или «всегда» перед ним.
race-order-safe-once = Такой приказ бывает только постоянным: напишите «всегда без риска».
race-order-after-standing = После постоянного приказа ничего идти не может. Поставьте «всегда …» в конец.
race-order-too-many = Наперёд можно отдать до { $limit } приказов. Если нужно больше, оставьте постоянный приказ со словом «всегда».
