## A finished hero's form

trepet-veteran-wounds = Сколько ОР и МЭ сейчас
trepet-veteran-states = Состояния
trepet-veteran-crafts = Ремёсла
trepet-veteran-dice = Кубы и перебросы
trepet-veteran-dice-count = Кубов
trepet-veteran-limits = Пределы, если они не как у класса
trepet-veteran-traits = Черты
trepet-veteran-recipes = Рецепты
trepet-veteran-over = { $what }: { $has }, а класс даёт { $usual }.
trepet-veteran-explored = Отметить разведанное
trepet-quest-reward = +{ $amount } ОО
