## The pages

page-places = Места
places-no-atlas = Карты мира ещё нет
places-none = Мест пока нет.
places-start = Завести карту мира
place-new = Новое место
place-is-here = отряд здесь
place-is-visited = отряд здесь бывал
place-is-unvisited = отряд здесь не бывал
place-is-hidden = тайное
place-people-title = Люди
place-in-journal = Картинка и тайны места
place-description-hint = Отряд прочтёт это, когда придёт сюда.
place-add-shop = Добавить лавку
place-change-shop = Сменить лавку
place-add-map = Выбрать карту
place-change-map = Сменить карту

## Actions and their steps

action-edit-place = Изменить место
action-open-place = Открыть место отряду
action-enter-place = Войти на карту места
ask-place = Какое место?
place-field-name = Название
place-field-description = Описание
place-field-secret = { note-field-secret }
place-field-note = Описание из дневника
place-field-person = Добавить человека
place-field-drop_person = Убрать человека
place-field-shop = Лавка
place-field-map = Карта
place-field-entry = Когда отряд приходит
place-field-visibility = Видно ли издалека
place-entry-offer = Спросить меня о карте
place-entry-enter = Сразу войти на карту
place-ask-person = Кто здесь живёт? Выберите или напишите новое имя.
place-ask-shop = Какая здесь лавка? Выберите или напишите название новой.
place-ask-open = Открыть место «{ $place }»: описание, людей и лавку?
place-this-map = Текущая карта
place-unlink = Отвязать
place-topic = Карта места
place-matter = Отряд на месте: { $place }. Перейти на карту «{ $map }»?
place-verdict-yes = Войти
place-verdict-no = Пока нет
place-enter = Войти: { $map }

## Events

place-described = 🏘 { $place }
    { $text }
place-people = 👥 Здесь: { $people }.
place-entered = 🗺 Отряд входит: { $place }. Карта: /map
place-shop-busy = Лавка «{ $shop }» открыта другой группе, поэтому здесь не открылась.
place-changed = Место «{ $place }» изменено: { $field }.
place-not-entered = Отряд остаётся на прежней карте.

## Refusals

place-gone = Такого места на карте мира нет.
place-no-notes = В дневнике ещё нет записей о местах.
place-crowded = В одном месте может быть не больше { $limit } человек.
