command-find-help = Найти действие, страницу, существо, вещь или правило
command-find-usage = /find лестница
find-needs-words = Напишите, что искать: /find лестница
page-find = Поиск
find-lead = Введите слово по-русски или по-английски, в любом падеже. Найдутся действия, страницы, записи, существа, вещи и правила.
found-nothing = Ничего не нашлось. Попробуйте другое слово, можно покороче.
found-actions = Действия
found-pages = Страницы
found-creatures = Существа
found-items = Вещи
found-rules = Правила
found-in-bestiary = Из бестиария

## The groups of long lists

item-group-weapons = Оружие
item-group-armour = Доспехи и одежда
item-group-remedies = Зелья и снадобья
item-group-food = Еда и питьё
item-group-tools = Снаряжение
item-group-materials = Материалы
item-group-other = Прочее
bestiary-group-armed = С оружием и вещами
bestiary-group-beasts = Звери и чудища
bestiary-group-own = Самоделки
field-group-main = Главное
field-group-body = Тело
field-group-states = Состояния
field-group-parameters = Параметры
field-group-dice = Кости
field-group-skills = Умения
field-group-derived = Итоговые числа
