## Where a fault lies

record-at-line = Строка { $line }: { $reason }
record-of-player = { $player }: { $reason }
record-at-words = «{ $words }»: { $reason }

## Files

record-empty = Файл пуст.
record-not-text = Это не текстовый файл. Сохраните его как обычный текст в кодировке UTF-8.
record-too-large = Файл больше допустимых { $megabytes } МБ.
record-too-deep = Слишком глубокая вложенность. Предел уровней: { $limit }.
record-many-aliases = В файле слишком много ссылок на якоря. Предел: { $limit }.
record-many-values = Если раскрыть ссылки на якоря, значений в файле окажется слишком много. Предел: { $limit }.
record-bad-syntax = Это не читается как YAML. Проверьте отступы, двоеточия, скобки и кавычки здесь и строкой выше.
record-bad-indent = Отступ не совпадает с соседними строками, или выше не закрыта скобка.
record-needs-quotes = Текст, который начинается со знака вроде @, *, ! или %, нужно взять в кавычки.
record-stray-colon = Здесь второй «ключ:». Если двоеточие — часть текста, возьмите текст в кавычки; иначе проверьте отступ следующей строки.
record-stray-line = Строка не имеет вида «ключ: значение». После двоеточия нужен пробел, а тексту из нескольких строк — знак «|» и отступ.
record-tab = Отступ в этой строке сделан табуляцией. Замените её пробелами.
record-two-documents = Здесь начинается второй документ, а в файле должен быть только один.
record-repeated-key = «{ $key }» встречается дважды.

## A record's shape

record-not-a-record = Это не запись партии. В записи есть ключи game, players и turns.
record-newer-format = Запись сделана в формате { $format }, а эта версия Turnpost читает форматы не новее { $known }. Обновите Turnpost.
record-missing-key = В записи нет ключа «{ $key }».
record-unknown-key = Ключа «{ $key }» здесь быть не может. Допустимы { $known }.
record-unknown-game = Игры «{ $game }» нет. Напишите { $known }.
record-repeated-name = Имя «{ $name }» указано дважды.
record-bad-end = В «end» пишут draw или abort, а не «{ $written }».
record-wants-mapping = В «{ $key }» нужны записи вида «ключ: значение».
record-wants-list = В «{ $key }» нужен список: либо [a, b], либо строки, которые начинаются с «- ».
record-wants-text = В «{ $key }» здесь нужен текст. Если в нём есть скобки или двоеточие, возьмите его в кавычки.
record-wants-value = В «{ $key }» пустое значение.
record-wants-whole = В «{ $key }» нужно целое число не меньше { $least }.

## Playing a record

record-unknown-player = Такого игрока нет. В партии играют { $players }.
record-already-out = Этот игрок уже вне игры.
record-no-order = Нужен приказ: правила не дают здесь приказа по умолчанию.
record-after-end = Партия закончилась раньше этого хода.
record-end-with-orders = «end» ставится вместо приказов. Запишите его отдельным ходом.
record-no-dice = В этом ходе нужны броски. Добавьте к ходу «dice» или к записи «seed».
record-dice-short = Не хватает бросков: указано { $given }, а нужно больше.
record-dice-left = Остались лишние броски: указано { $given }, а нужно { $used }.
record-no-such-face = На кубике выпадает от 1 до { $sides }, а не { $face }.
