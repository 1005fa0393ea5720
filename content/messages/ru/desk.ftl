## The GM's desk: several creatures at once, the map, encounters and options

action-each = Нескольким или втайне
ask-each-action = Что сделать?
ask-each-secret = Сказать об этом всем? Если втайне, бот напишет только самому игроку. Подарка и броска спутники не увидят, но здоровье, статусы и числа на листе видны им всегда.
each-party = Весь отряд
each-enemy = Все враги
each-openly = Открыто
each-secretly = Втайне: без объявления
each-unknown = Действие «{ $text }» нельзя применить к нескольким или втайне. Подойдут: { $known }.
each-refused = { $who } — { $why } Ни у кого ничего не изменилось.

ask-cells = Какие клетки?
ask-npc-where = Куда поставить?
ask-npc-cells = На какие клетки? На каждой появится по одному существу.
npc-at-cell = { $name }, на клетке { $cell }
npc-anywhere = На свободное место
npc-on-cells = На клетки
cells-everywhere = вся карта
cells-counted = { $count } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }
creature-stays-hidden = { $who } останется в засаде, даже когда туман рассеется.

action-fog = Туман
action-fog-help = Скрыть клетки туманом или открыть
action-fog-usage = /fog открыть B2-D5
ask-fog = Скрыть клетки туманом или открыть их?
fog-lift = Открыть
fog-cover = Скрыть
fog-lift_all = Открыть всё
fog-cover_all = Скрыть всё
fog-laid = 🌫 Ложится туман: { $cells }
fog-lifted = 🌤 Туман рассеивается: { $cells }
no-fog = На карте нет тумана.

action-new-map = Новая карта
action-resize = Размер карты
action-backdrop = Карта из картинки
ask-new-map = Какого размера? Например, 20×15. Отряд перейдёт на новую карту, а эта сохранится.
ask-resize = Сейчас { $now }. Какой размер нужен? Клетки добавятся или обрежутся справа и снизу.
ask-map-fog = Игроки увидят карту сразу?
ask-map-fog-later = Когда отряд придёт сюда, показать ему всю карту?
ask-backdrop = Какую картинку положить под сетку?
ask-columns = Сколько клеток в ширину?
map-open = Да, показать
map-fog-stays = Только там, где сейчас нет тумана
map-fogged = Нет, скрыть туманом
backdrop-keep = Оставить эту, изменить сетку
action-enter = Ввести отряд
action-enter-help = Поставить отряд на новую карту, скрытую туманом
action-enter-usage = /enter B4
ask-entrance = Где отряд входит на карту?
entrance-awaited = Карта целиком в тумане. Когда она будет готова, нажмите «Ввести отряд» или отправьте /enter и укажите клетку.
party-has-entered = Отряд уже на карте.
map-made = 🗺 Новая карта, { $size }.
map-changed = 🗺 Отряд приходит на новое место.
map-resized = 🗺 Размер карты теперь { $size }.
backdrop-laid = 🗺 У карты новая картинка, { $size }.
backdrop-removed = 🗺 Картинка с карты убрана.
size-unreadable = «{ $text }» — не размер. Напишите ширину и высоту: 20×15.
size-outside = Карта { $size } не годится: каждая сторона — от { $least } до { $most } клеток.
size-follows-picture = Размер задаёт картинка. Положите её заново с другим числом клеток или уберите.

action-portrait = Портрет
ask-portrait = Какую картинку поставить?
picture-remove = Убрать картинку
portrait-set = 🖼 { $who }: новый портрет.
portrait-cleared = 🖼 { $who }: портрет убран.
picture-unknown = Такой картинки в кампании нет. Загрузите её заново.

page-encounters = Карты
encounters-lead = Когда отряд уходит с карты, на ней остаются враги, добыча и всё разведанное. За кулисами карту можно готовить незаметно для игроков, даже посреди боя.
encounters-counted = Сохранено: { $count }
creatures-counted = { $count } { $count ->
        [one] существо
        [few] существа
       *[other] существ
    }
action-save-encounter = Сохранить копию этой карты
action-load-encounter = Перейти на сохранённую карту
action-delete-encounter = Удалить сохранённую карту
ask-encounter-name = Как назвать карту?
ask-encounter-load = На какую карту идёт отряд?
ask-encounter-delete = Какую удалить?
encounter-overwrite = перезаписать
encounter-load = Перейти
encounter-delete = Удалить
encounter-saved = 💾 Карта «{ $name }» сохранена: { $summary }.
encounter-loaded = 💾 Отряд на карте «{ $name }».
encounter-deleted = 🗑 Карта «{ $name }» удалена.
no-encounters = Сохранённых карт пока нет.
encounter-unknown = Такой карты нет.
too-many-maps = Сохранено уже { $limit } карт, и ещё одна не поместится. Удалите ненужные на странице «Карты».
action-new-map-off-stage = Новая карта за кулисами
action-prepare-map = Готовить
action-close-map = Вернуться к отряду
action-rename-map = Переименовать
action-copy-map = Копировать
ask-map-size = Какого размера? Например, 20×15.
ask-map-prepare = Какую карту готовить?
ask-map-rename = Какую карту переименовать?
ask-map-copy = Какую карту копировать?
map-start-over = Начать заново
map-has-party = здесь отряд
map-has-group = здесь: { $group }
map-is-off-stage = открыта за кулисами
map-kept = 💾 Прежняя карта сохранена как «{ $name }».
map-opened = 🎭 Карта «{ $name }» открыта за кулисами. Игроки не видят, что вы здесь делаете.
map-closed = 💾 Карта «{ $name }» сохранена, вы снова с отрядом.
map-renamed = 💾 Карта «{ $was }» теперь называется «{ $name }».
map-in-use = Карта «{ $name }» занята: на ней кто-то из отряда или она открыта за кулисами.
map-name-taken = Карта «{ $name }» уже есть.
map-damaged = Эта карта повреждена и не открывается.
off-stage = За кулисами: { $name }
not-off-stage = Для этого нужен отряд, а вы за кулисами. Сначала вернитесь к отряду.
not-preparing = Вы не за кулисами.
too-many-off-stage = За кулисами открыто уже { $limit } карты, больше нельзя. Сначала закройте одну.

page-options = Домашние правила
options-changed = { $count ->
        [0] Всё по умолчанию
       *[other] Изменено: { $count }
    }
offer-failed = Сейчас не работает из-за ошибки в программе. Остальное доступно.
page-failed = Эта страница не открылась из-за ошибки в программе. Остальное доступно.
