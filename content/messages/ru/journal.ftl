## The journal

page-notes = Дневник отряда
action-quest = Дать задание
action-quest-help = Дать отряду задание
action-quest-usage = /quest Найти пропавший обоз
action-finish-quest = Завершить задание
action-note = Новая запись
action-edit-note = Изменить запись
action-reveal-note = Открыть отряду
ask-note = Какая запись?
ask-which-quest = Какое задание?
ask-note-topic = О чём запись?
ask-reveal = Что открыть отряду?
ask-quest = Что нужно сделать?
ask-quest-heroes = Кому оно засчитывается?
ask-quest-reward = Какая награда каждому?
notes-quest = Задания
notes-person = Люди
notes-place = Места
notes-handout = Картинки и письма
note-quest = Задание
note-person = Знакомство
note-place = Место
note-handout = Картинка
note-new-quest = Подготовить задание
note-new-person = Добавить человека
note-new-place = Добавить место
note-new-handout = Добавить картинку
note-people-cards = Карточки людей
note-field-title = Название
note-field-text = Что знает отряд
note-field-secret = Только для мастера
note-field-picture = Картинка
note-field-hide = Скрыть
note-field-remove = Удалить
note-secret-hint = Игроки не увидят этого, пока вы не раскроете.
note-reveal-entry = Показать отряду
note-reveal-secret = Раскрыть тайну
note-unshown = отряд не видит
note-has-secret = 🔒 есть тайна
quests-open = заданий в работе: { $count }
quests-closed = Завершённые задания
quest-is-done = выполнено
quest-is-failed = провалено
quest-finish = Выполнено
quest-otherwise = Иначе…
quest-whole-party = Всему отряду
quest-for-nobody = Никому: провалено

note-shown = 📖 { $topic }: { $title }
    { $text }
note-secret-told = 📖 { $title } — открывается новое:
    { $text }
note-saved = 📖 Запись сохранена: { $title }
note-removed = 📖 Запись удалена: { $title }
quest-done = 🏁 Задание выполнено: { $title }
quest-failed = 🏳️ Задание провалено: { $title }

note-gone = Этой записи уже нет.
note-too-long = В записи помещается не больше { $limit } знаков.
note-already-told = Отряд это уже знает.
quest-closed = Это задание уже завершено.
journal-full = В дневнике помещается не больше { $limit } записей. Удалите старые.
button-picture = 🖼 Показать картинку
