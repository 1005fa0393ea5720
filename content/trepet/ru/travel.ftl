## Actions

trepet-action-travel = В путь
trepet-action-travel-help = Выбрать путь по карте мира
trepet-action-travel-usage = /travel H5
trepet-action-march = Дальше
trepet-action-halt = Отменить путь
trepet-action-atlas = Карта мира: размер
trepet-action-atlas-paint = Карта мира: местность
trepet-action-atlas-place = Карта мира: место
trepet-action-atlas-reveal = Карта мира: открыть
trepet-action-atlas-party = Карта мира: отряд
trepet-draw = Рисовать

## Their steps

trepet-ask-destination = Куда идём?
trepet-route = Путь: { $goal } · клеток: { $cells }
trepet-span-between = от { $least } до { $most }
trepet-with-camps = С ночёвками и едой из припасов.
trepet-route-guessed = Неизведанное посчитано как равнина.
trepet-route-breaks = ✋ Путь прервётся на { $cell }.
trepet-in-camp = лагерь на { $cell }
trepet-stretch-day = До вечера
trepet-stretch-whole = Весь путь
trepet-stretch-cell = Одну клетку
trepet-stretch-plan = Только наметить
trepet-ask-width = Сколько клеток в ширину?
trepet-ask-height = Сколько клеток в высоту?
trepet-ask-cells = Какие клетки?
trepet-speed = клеток в день: { $speed }
trepet-atlas-show = Открыть отряду
trepet-atlas-hide = Снова скрыть
trepet-ask-place-name = Как называется место?
trepet-remove-place = Убрать место
trepet-ask-visibility = Его видно издалека?
trepet-place-open = Видно
trepet-place-hidden = Тайное: остановит отряд

## The map

trepet-atlas = Карта мира
trepet-hours-a-cell = { $hours } ч
trepet-by-boat = на лодке
trepet-secret-place = тайное
trepet-marched = в пути { $hours } из { $most } ч

## Events

trepet-entered = 🧭 { $where } · { $span } · { $now }
trepet-discovered = 📍 Новое место: { $place }
trepet-route-marked = 🧭 { $route }
trepet-route-dropped = 🧭 Отряд остаётся на месте: { $where }.
trepet-time-to-camp = На сегодня хватит: пора встать лагерем (/camp).
trepet-journey-broken = ✋ Отряд останавливается.
trepet-stopped-by-water = 🌊 На { $cell } вода: без лодки или моста дальше не пройти.
trepet-loot-left = Всё, что лежало на земле, остаётся на { $cell }.
trepet-loot-found = Здесь лежат оставленные вещи: /take
trepet-party-placed = 🧭 Отряд теперь здесь: { $where }.
trepet-atlas-sized = Карта мира: { $width }×{ $height }.
trepet-atlas-painted = Карта мира, { $cells }: { $land }.
trepet-atlas-changed = 🗺 Карта отряда меняется.
trepet-place-marked = Место на { $cell }: { $place }.
trepet-place-removed = С { $cell } убрано место: { $place }.

## Refusals

trepet-no-atlas = Карты мира ещё нет. Её заводит мастер на пульте.
trepet-no-route = Путь не намечен. Выберите его: /travel
trepet-needs-boat = До { $cell } не добраться: на пути вода, нужна лодка или мост.
trepet-already-there = Отряд уже здесь.
trepet-journey-too-long = Это дальше { $hours } часов пути. Выберите цель поближе.
trepet-nobody-walks = Идти некому: в отряде нет никого в сознании.
trepet-no-place = На { $cell } ничего не отмечено.

## The reference

trepet-rule-travel = Путешествие
trepet-rule-travel-text = Дневной переход — 12 часов. Клетка занимает 12 часов, делённые на скорость местности: на час меньше, пока у всех Усталость до 4, иначе на час больше. Каждая клетка даёт очки семи состояниям. Через воду нужен мост или лодка.
trepet-rule-land = Клеток в день: { $speed }. Очки за клетку: { $drift }.
trepet-depot-left = 📦 { $who }: { $depot } со всем содержимым остаётся на { $cell }.
trepet-depot-near = 📦 { $who }: { $depot } снова рядом.
