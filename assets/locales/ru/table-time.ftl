## A game's deadlines

table-schedule-none = без срока
table-schedule-length = { $length } на ход
table-schedule-daily = каждый день в { $time } ({ $zone })
table-schedule-length-weekdays = { $length } на ход, не считая выходных ({ $zone })
table-schedule-weekdays = по будням в { $time } ({ $zone })
table-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
table-hours =
    { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }
table-minutes =
    { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    }
table-seconds =
    { $count } { $count ->
        [one] секунда
        [few] секунды
        [other] секунды
       *[many] секунд
    }

## A time that cannot be read

table-bad-length = Не понимаю срок «{ $typed }». Напишите, например, «12 ч» или «2 дня».
table-length-range = Срок «{ $typed }» не подходит: можно от 1 минуты до 30 дней.
table-bad-hour = Не понимаю, который это час: «{ $typed }». Напишите, например, «20:00 МСК».
table-no-zone = «{ $typed }» — в каком часовом поясе? Добавьте его, например: «20:00 МСК» или «20:00 UTC+5».
table-bad-zone = Не знаю часового пояса «{ $place }». Напишите «МСК», крупный город поблизости, название вроде Europe/Berlin или смещение вроде UTC+3.
table-bad-offset = Часового пояса «{ $place }» не бывает. Смещение может быть от UTC-12 до UTC+14, например UTC+5:30 или МСК+2.
table-which-zone = «{ $place }» может означать разные часовые пояса. Напишите вместо этого нужный: { $zones }.
table-which-number = «{ $digits }» — это целое число или дробь? Напишите { $whole } или оставьте в дроби меньше знаков.
table-which-weekends = «Без выходных» можно понять двояко. Чтобы выходные не считались, напишите «кроме выходных». Чтобы играть каждый день, просто уберите эти слова.
table-length-with-zone = В «{ $typed }» есть и длительность, и часовой пояс. Время суток пишется так: «20:00 МСК». Длительности пояс нужен только для выходных: «24 ч, кроме выходных, МСК».
table-bad-until = Не понимаю, до какого времени: «{ $typed }». Напишите, например, «5 дней», «до понедельника», «5 января» или «5 января 18:00 МСК».
table-which-day = «{ $typed }» может означать разные дни. Напишите нужный: { $days }.
table-until-past = «{ $typed }» — это уже в прошлом. Укажите день, который ещё впереди.
table-until-too-soon = «{ $typed }» — это меньше чем через час. Укажите время попозже.
table-until-too-far = «{ $typed }» — это больше чем через 60 дней. Самое позднее — { $latest }.

## As a deadline comes and goes

table-reminder = { $people }, приём приказов закончится { $deadline }. Отправьте свои командой /order.
table-reminder-open = { $people }, игра ждёт вас. Отправьте приказы командой /order.
table-extension = Приказы прислали не все, поэтому ход продлён и закончится { $deadline }. Ждём: { $people }. Такая отсрочка даётся каждому один раз за игру.
table-grace = Когда истёк срок, меня не было на связи, поэтому хода никто не теряет. { $people }, приём приказов закончится { $deadline }.
table-defaulted = Без приказов, по умолчанию: { $seats }.
