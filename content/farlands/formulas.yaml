# The names by which a dice formula may call a number of the sheet. Skills and saves go by their own.
build: [С, Сложение, Bld, Build]
agility: [Л, Ловкость, Agi, Agility]
vitality: [Ж, Живучесть, Vit, Vitality]
resolve: [Р, Решительность, Res, Resolve]
intellect: [И, Интеллект, Int, Intellect]
perception: [В, Восприятие, Per, Perception]
level: [Ур, Уровень, Lvl, Level]
