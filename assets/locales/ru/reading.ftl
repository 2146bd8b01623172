reading-quoted = «{ $text }»
reading-unknown-word = Не понимаю «{ $word }».
reading-near-miss = Не понимаю «{ $word }». Может быть, { $suggestions }?
reading-ready-not-last = «{ $word }» действует, только если стоит в самом конце сообщения.
reading-quotation = Цитата пропущена: «{ $text }».
reading-struck-out = Зачёркнутое пропущено: «{ $text }».
reading-footer = Пометка о правке пропущена: «{ $text }».
reading-nothing-own = Кроме цитат и зачёркнутого, приказа здесь нет. Напишите его обычным текстом.
reading-command =
    { $command ->
        [resign] Чтобы сдаться, вызовите команду /game resign.
        [draw] Чтобы предложить или принять ничью, вызовите команду /game draw.
        [rules] Правила покажет команда /rules.
        [status] Кого мы ждём, покажет команда /status.
        [board] Поле покажет команда /board.
        [history] Прошлые ходы покажет команда /history.
        [pause] Ведущий может поставить игру на паузу командой /game pause.
        [undo] Чтобы вернуть снятые приказы, откройте «Мои приказы» и нажмите «Вернуть как было». Переиграть ход может ведущий: /game undo.
       *[help] Подсказку даст команда /help.
    }
reading-too-long = Слишком длинный текст. Знаков в нём: { $length }, а можно не больше { $limit }.
reading-too-many-lines = Слишком много строк: { $count }, а можно не больше { $limit }.
