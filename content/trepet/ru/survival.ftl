## Actions

trepet-action-care = Позаботиться о себе
trepet-action-camp = Лагерь
trepet-action-camp-help = Встать лагерем до утра: отдых и сон
trepet-action-camp-usage = /camp
trepet-action-routine = Сдвинуть состояния
trepet-action-ail = Кровь, яд, болезнь
trepet-action-weather = Непогода
trepet-action-breath = Задержка дыхания
trepet-action-sense = Запах или звук
trepet-action-depot = Оставить или забрать

## Their steps

trepet-care-drink = Напиться
trepet-care-wash = Помыться
trepet-care-fill = Набрать воды
trepet-ask-camp = Лагерь до утра. Ужинать и завтракать из припасов?
trepet-camp-eat = С едой и питьём
trepet-camp-fast = Не трогать припасы
trepet-camp-go = Разбить лагерь
trepet-propose = Предложить мастеру
trepet-danger-wounds = потеря ОР
trepet-ask-routine = Что происходит?
trepet-ask-points = Сколько очков? В уровне их { $step }.
trepet-ask-ailment = Какой недуг?
trepet-ask-disease = Как называется болезнь? Заболеет при броске д6 от { $least }.
trepet-ask-daily-loss = Сколько ОР торса она отнимает в день?
trepet-ask-loss = Сколько ОР отнимает за раз?
trepet-ask-pace = Как часто?
trepet-ask-times = Сколько раз? 0 — пока не вылечат.
trepet-ask-days = Сколько дней? 0 — пока не вылечат.
trepet-ask-treat = Что лечить?
trepet-pace-round = Каждый раунд
trepet-pace-hour = Каждый час
trepet-pace-day = Каждый день
trepet-ask-breath = Ещё сколько секунд без воздуха? 0 — вдохнуть. Десятая часть воздуха уходит за { $pace } с.
trepet-ask-sense = Что можно заметить?
trepet-sense-smell = Запах
trepet-sense-hearing = Звук
trepet-ask-strength = Насколько сильный?
trepet-strength-strong = Резкий
trepet-strength-usual = Обычный
trepet-strength-faint = Неуловимый для обычных людей
trepet-ask-distance = Как далеко?
trepet-distance-near = Вблизи
trepet-distance-usual = На обычном пределе
trepet-distance-far = До трёх раз дальше
trepet-ask-description = Опишите. Прочтут только те, кто заметил.
trepet-depot-order-leave = Оставить здесь
trepet-depot-order-lead = Взять с собой
trepet-depot-order-near = Рядом
trepet-depot-order-far = Далеко

## The sheet and the page

trepet-page-states = Состояния и лагерь
trepet-all-well = Всё в порядке
trepet-points-note = В скобках очки: каждые { $step } сдвигают уровень.
trepet-supplies = Припасы
trepet-no-supplies = Ни еды, ни воды.
trepet-have = { $routine ->
        [meal] Съесть
        [drink] Выпить
       *[other] Применить
    }
trepet-ailment-bleeding = Кровотечение
trepet-ailment-poison = Яд
trepet-ailment-disease = Болезнь
trepet-loss-round = −{ $loss } ОР в раунд
trepet-loss-hour = −{ $loss } ОР в час
trepet-loss-day = −{ $loss } ОР в день
trepet-no-regeneration = раны не заживают
trepet-times-left = ещё ×{ $times }
trepet-will-tokens = Жетоны Воли
trepet-control = Контроль
trepet-control-player = ведёт игрок
trepet-control-shared = отчасти ведёт мастер
trepet-control-gm = ведёт мастер
trepet-option-points_per_level = Очков в уровне
trepet-option-points_per_level-about = Сколько очков пути, еды и сна сдвигают состояние на уровень.
trepet-option-free_travel = Путь без мастера
trepet-option-free_travel-about = Игроки сами идут по карте и встают лагерем, не дожидаясь мастера.

## Events

trepet-states-moved = { $who } · { $cause }: { $changes }
trepet-in-points = уровни прежние, копятся очки: { $points }
trepet-unchanged = уровни прежние
trepet-stuck = { $cause }: нужен один сильный толчок, а этого мало.
trepet-day-over = конец суток
trepet-morning = утро
trepet-consumed = ушло: { $items }
trepet-camped = ⛺ Отряд встаёт лагерем. Подъём: { $until }.
trepet-camp-proposed = ⛺ Отряд хочет встать лагерем. Слово за мастером.
trepet-ate = 🍞 { $who } подкрепляется: { $item }
trepet-fed = 🥄 { $who } → { $taker }: { $item }
trepet-seizure-ahead = ⛔ Часы останавливаются: дальше { $who } рискует умереть от приступа. Отдохните (/camp) или рискните: «Одну клетку» в пути, «До конца» в /time.
trepet-no-hands = { $who }: без рук этого не сделать, нужна помощь спутника.
trepet-remedy-worked = 🎲 { $dice }: средство действует.
trepet-remedy-failed = 🎲 { $dice }: средство не помогло.
trepet-brings-round = 🤲 { $who } хлопочет над спутником: { $span }
trepet-filled = 💧 { $who } набирает: { $item }
trepet-regenerated = 💚 { $who }, раны заживают: { $parts }
trepet-ailing = 🩸 { $who }: { $ailment }
trepet-disease-check = 🤒 { $who }: на д6 — { $face }, болезнь от { $least }.
trepet-will-token = 💪 { $who } · { $grade }: на д6 — { $face }. Жетонов Воли: { $tokens }.
trepet-will-token-bought = 💪 { $who } · жетонов Воли: { $tokens }.
trepet-control-taken = 🎭 { $who }: { $control }.
trepet-holds-breath = 🫧 { $who } не дышит { $seconds } с. Десятая часть воздуха уходит за { $pace } с.
trepet-air-left = осталось { $percent }% воздуха
trepet-breathes = 🫧 { $who } снова дышит.
trepet-sensed = { $who } · { $sense }: { $text }
trepet-weathered = 🌧 { $who }, непогода портит вещи (Состояние +1): { $items }
trepet-stayed-dry = 🌧 { $who }: вещи целы.

## Refusals

trepet-no-heroes = В сцене нет героев. Игроки входят через /join
trepet-heroes-only = Это могут только персонажи игроков.
trepet-gm-has-control = { $who }: сейчас героя ведёт мастер.
trepet-list-full = В этом списке уже { $limit } записей, больше нельзя.
trepet-calmed-today = Это помогает раз в день.
trepet-nothing-calms = Сначала укажите в анкете, что успокаивает героя.
trepet-no-water-near = Рядом нет водоёма.
trepet-nobody-notices = Этого никто не заметит.
trepet-depot-stays = { $depot }: сейчас с места не сдвинуть.

## The reference

trepet-rule-points = Очки состояний
trepet-rule-points-text = Путь, еда и сон дают состояниям очки, и каждые десять сдвигают уровень. Сутки стоят не меньше 8 очков Голода и 12 Жажды. Любимая еда поднимает Радость, нелюбимая опускает.
trepet-rule-ailments = Недуги
trepet-rule-ailments-text = Кровотечение, яд и болезнь отнимают ОР одной части тела и останавливают регенерацию. Одно лекарство лечит одну часть. Вне боя потеря за раунд идёт раз в час.
trepet-rule-regeneration = Регенерация
trepet-rule-regeneration-text = В полночь возвращаются 2 ОР, сперва самой израненной части. Если Голод, Жажда, Стресс или Усталость 6–7, то 1 ОР, а с 8 — четверть.
trepet-too-many-diseases = { $who }: болезней уже { $limit }, больше нельзя. Сначала снимите одну.
