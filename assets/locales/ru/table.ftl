## Names

table-game-name = { $title } № { $number }
table-about-game = { $game }: { $what }
table-computer-easy = Бот-новичок
table-computer-hard = Бот-мастер
table-computer-sparring = Бот-тренер
table-nameless = Игрок
table-alias = Игрок { $number }

## Finding a game

table-no-games = У вас пока нет игр. Создайте игру командой /game new.
table-no-game-here = Здесь нет игры. Создайте её командой /game new или посмотрите свои: /games.
table-no-such-game = Не могу найти такую игру. Список ваших игр: /games.
table-which-game = О какой игре речь: { $games }? Повторите команду и выберите игру в её параметрах.
table-not-playing = Вы не участвуете в этой игре.
table-not-started = Игра ещё не началась. Её запускает ведущий из лобби.
table-over = Эта игра окончена. Создайте новую командой /game new.

## The lobby

table-venue-busy = Здесь уже есть открытая игра. Доиграйте её или вызовите /game new в другом канале или ветке.
table-too-many-games = Открытых игр у вас уже { $most }, больше нельзя. Сначала закончите или покиньте одну из них; список — /games.
table-server-full = Открытых игр на сервере уже { $most }, больше нельзя. Доиграйте одну из них или закройте командой /game abort.
table-lobby-gone = Это лобби закрыто. Создайте новое командой /game new.
table-already-started = Эта игра уже началась.
table-already-joined = Вы уже в игре. Её запустит ведущий.
table-already-in = { $person } уже участвует в этой игре.
table-full = Свободных мест нет: всего их в этой игре { $most }.
table-too-few = Игроков нужно хотя бы { $least }, а пока их { $joined }. Дождитесь друзей или добавьте компьютер.
table-too-many = По этим правилам мест всего { $most }, а игроков уже { $joined }. Сначала освободите место командой /game remove.
table-private-game = Эта игра идёт в личных сообщениях, и позвать в неё никого нельзя. Чтобы сыграть с друзьями, вызовите /game new на сервере.
table-reserved = { $people }, для вас оставлено место. Чтобы занять его, присоединитесь к игре в лобби.
table-still-reserved = Ещё не заняты оставленные места: { $players }. Подождите или освободите их командой /game remove.
table-lobby-enough = { $host }, игроков уже хватает. Нажмите «Начать» в лобби или подождите ещё.
table-lobby-full = { $host }, все места заняты. Осталось нажать «Начать» в лобби.
table-removed = { $by } убирает из лобби игрока { $player }.
table-barred = Ведущий убрал вас из этого лобби. Вернуть вас может только он, командой /game reserve.
table-pick-taken = Этот вариант уже у игрока { $player }. Выберите другой.
table-no-such-preset = Набора правил «{ $typed }» нет. Попробуйте { $known }.
table-no-such-setting = Не понимаю «{ $typed }». Напишите название правила, двоеточие и значение. Правила такие: { $known }.
table-lobby-closed = { $by } закрывает лобби.
table-lobby-empty = Все разошлись, и лобби закрыто. Создайте новое командой /game new.
table-lobby-expired = В лобби неделю ничего не происходило, и оно закрыто. Создайте новое командой /game new.
table-started = Игра началась! Броски задаёт секретное зерно, которое откроется в конце. Его SHA-256: { $hash }
table-next-game = Чемпионат продолжается: этап { $number } из { $of }.

## Orders

table-order-too-long = Приказ слишком длинный: знаков в нём { $length }, а можно { $most }. Ничего не сохранено. Отправьте его по частям.
table-you-are-out = В этой игре вам больше некому приказывать. Следить за ней можно командой /board.
table-no-move = { $seat } сейчас не ходит.
table-nothing-ordered = Не вижу здесь приказа. Как его написать, подскажет /help.
table-nothing-to-ready = Сначала отдайте приказ: командой /order или кнопками.
table-old-button = Эта кнопка осталась от прошлого хода. Откройте последнее сообщение игры или вызовите /order.
table-choice-gone = Этот вариант больше недоступен. Выберите другой.
table-not-your-seat = За этого участника вы приказывать не можете.
table-not-your-buttons = Эти кнопки сейчас не для вас. Ваши варианты покажет /order.
table-draft-gone = Этот текст уже использован или устарел. Если он ещё нужен, отправьте его снова.
table-lapsed = { $seat } не может выполнить «{ $text }» в этом ходу. { $reason } Отдайте приказ заново.
table-lapsed-to-computer = { $seat } не может выполнить «{ $text }» в этом ходу. { $reason } Остаток списка снят, дальше выбирает компьютер.
table-held-for-dropped = Готовность пока не принята: это сообщение сняло часть ваших приказов. Проверьте их и нажмите «Готово» или повторите приказ.
table-changed-since = С тех пор ваши приказы изменились, поэтому кнопка не сработала.
# As a player would type it: the order reader must understand it.
table-correction-typed = Поправка: { $text }
table-set-aside = Не сохранено: пока я читал ваше сообщение, моя работа прервалась, и я его отложил. Остальные приказы целы. Отправьте его ещё раз, лучше другими словами.

## Seats changing hands

table-no-such-player = Игрока «{ $typed }» здесь нет. В игре: { $players }.
table-player-out = { $player } уже вне игры.
table-already-computer = За игрока { $player } и так играет компьютер. Укажите, кто займёт это место.
table-seat-taken = Это место уже не свободно.
table-return-by-vote = Вы уже играли в этой партии, поэтому вернуться можно только голосованием. Попросите ведущего вызвать /game replace.
table-seat-filled = { $person } заменяет игрока { $player }.
table-resigned = { $player } сдаётся.
table-resigned-to-computer = { $player } сдаётся, дальше играет компьютер.
table-away = { $person } пропускает третий ход подряд, поэтому за игрока { $player } теперь играет компьютер. Чтобы вернуться, отправьте любой приказ. А пока место может занять любой желающий.
table-left-server = { $person } покидает сервер, поэтому за игрока { $player } теперь играет компьютер. Место может занять любой желающий.
table-forgotten = Кто-то из игроков покидает игру и удаляет свои данные. На этом месте теперь играет компьютер; ведущий может отдать место человеку командой /game replace.
table-new-host = Игру теперь ведёт { $host }.
