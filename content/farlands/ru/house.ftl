## What waits for the GM

farlands-new-characters = Новые персонажи
farlands-stage-draft = ещё в работе
farlands-stage-submitted = ждёт утверждения
farlands-awaits-gm = ждёт ответа мастера
farlands-topic-build = новый персонаж
farlands-topic-miracle = чудо
farlands-topic-spell = заклинание
farlands-topic-upgrade = улучшение
farlands-topic-invention = задумка
farlands-topic-report = разведка
farlands-topic-poisoning = подлить яд
farlands-requested = ✋ { $who } ждёт слова мастера, { $topic }: { $about }
# Only older logs tell these two.
farlands-request-declined = ✖️ { $who }: { $topic } — мастер отвечает «нет».
farlands-request-withdrawn = { $who } отзывает просьбу: { $topic }.

## The GM's own rules

farlands-action-class-points = ✏️ Очки класса
farlands-action-allow-invention = 💡 Принять задумку
farlands-ask-material = Из чего?
farlands-place-field = Где угодно
farlands-place-camp = В лагере
farlands-place-workshop = В мастерской
farlands-invention-allowed = 💡 { $who }: можно делать — { $item } ({ $trade })
farlands-entry-in-use = Этим пользуется { $who }. Сначала измените лист: /set

## Only the logs of stored format 1 hold these

farlands-listing-hazards = Опасности
farlands-listing-classes = Классы
farlands-listing-skills = Умения
farlands-listing-proficiencies = Владения
farlands-slot-name = Название
farlands-slot-save = Спасбросок
farlands-slot-difficulty = Сл
farlands-slot-halves = Успех лишь делит урон пополам
farlands-slot-damage = Урон: число или кости
farlands-slot-per_metres = За каждые … метров
farlands-slot-wear = Износ надетого
farlands-slot-status = Статус
farlands-slot-level = Степень
farlands-slot-faces = Кость приступа
farlands-slot-interval = Приступ раз в
farlands-slot-bouts = Число приступов
farlands-slot-changes = Что меняет
farlands-slot-amount = На сколько
farlands-slot-proficiency_points = Очки Владений за уровень
farlands-slot-skill_points = Очки Умений за уровень
farlands-slot-parameter = Параметр
farlands-slot-tool = Нужный инструмент
farlands-house-changed = 📓 { $listing }: { $change }
farlands-weapons-unarmed = Рукопашный бой
farlands-weapons-short = Короткое оружие
farlands-weapons-medium = Среднее оружие
farlands-weapons-long = Длинное оружие
farlands-weapons-bows = Луки
farlands-weapons-crossbows = Арбалеты и огнестрел
farlands-weapons-thrown = Метательное оружие
