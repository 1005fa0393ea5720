## Метки и комнаты

action-pin = Метка
action-pin-help = Оставить на клетке текст, который отряд прочтёт, увидев её
action-pin-usage = /mark E9 Холодный алтарь. Мастеру: под ним ключ
action-room = Описать комнату
action-room-help = Дать комнате текст, который отряд прочтёт, увидев её
action-room-usage = /room B2-F6 Сырой зал
action-call-pin = Позвать меня здесь
action-call-pin-help = Остановить отряд на этих клетках и позвать мастера
action-call-pin-usage = /callme E9-E11
ask-pin-cell = Где поставить метку?
ask-room-cells = Какие клетки занимает комната?
ask-call-cells = На каких клетках отряду остановиться и позвать вас?
ask-pin-words = Что увидит отряд? Слова после «Мастеру:» останутся заметкой для вас.
pin = Метка
room = Комната
pin-calls = зовёт мастера
pin-calls-yes = Да
pin-calls-no = Нет
pin-no-words = Без текста
pin-unread = Появится в чате, когда отряд это увидит
pin-was-read = Отряд это уже прочёл
pin-noted = 📌 Ваша заметка у { $cell }: { $note }
pin-entered = 📌 { $why }
hold-pin = { $who } — у вашей метки на { $cell }. { $note }

## Ловушки

action-trap = Ловушка
action-trap-help = Спрятать ловушку на клетке
action-trap-usage = /trap E9
action-disarm = Обезвредить ловушку
action-disarm-help = Обезвредить найденную ловушку
action-disarm-usage = /disarm E9
ask-trap = Какую ловушку? При неудаче она сработает.
ask-trap-cell = Где ловушка?
ask-trap-hazard = Что она делает?
ask-trap-difficulty = Трудно ли её заметить и обезвредить?
no-traps = Там не найдено взведённых ловушек.
trap-hidden = Скрытая ловушка
trap-found = Ловушка
trap-spent = Разряженная ловушка
trap-about-hidden = Отряд о ней не знает. Каждому, кто пройдёт рядом, положена одна скрытая проверка.
trap-about-found = Если есть обход, герои её обойдут. Если обезвредить не выйдет, она сработает.
trap-about-spent = Она уже сработала или обезврежена.
trap-reset = Взвести заново
trap-noticed = ⚠️ { $who } замечает ловушку на { $cell }.
trap-sprung = 💥 { $who } задевает ловушку на { $cell }!
trap-disarmed = 🔧 { $who } обезвреживает ловушку на { $cell }.
hold-trap = Сработала ловушка на { $cell }, в неё попадает { $who }.

## Сундуки

action-container = Сундук
action-container-help = Поставить сундук; наполняет его /loot Меч на E9
action-container-usage = /chest E9 заперт сложно Железный ключ
ask-container-cell = Где стоит сундук?
ask-container-state = Он заперт?
container-usual = Сундук
container-at = { $name } на { $cell }
container-named = «{ $name }»
container-closed = закрыт
container-locked = заперт
container-word-closed = закрытый
container-word-locked = запертый
container-open = открыт
container-empty = пусто
container-holds = Внутри
container-lock = Замок
container-about-shut = Что внутри, станет ясно, когда его откроют.
container-do-open = Открыть
container-fill = Положить внутрь
container-shut = Закрыть или запереть
container-gone = 📦 Открывать здесь больше нечего.
container-opened = 📦 Открыто: { $what }. Внутри: { $contents }.
container-opened-by = 📦 { $who } открывает { $what }. Внутри: { $contents }.

## Общее

page-things = На карте
things-counted = Сундуки, ловушки и метки: { $count }
no-things = Здесь нет ни сундуков, ни ловушек, ни меток.
action-edit-thing = Изменить
action-remove-thing = Убрать с карты
ask-thing = Что именно?
ask-thing-field = Что изменить?
ask-sure-remove-thing = Убрать с карты насовсем? { $what }
thing-field-words = Текст для отряда
thing-field-note = Ваша заметка
thing-field-calls = Остановить отряд и позвать меня
thing-field-name = Название
thing-gone = Этого уже нет на карте.
too-many-things = На карте может быть не больше { $limit } сундуков, ловушек и меток.
thing-placed = 📌 { $cell }: { $what }
thing-changed = 📌 { $cell }: изменено.
thing-removed = 📌 { $cell }: убрано с карты.
