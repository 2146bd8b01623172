## A game's deadlines

table-schedule-none = без срока
table-schedule-length = { $length } на ход
table-schedule-daily = каждый день в { $time } ({ $zone })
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
table-bad-length = Не понимаю срок «{ $typed }». Напишите, например, «12 ч» или «2 дня».
table-length-range = Срок «{ $typed }» не подходит: можно от 1 минуты до 30 дней.
table-bad-hour = Времени «{ $typed }» не бывает. Напишите, например, «20:00 МСК».
table-no-zone = «{ $typed }» — в каком часовом поясе? Добавьте его, например: «20:00 МСК» или «20:00 UTC+5».
table-bad-zone = Не знаю часового пояса «{ $place }». Напишите «МСК», название вроде Europe/Berlin или смещение вроде UTC+3.

## As a deadline comes and goes

table-reminder = { $people }, приём приказов закончится { $deadline }. Отправьте свои командой /order.
table-reminder-open = { $people }, игра ждёт вас. Отправьте приказы командой /order.
table-extension = Приказы прислали не все, поэтому ход продлён и закончится { $deadline }. Ждём: { $people }. Такая отсрочка даётся каждому один раз за игру.
table-grace = Когда истёк срок, меня не было на связи, поэтому хода никто не теряет. { $people }, приём приказов закончится { $deadline }.
table-defaulted = Без приказов, по умолчанию: { $seats }.
