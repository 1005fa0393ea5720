## The plain versions of the standard actions

standard-attack = ⚔️ Атака
standard-attack-help = Атаковать врага рядом
standard-attack-usage = /attack ИМЯ
standard-move = 👣 Идти
standard-move-help = Переместиться
standard-move-usage = /move C5
standard-check = 🎲 Проверка
standard-check-help = Бросить проверку
standard-check-usage = /check НАЗВАНИЕ 10
standard-call = 🎲 Назначить проверку
standard-call-help = Бросить проверку за существо
standard-call-usage = /call ИМЯ ПРОВЕРКА 15
standard-hurt = 💥 Урон
standard-hurt-help = Нанести урон
standard-hurt-usage = /hurt ИМЯ 5
standard-heal = 💚 Лечение
standard-heal-help = Вернуть здоровье
standard-heal-usage = /heal ИМЯ 5
standard-status = 🔸 Статус
standard-status-help = Наложить или снять статус
standard-status-usage = /status ИМЯ испуг

standard-ask-check = Какая проверка?
standard-ask-difficulty = Какая сложность?
standard-ask-amount = Сколько?
standard-ask-status = Напишите новый статус или выберите, какой снять.
standard-ask-target = Кого атаковать?
standard-moved-already = За ход можно переместиться один раз.
standard-out-of-reach = { $what }: слишком далеко.

standard-checked = 🎲 { $who }: { $roll } против { $difficulty } — { $outcome ->
        [passed] успех
       *[failed] провал
    }.
standard-attacked = ⚔️ { $who } → { $target }: { $roll } — { $outcome ->
        [hit] попадание
       *[miss] промах
    }.
standard-damaged = 💥 { $who }: урон { $amount }.
standard-healed = 💚 { $who }: лечение { $amount }.
standard-status-set = 🔸 { $who }: { $status }.
standard-status-lifted = 🔸 { $who }: статус «{ $status }» снят.

section-numbers = Характеристики
