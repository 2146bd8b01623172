## The practice game. A lesson's text is to fit three lines of a phone.

wars-practice-partner = Бот-тренер вам поддаётся: покупает два корабля, подлетает на выстрел и стоит на месте. Он выпускает одну ракету за ход и только по кораблю с защитой.
wars-practice-sequel = Стычка с компьютером
wars-practice-title = Урок { $number } из { $count }: { $name }

wars-practice-fleet-name = покупка флота
wars-practice-fleet = Деньги даны на всю игру. Станция далеко бьёт, крейсер держит удар, истребитель быстр.
wars-practice-move-name = движение
wars-practice-move = Нажмите клетку, куда лететь. Обе стороны ходят разом, а корабль без приказа стоит на месте.
wars-practice-suggest-name = совет
wars-practice-suggest = «Совет» составит за вас весь ход. Проверьте его; чтобы изменить приказ, нажмите на корабль.
wars-practice-fire-name = огонь
wars-practice-fire = Нажмите свою клетку, чтобы остаться, а затем врага. Залп ляжет по клеткам, где тот может закончить ход.
wars-practice-repair-name = ремонт
wars-practice-repair = Попадание снимает единицу защиты, а без защиты корабль гибнет. В вас попали: чините, по { $shield } за единицу.
wars-practice-build-name = постройка
wars-practice-build = Станция строит рядом с собой крейсеры и истребители. Новые станции появляются в домашней зоне.
wars-practice-aim-name = решающий залп
wars-practice-aim = Знаете, где враг закончит ход? Пошлите туда весь залп. Уничтожьте все его корабли — и победа ваша.

## The examples to type, which must be in the order language.

wars-practice-type-suggest = совет
wars-practice-type-fire = { $ship } огонь по { $enemy } противника
wars-practice-type-ready = { $order }; готово
