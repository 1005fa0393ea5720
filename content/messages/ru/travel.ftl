## Actions

action-travel = В путь
action-travel-help = Выбрать путь по карте мира
action-travel-usage = /travel H5
action-march = Дальше
action-via = Через клетку…
action-via-help = Провести намеченный путь через клетку или место
action-via-usage = /via F4
action-halt = Отменить путь
action-atlas = Карта мира: создать или изменить размер
action-atlas-paint = Карта мира: местность
action-atlas-place = Карта мира: место
action-atlas-reveal = Карта мира: открыть
action-atlas-party = Карта мира: отряд
action-allow-route = Утвердить путь
travel-topic = Путь
travel-draw = Рисовать

## Their steps

travel-ask-destination = Куда идём?
travel-route = Путь: { $goal } · клеток: { $cells }
travel-span-between = от { $least } до { $most }
travel-with-camps = С ночёвками и едой из припасов.
travel-route-guessed = Неизведанные клетки считаем равниной.
travel-route-breaks = ✋ Путь прервётся на { $cell }.
travel-in-camp = лагерь на { $cell }
travel-stretch-day = До вечера
travel-stretch-whole = Весь путь
travel-stretch-cell = Одну клетку
travel-stretch-plan = Только наметить
travel-ask-width = Сколько клеток в ширину?
travel-ask-height = Сколько клеток в высоту?
travel-ask-cells = Какие клетки?
travel-speed = клеток в день: { $speed }
travel-atlas-show = Открыть отряду
travel-atlas-hide = Снова скрыть
travel-ask-place-name = Как называется место?
travel-remove-place = Убрать место
travel-ask-visibility = Его видно издалека?
travel-place-open = Видно
travel-place-hidden = Тайное: отряд найдёт его, только войдя
travel-propose = Предложить мастеру
travel-ask-change = Что сделать?
travel-verdict-yes = Да
travel-verdict-no = Нет
travel-matter-route = Отряд собирается в путь. { $route }
travel-ask-way = Какой дорогой?
travel-way-quick = Напрямик
travel-way-known = Знакомой дорогой
travel-unexplored = неизведанных клеток: { $cells }
travel-ask-waypoint = Через какую клетку пройти?
travel-through = через { $cells }

## The map

travel-atlas = Карта мира
travel-by-boat = на лодке
travel-secret-place = { $name } (тайное)
travel-marched = в пути { $hours } из { $most } ч

## Events

travel-entered = 🧭 { $where } · { $span } · { $now }
travel-gist-reached = Отряд приходит на новое место: { $where }. { $now }
travel-discovered = 📍 Новое место: { $place }
travel-route-marked = 🧭 { $route }
travel-route-proposed = 🧭 { $who } зовёт в дорогу. { $route }. Ждём решения мастера.
travel-somebody = Кто-то из отряда
travel-route-dropped = 🧭 Отряд остаётся на месте: { $where }.
travel-time-to-camp = На сегодня хватит: пора встать лагерем (/camp).
travel-journey-broken = ✋ Отряд останавливается.
travel-stopped-by-water = 🌊 На { $cell } вода: без лодки или моста дальше не пройти.
travel-loot-left = Всё, что лежало на земле, остаётся на { $cell }.
travel-loot-found = Здесь лежат оставленные вещи: /take
travel-party-placed = 🧭 Отряд теперь здесь: { $where }.
travel-atlas-sized = Карта мира: { $width }×{ $height }.
travel-atlas-painted = Карта мира, { $cells }: { $land }.
travel-atlas-changed = 🗺 Карта отряда меняется.
travel-place-marked = Место на { $cell }: { $place }.
travel-place-removed = Место на { $cell } убрано: { $place }.

## Refusals

travel-unknown-place = На карте мира нет места «{ $name }». Назовите известное место или клетку, например C5.
travel-no-atlas = Карты мира ещё нет. Мастер заводит её на странице «Места».
travel-no-route = Путь не намечен. Выберите его: /travel
travel-needs-boat = До { $cell } не добраться: на пути вода, нужна лодка или мост.
travel-already-there = Отряд уже здесь.
travel-journey-too-long = Туда больше { $hours } часов пути. Выберите цель поближе.
travel-nobody-walks = Идти некому: весь отряд без сознания.
travel-has-no-say = { $who } сейчас не в силах выбирать путь.
travel-no-place = На { $cell } ничего не отмечено.
travel-too-many-places = На карте уже { $limit } мест, больше нельзя.
travel-too-many-waypoints = На пути уже { $limit } промежуточных точек, больше нельзя.
travel-waypoint-taken = Путь уже проведён через { $cell }. Выберите другую.
