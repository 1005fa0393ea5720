## Стены

action-wall = Стены и двери
action-wall-help = Провести тонкие стены: вокруг комнаты или между клетками
action-wall-usage = /wall B2-F6
action-unwall = Стереть стены
action-unwall-help = Стереть тонкие стены и двери
action-unwall-usage = /unwall E9/F9
ask-walls = Какие клетки занимает комната? Для одной стены напишите границу, например E9/F9.
ask-unwall = Какие клетки? Стены и двери между ними исчезнут.
edge-unreadable = У клеток { $one } и { $other } нет общей стороны. Назовите две соседние, например E9/F9.
edges-crooked = { $first } и { $last } не лежат на одной линии. Прямая стена пишется так: E9/F9-E12/F12.
no-walls-there = Там нет ни тонких стен, ни дверей. Назовите границу, например E9/F9, или клетки по обе стороны.
walls-drawn = 🧱 Проведено тонких стен: { $count }.
walls-erased = 🧱 Стёрто стен и дверей: { $count }.

## Двери

action-door = Дверь
action-door-help = Поставить или изменить дверь: закрытую, запертую, потайную или открытую
action-door-usage = /door E9/F9 запертая сложно Железный ключ
action-open = Открыть
action-open-help = Открыть дверь или сундук, а если заперто — отпереть, вскрыть или выломать
action-open-usage = /open E9
action-close = Закрыть дверь
action-close-help = Закрыть дверь
action-close-usage = /close E9
ask-door = Что именно?
ask-door-place = Где дверь? Укажите клетку или границу двух клеток (в чате: E9/F9).
ask-door-state = Какая это дверь?
door-by-gm = Мастер
door-state-open = Открытая
door-state-closed = Закрытая
door-state-locked = Запертая
door-state-secret = Потайная
door-state-none = Замуровать
door-word-open = открыта
door-word-closed = закрыта
door-word-locked = заперта
door-word-secret = тайная
door-word-none = убрать
door-at = дверь { $door }
door-open-at = Открытая дверь { $door }
door-closed-at = Дверь { $door }
door-locked-at = Запертая дверь { $door }
door-secret-at = Потайная дверь { $door }
no-doors = На этой карте не видно ни дверей, ни закрытых сундуков.
doors-all-open = Всё, что на виду, уже открыто.
doors-all-shut = Все двери на виду уже закрыты.
door-unknown = У { $place } не видно двери.
door-is-open = Дверь { $door } уже открыта.
door-is-shut = Дверь { $door } уже закрыта.
door-blocked = В проёме { $door } — { $who }.
door-not-found-yet = { $who } не знает об этой двери. Откройте её как мастер или дайте поискать: /search.
too-many-doors = На карте может быть не больше { $limit } дверей.
cell-has-door = Дверь { $cell } закрыта. Сначала откройте её: /open { $cell }.
behind-wall = { $who } за стеной или закрытой дверью.
door-placed = 🚪 { $door }
door-removed = 🧱 Дверь { $door } замурована.
door-opened = 🚪 { $who } открывает дверь { $door }.
door-opened-by-gm = 🚪 Дверь { $door } открывается.
door-closed = 🚪 { $who } закрывает дверь { $door }.
door-closed-by-gm = 🚪 Дверь { $door } закрывается.
door-stuck = 🚪 Что-то мешает закрыть дверь { $door }.
door-found = 🚪 { $who } находит потайную дверь { $door }!

## Замки и поиск. $what стоит в винительном падеже.

action-search = Обыскать
action-search-help = Поискать рядом потайные двери и ловушки
action-search-usage = /search
ask-lock = Насколько это трудно?
ask-lock-key = Какая вещь служит ключом? Напишите название.
ask-lock-method = Заперто. Как открыть?
difficulty-easy = легко
difficulty-usual = средне
difficulty-hard = сложно
difficulty-sealed = наглухо
lock-handle = Потянуть
lock-key = 🗝 Ключом
lock-key-word = отпереть
lock-pick = Вскрыть замок
lock-pick-word = взломать
lock-force = Выломать
lock-force-word = выбить
lock-keyless = Без ключа
lock-key-named = ключ: { $key }
lock-tried-already = { $who }: так уже не вышло. Нужен другой способ или кто-то другой.
lock-found = 🔒 { $who } пробует открыть { $what }: заперто. Нужен ключ, взлом или сила.
lock-no-key = 🔒 { $who } пробует отпереть { $what }, но подходящего ключа под рукой нет.
lock-unlocked = 🗝 { $who } отпирает { $what } ключом.
lock-pick-done = 🔓 { $who } вскрывает { $what }.
lock-pick-failed = 🔒 { $who } пробует вскрыть { $what }, но замок не поддаётся.
lock-force-done = 💥 { $who } выламывает { $what }.
lock-force-failed = 🔒 { $who } пробует выломать { $what }, но безуспешно.
search-began = 🔍 { $who } обыскивает всё вокруг { $cell }.
search-in-vain = Ничего не нашлось.

## Инструменты приложения

legend-thin-wall = Тонкая стена: не пройти, полное укрытие
app-ui-drafting-room = Растяните комнату по карте.
app-ui-drafting-wall = Проведите стену вдоль линии.
app-ui-drafting-erase = Проведите через стены, чтобы стереть.
app-ui-drafting-erase-tap = Касание стирает одну.
app-ui-drafting-hand = Двигайте карту пальцем.
app-ui-drafting-closed = Касание стены ставит дверь.
app-ui-drafting-locked = Касание стены ставит запертую дверь.
app-ui-drafting-secret = Касание стены ставит потайную дверь.
app-ui-grid-by-hand = Задайте число клеток по ширине и сдвиньте сетку пальцем.
app-ui-grid-found = Похоже, это сетка картинки. Если не совпала, сдвиньте её или измените размер.
app-ui-grid-coarser = Вдвое крупнее
app-ui-grid-finer = Вдвое мельче
app-ui-grid-fewer = На клетку меньше
app-ui-grid-bit-fewer = Клетки чуть крупнее
app-ui-grid-bit-more = Клетки чуть мельче
app-ui-grid-more = На клетку больше

## Подгонка сетки под картинку

action-fit-grid = Подогнать сетку
action-fit-grid-help = Подогнать сетку под картинку карты
action-fit-grid-usage = /grid 23,5 0,3 0,6
ask-grid-fit = Сколько клеток умещается по ширине картинки? Можно добавить отступы первых линий слева и сверху в долях клетки: 23,5 0,3 0,6.
grid-needs-picture = У этой карты нет картинки, подгонять сетку не подо что.
grid-fit-unreadable = «{ $text }» — не сетка. Нужно число клеток по ширине и, если надо, два отступа от 0 до 1: 23,5 0,3 0,6.
grid-fitted = 🗺 Сетка подогнана под картинку: { $size }.
