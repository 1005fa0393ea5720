## Scenes that the GM drafts ahead

page-drafts = Сцены впрок
app-ui-drafts = Впрок
drafts-lead = Напишите сцену заранее и отправьте, когда придёт её черёд. До тех пор её видят только мастера.
drafts-next = Дальше: { $title }
action-draft-scene = Написать сцену впрок
action-draft-scene-help = Написать сцену впрок; без текста — список (в личном чате с ботом)
action-draft-scene-usage = /draft ТЕКСТ
action-drop-draft = Удалить
ask-draft = Какую сцену?
ask-drop-draft = Удалить сцену «{ $title }»?
draft-post = Отправить сцену
draft-edit = Переписать
draft-note = Записка мастеру
draft-choices = вариантов: { $count }
draft-files = вложений: { $count }
draft-gone = Эту сцену уже отправили, переписали или удалили. Список: /draft
drafts-full = Впрок можно держать не больше { $limit } сцен. Отправьте или удалите одну: /draft

## The log keeps these ids and their variables

scene-drafted = 📝 Сцена впрок сохранена: { $title }
draft-dropped = 📝 Сцена впрок удалена: { $title }
