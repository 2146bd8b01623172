reading-quoted = «{ $text }»
reading-unknown-word = Не понимаю «{ $word }».
reading-near-miss = Не понимаю «{ $word }». Может быть, { $suggestions }?
reading-ready-not-last = «{ $word }» действует, только если стоит в самом конце сообщения.
reading-struck-out = Здесь есть зачёркнутый текст, поэтому строка не учтена. Пришлите приказ без него.
reading-too-long = Слишком длинный текст. Знаков в нём: { $length }, а можно не больше { $limit }.
reading-too-many-lines = Слишком много строк: { $count }, а можно не больше { $limit }.
