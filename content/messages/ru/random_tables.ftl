## Random tables

brew-kind-table = Случайная таблица
brew-kinds-table = Случайные таблицы
brew-kinds-table-also = таблицы, встречи, события
brew-field-rows = Строки
brew-field-rows-also = варианты, результаты, список
brew-field-rows-about = Каждая с новой строки: «1-3 2д4 волков» или без номеров. Кубы в тексте бросаются, а [Название] бросает другую таблицу.
brew-field-die = Куб
brew-field-die-also = кубик, кость, бросок
brew-field-die-about = Например, d6, 2d6 или d100. Если не указать, определится по строкам.
brew-field-occasions = Даёт события
brew-field-occasions-also = когда, где
brew-field-occasions-about = Если не выбрать, таблицу бросают только вручную.
brew-field-occasions-road = в пути
brew-field-occasions-camp = в лагере
brew-field-lands = Местность
brew-field-lands-also = местности
brew-field-lands-about = Если не выбрать — любая.
brew-field-daytime = Время суток
brew-field-daytime-also = время
brew-field-daytime-any = любое
brew-field-daytime-day = днём
brew-field-daytime-night = ночью

action-table = Бросить по таблице
action-table-help = Втайне бросить по случайной таблице или записать свою
action-table-usage = /table Находки
action-table-write = Новая таблица
action-table-switch = Включить или выключить таблицу
action-event-chance = Шанс события
action-event-raise = Рассказать или начать бой
action-event-tell = Рассказать отряду
action-event-reword = Своими словами
action-event-fight = Начать бой
action-event-reroll = Перебросить
action-event-skip = Пропустить
ask-table = По какой таблице?
ask-table-to-switch = Какую таблицу?
ask-table-name = Как назвать таблицу?
ask-sure-rewrite-table = Таблица «{ $name }» уже есть. Заменить её строки?
ask-event-words = Что рассказать отряду? По таблице выпало: { $text }
topic-event = Событие

table-link = Броски вручную, события в пути и в лагере
table-lead = Таблицы видны только вам. Событие останавливает отряд и сначала приходит к вам.
table-upload-about = CSV, xlsx, YAML или простой список. Перед добавлением вы всё увидите.
table-size = { $die }, { $count } { $count ->
        [one] строка
        [few] строки
       *[other] строк
    }
table-roll = Бросить
table-roll-openly = Бросить при всех
table-secretly = втайне
table-openly = открыто
table-edit = Строки, местность и время суток
table-last-roll = Последний бросок
table-foes = Для боя: { $foes }
table-is-off = выключена
table-switch-on = Включить
table-switch-off = Выключить
table-event-chance = Шанс события
table-chance-road = На каждую клетку пути
table-chance-camp = На каждую ночь в лагере
table-never = никогда
table-outcome = { $name } ({ $throw }): { $text }

table-rolled = 🎲 { $outcome }
table-written = 🧪 Таблица «{ $name }» записана: { $size }.
table-chance-set = Шанс события. { $what }: { $chance }%.
table-switched-on = Таблица «{ $name }» даёт события.
table-switched-off = Таблица «{ $name }» больше не даёт событий.
table-halted-road = ⏸ Что-то останавливает отряд в пути. Слово за мастером.
table-halted-camp = ⏸ Что-то тревожит лагерь. Слово за мастером.
table-event = ❗ Событие ждёт вашего решения. { $outcome }
table-event-skipped = ▶️ Ложная тревога. Можно продолжать.

table-event-waits = Сначала мастер должен решить, что делать с событием.
table-no-foes = В этом событии не с кем сражаться.
table-unknown = Таблицы «{ $text }» нет.
table-ambiguous = Под «{ $text }» подходит несколько таблиц. Напишите название целиком.
table-empty = В таблице нет строк.
table-too-many-rows = В таблице может быть не больше { $limit } строк.
table-die-unreadable = «{ $text }» — не куб. Напишите, например, d6, 2d6 или d100.
table-die-too-big = Таблице подходят от 1 до { $dice } кубов, у которых от 1 до { $faces } граней.
table-two-dice = В заголовке «{ $row }» один куб, а у таблицы другой: { $die }.
table-rows-misfit = Исходов у { $die } — { $totals }, а строк — { $count }: поровну не делится. Пронумеруйте строки или уберите куб.
table-row-too-long = Строка «{ $row }» длиннее { $limit } знаков.
table-row-unnumbered = У строки «{ $row }» нет номера, а у остальных есть.
table-row-backwards = В строке «{ $row }» диапазон идёт от большего к меньшему.
table-row-too-high = В строке «{ $row }» номер больше { $limit }.
table-row-blank = В строке «{ $row }» нет текста.
table-row-outside = Строка «{ $row }» не подходит к { $die }: на нём выпадает { $span }.
table-overlap = Строки «{ $other }» и «{ $row }» пересекаются: обе занимают { $span }.
table-gap = Нет строки для { $span }: пропуск перед строкой «{ $row }».
table-gap-after = Нет строки для { $span } на { $die }: последняя — «{ $row }».
table-languages-differ = У русских и английских строк разные номера.
table-circle = Бросок по таблице «{ $name }» никогда не кончится: каждая её строка ведёт в круг таблиц.
table-not-a-range = «{ $text }» — не число и не диапазон вроде 1-3. Если редактор таблиц превратил его в дату, задайте столбцу текстовый формат.
