## A hostile act outside a fight

action-first-blow = Напасть
ask-first-blow = На кого напасть? Начнётся бой.
topic-hostility = нападение
action-answer-hostility = ⚔️ Игрок нападает
hostility-began = ⚔️ { $who } нападает: { $what }. Сам удар — в свой ход.
hostility-declared = ⚔️ { $who } хочет напасть: { $what }. Как начнётся бой, решит мастер.
hostility-waits = { $who } хочет напасть: { $what }
hostility-fight = ⚔️ Начать бой
hostility-surprise = ⚔️ Застать врасплох
hostility-allow = Разрешить без боя
hostility-allowed = 🔓 { $who }: мастер разрешает обойтись без боя. Повторите действие.
