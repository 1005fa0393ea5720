## A finished character's form

farlands-veteran-over = { $pool }: на { $over } больше, чем даёт уровень { $level }.
farlands-veteran-unspent = Нераспределённые очки
farlands-veteran-parameters = Параметры
farlands-veteran-proficiencies = Владения
farlands-veteran-skills = Умения
farlands-veteran-left = Сколько очков этого уровня ещё не учтено. Минус — перерасход, он только предупреждает.
farlands-veteran-cards = Заклинания и способности
farlands-veteran-origin = Происхождение
