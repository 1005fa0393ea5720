## Bringing a game over

page-veterans = Перенос игры
page-veteran = Перенос персонажа
action-bring-over = Перенести персонажа
action-fill-form = Заполнить лист
action-list-gear = Вписать вещи
action-strike-gear = Вычеркнуть
action-close-form = Принять персонажа
action-date = Задать дату
ask-veteran = Как зовут персонажа?
ask-gear-list = Перечислите вещи через запятую: меч, стрелы 20, 3 факела.
veterans-characters = Персонажи
veterans-how = Персонаж ждёт, пока игрок не заберёт его: /join ИМЯ. Пока лист открыт, игрок может заполнять его сам.
veterans-world = Мир
veterans-explored = Что уже известно
veterans-journal = Задания, люди и места
veterans-lift-fog = Открыть клетки поля
date-day = День похода
date-time = Время суток
form-lead = Перепишите значения со старого листа, сверху вниз. Каждое поле сохраняется само.
form-open = Открыть лист переноса
form-is-open = лист заполняется
form-gear = Вещи и деньги
form-verdict = Проверка
form-warns = Это только предупреждения: мастер может принять персонажа как есть.
form-in-order = Всё сходится с правилами.
form-of-most = из { $most }

form-opened = 📝 { $who }: открыт лист переноса персонажа.
gear-is-plain = Нет в списках игры, записаны как простые вещи: { $items }
gear-struck = { $who }: вычеркнуто — { $item }
veteran-arrived = 🎖 { $who } в отряде: { $about }
date-set = 📅 Теперь { $now }.

form-closed = { $who }: лист переноса закрыт. Открыть его может мастер.
form-already-open = { $who }: лист переноса уже открыт.
no-open-form = Открытых листов переноса нет.
gear-list-too-long = За один раз можно вписать не больше { $limit } вещей.
time-unreadable = «{ $text }» не похоже на время суток. Напишите, например, 14:30.
form-who = Персонаж
form-condition = Здоровье сейчас
form-statuses = Статусы
form-by-the-gm = Это вписывает мастер.
form-warnings = Замечаний
