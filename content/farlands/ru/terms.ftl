farlands = Дальние края. Разведка

## The sheet

farlands-build = Сложение
farlands-build-short = С
farlands-agility = Ловкость
farlands-agility-short = Л
farlands-vitality = Живучесть
farlands-vitality-short = Ж
farlands-resolve = Решительность
farlands-resolve-short = Р
farlands-intellect = Интеллект
farlands-intellect-short = И
farlands-perception = Восприятие
farlands-perception-short = В
farlands-level = Уровень
farlands-level-short = Ур
farlands-level-term = уровень
farlands-level-of = уровень { $level }
farlands-health = Здоровье
farlands-health-short = ОЗ
farlands-health-of = ОЗ { $health }/{ $most }
farlands-overkill-of = урон после нуля { $overkill }/{ $most }
farlands-mana = Мана
farlands-mana-short = ОМ
farlands-mana-of = { $mana } ОМ
farlands-defence-short = КЗ
farlands-defence-note = класс защиты
farlands-absorption-note = поглощение урона
farlands-defence-of = КЗ { $defence }
farlands-absorption-short = ПУ
farlands-absorption-of = ПУ { $absorption }
farlands-pierce-of = Пробой { $pierce }
farlands-difficulty-of = Сл { $difficulty }
farlands-attack-of = атака { $bonus }
farlands-speed = Скорость
farlands-speed-of = Скорость { $speed }
farlands-initiative = Инициатива
farlands-parry-title = Парирование
farlands-reactions = Ответные
farlands-hide = Шкура
farlands-dead = ☠️ Смерть
farlands-yes = да
farlands-no = нет
farlands-metres = { $metres } м
farlands-and-a-half = { $whole },5
farlands-rounds-left = { $rounds ->
        [0] (до конца хода)
        [one] ({ $rounds } раунд)
        [few] ({ $rounds } раунда)
       *[many] ({ $rounds } раундов)
    }
farlands-attack-counts = атак: { $main } за Основное, { $full } за Полное
farlands-load = Нагрузка { $weight }/{ $limit } · слоты { $used }/{ $slots }
farlands-size-minute = мельчайший
farlands-size-tiny = крошечный
farlands-size-small = малый
farlands-size-medium = средний
farlands-size-large = крупный
farlands-size-huge = огромный
farlands-size-colossal = исполинский
farlands-field-class = Класс
farlands-field-size = Размер
farlands-field-extra_health = Прибавка к ОЗ
farlands-field-slots = Слоты
farlands-field-overkill = Урон после нуля
farlands-field-night_vision = Ночное зрение
farlands-field-studied = Отряд знает КЗ
farlands-field-dead = Смерть
farlands-section-battle = Бой
farlands-section-statuses = Статусы
farlands-section-parameters = Параметры
farlands-section-attacks = Атаки
farlands-section-saves = Спасброски
farlands-section-skills = Умения
farlands-section-proficiencies = Владения
farlands-section-cards = Способности и заклинания
farlands-section-orders = Ответные действия

## Items

farlands-fists = Кулаки
farlands-container-backpack = Рюкзак
farlands-container-satchel = Сумка
farlands-container-sack = Мешок
farlands-packed-in = отдельно: { $container }
farlands-dice-by-build = (1 + Сложение) костей d{ $faces }
farlands-deals = урон { $dice }
farlands-shoots-to = дальность { $metres } м
farlands-thrown-to = можно метнуть на { $metres } м
farlands-weighs = вес { $weight }
farlands-length-1 = короткое
farlands-length-2 = среднее
farlands-length-3 = длинное
farlands-two-handed = в две руки
farlands-magic-weapon = волшебное
farlands-armour-of = ПУ { $absorption }, штраф { $penalty }
farlands-shield-of = поглощение { $absorption }
farlands-potion-health = +{ $dice }{""}d6 ОЗ
farlands-potion-mana = +{ $dice }{""}d6 ОМ
farlands-potion-antidote = выводит яд
farlands-item-light = свет на 4 м
farlands-item-unloaded = нужна перезарядка
farlands-item-regripped = хват для удара
farlands-item-off-hand = во второй руке
farlands-wear-of = повреждения { $wear }/{ $most }
farlands-item-field-dice = Кости
farlands-item-field-dice-about = 0 значит 1 + Сложение
farlands-item-field-faces = Грани
farlands-item-field-pierce = Пробой
farlands-item-field-parry = Парирование
farlands-item-field-length = Длина
farlands-item-field-metres = Дальность
farlands-item-field-magazine = Магазин
farlands-item-field-reload_actions = Перезарядка
farlands-item-field-magic = Волшебное
farlands-item-field-magic-about = 1 — да, 0 — нет
farlands-item-field-throwable = Метательное
farlands-item-field-throwable-about = 1 — да, 0 — нет
farlands-item-field-absorption = ПУ
farlands-item-field-penalty = Штраф
farlands-item-field-health = ОЗ, костей d6
farlands-item-field-mana = ОМ, костей d6
farlands-item-field-wear = Повреждения
farlands-item-field-weight = Вес
farlands-item-field-count = Количество
farlands-item-field-count-about = 0 забирает предмет
farlands-item-field-name = Название

## The turn

farlands-cost-main = Основное
farlands-cost-extra = Дополнительное
farlands-cost-both = оба действия
farlands-cost-full = Полное
farlands-cost-on_move = На ходу
farlands-cost-quick = Быстрое
farlands-cost-instant = Мгновенное
farlands-cost-passive = Всегда
farlands-attacks-left = { $more ->
        [yes] Атак: { $now } (за Полное { $most })
       *[no] Атак: { $now }
    }
farlands-actions-left = Действия: { $actions }
farlands-metres-left = Осталось { $metres } м
farlands-small-left = Действий на ходу: { $free } · быстрых и ответных: { $quick }
farlands-gait-run = бег
farlands-gait-shift = смещение
farlands-gait-withdraw = отход
farlands-gait-back = спиной вперёд
farlands-gait-through = сквозь врага
farlands-reaction-fleeing = Удар в спину
farlands-reaction-first_strike = Первый удар
farlands-reaction-opening = Удар по открывшемуся
farlands-reaction-dodge = Уклонение от тарана
farlands-reaction-held = Задержанная атака
farlands-reaction-instant = Мгновенная защита
farlands-reaction-saves = Спасброски
farlands-saves-always = бросать за меня
farlands-saves-ask = ждать меня
farlands-order-always = всегда
farlands-order-never = никогда
farlands-order-ask = спрашивать

## The parts of a sum

farlands-tier-superb = Превосходный
farlands-tier-critical = Критический
farlands-aim-torso = торс
farlands-aim-head = голова
farlands-aim-arm = рука
farlands-aim-leg = нога
farlands-aim-groin = пах
farlands-aim-weapon = оружие
farlands-aim-shield = щит
farlands-aim-armour = доспех
farlands-aim-weak_point = уязвимая точка
farlands-edge-charge = разбег
farlands-edge-counter = контратака
farlands-edge-uneven_pair = два оружия
farlands-edge-medium_pair = два оружия
farlands-edge-dim = тусклый свет
farlands-edge-dark = темнота
farlands-edge-haze = дым или мгла
farlands-edge-invisible = невидимость
farlands-edge-far = далеко
farlands-edge-crowded = враг рядом
farlands-edge-aiming = прицел
farlands-edge-guarded = прикрытие
farlands-edge-holding = в захвате
farlands-edge-worn = повреждения
farlands-rank = умение
farlands-proficiency = Владение
farlands-armour = броня
farlands-circumstances = обстоятельства
farlands-parry = парирование
farlands-cover = укрытие
farlands-exposed = открыт
farlands-spell-level = уровень заклинания
farlands-saved = спасбросок
farlands-pain-shock = Болевой шок
farlands-balance = Устоять на ногах
farlands-armour-stops = броня
farlands-dice-absorbed = { $count ->
        [1] кость
       *[other] кости
    } { $dice } не в счёт (броня)
farlands-dice-glancing = { $count ->
        [1] кость
       *[other] кости
    } { $dice } не в счёт (вскользь)
farlands-pierce-unknown = Пробой
farlands-natural-one = единица — всегда промах
farlands-natural-twenty = двадцатка задевает всегда
farlands-past-armour = после брони

## Campaign options

farlands-option-hit_bands = Таблица попаданий
farlands-option-hit_bands-about = В книге её нет. Какая разница атаки и КЗ даёт Скользящий, Полный и Превосходный удар.
farlands-option-hit_bands-standard = обычная: от −4, 0, 10
farlands-option-hit_bands-strict = строгая: от 0, 5, 10
farlands-option-hit_bands-custom = своя
farlands-option-glancing_from = Скользящий от
farlands-option-glancing_from-about = Наименьшая разница атаки и КЗ для Скользящего удара.
farlands-option-full_from = Полный от
farlands-option-full_from-about = Наименьшая разница атаки и КЗ для Полного удара.
farlands-option-superb_from = Превосходный от
farlands-option-superb_from-about = Наименьшая разница атаки и КЗ для Превосходного удара.
farlands-option-defence_base = База КЗ
farlands-option-defence_base-about = В книге формулы нет. КЗ = база + уровень + Ловкость + Восприятие.
farlands-option-defence_known = КЗ врагов
farlands-option-defence_known-about = Когда игроки видят КЗ врага и шансы попасть.
farlands-option-defence_known-learned = после первого попадания
farlands-option-defence_known-always = всегда
farlands-option-defence_known-never = никогда
farlands-option-melee_parameter = Параметр ближней атаки
farlands-option-melee_parameter-about = Что прибавляется к атаке в ближнем бою.
farlands-option-melee_parameter-agility = Ловкость
farlands-option-melee_parameter-higher = большее из Сложения и Ловкости
farlands-option-limb_penalty = Штраф по конечностям
farlands-option-limb_penalty-about = Штраф за удар в руку или ногу, от 2 до 4.
farlands-option-death = Смерть
farlands-option-death-about = В книге два порога: удар сверх половины ОЗ и накопленный урон после нуля.
farlands-option-death-both = оба порога
farlands-option-death-tally = только накопленный урон
farlands-option-death-heroes_fall = герои не умирают
farlands-option-stun = Оглушение
farlands-option-stun-about = В книге нет его описания.
farlands-option-stun-hard = как Без сознания
farlands-option-stun-soft = мягкое: без действий, КЗ −2 и без Ловкости
farlands-option-level_in_skills = Уровень в умениях
farlands-option-level_in_skills-about = Прибавлять ли уровень к проверкам умений.
farlands-option-turn_order = Очерёдность
farlands-option-turn_order-about = Ходить по одному или сторонами, по средней инициативе.
farlands-option-turn_order-each = по одному
farlands-option-turn_order-sides = сторонами

## What modifiers change, light and time

farlands-number-nothing = Ничего
farlands-number-rolls = Все броски
farlands-number-attack = Атака
farlands-number-defence = КЗ
farlands-number-damage = Урон
farlands-number-skill = Умения
farlands-number-save = Спасброски
farlands-number-speed = Скорость
farlands-number-initiative = Инициатива
farlands-number-absorption = ПУ
farlands-number-pierce = Пробой
farlands-number-recovery = ОЗ каждый ход
farlands-number-max_health = Максимум ОЗ
farlands-number-load = Предел нагрузки
farlands-number-incoming = Чужие атаки по нему
farlands-rounds = Раунды
farlands-grip = захват
farlands-reaction-all = Все ответные действия
farlands-mana-left = ОМ { $mana }/{ $most }
farlands-metres-lost = −{ $metres } м
farlands-spell-dice = (Интеллект + { $level }) костей d{ $faces }
farlands-spell-of-level = Заклинание уровня { $level }
farlands-light-bright = Светло
farlands-light-dim = Тусклый свет
farlands-light-dark = Темнота
farlands-span-rest_hour = Час отдыха
farlands-span-rest_four_hours = Четыре часа покоя
farlands-span-toil = Два часа труда
farlands-span-night = Ночь отдыха
farlands-span-day = Сутки
farlands-hour = Час

## Time left, and the inventory

farlands-until-next-turn = до своего хода
farlands-rounds-to-go = { $rounds ->
        [0] до конца хода
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
farlands-load-title = Нагрузка
farlands-reach-ready = В бою эти вещи достают на ходу
farlands-reach-packed = В бою достать отсюда вещь — Полное действие
farlands-accuracy = точность
farlands-span-left = ({ $span })
farlands-bouts-left = осталось приступов: { $bouts }
farlands-breath-left = дыхания хватит на { $rounds } р.
farlands-worse-in = хуже через { $span }
farlands-rest-needed = { $span } покоя
farlands-until-morning = до ночного отдыха
farlands-plus-health = +{ $amount } ОЗ
farlands-plus-mana = +{ $amount } ОМ
farlands-for-the-party = всему отряду
farlands-remedy-cures = снимает: { $statuses }
farlands-remedy-coats = яд для оружия
farlands-remedy-harms = может отравить
farlands-remedy-heady = пьянит
farlands-stealth-of = Скрытность { $bonus }
farlands-food-feeds = утоляет голод
farlands-food-waters = утоляет жажду
farlands-food-rest = +{ $amount } ОЗ за ночь
farlands-sleeps = спальных мест: { $count }
farlands-burns = горит ещё { $span }
farlands-keeps = годно { $span }
farlands-item-coated = смазано ядом
farlands-wear-penalty = штраф за износ { $penalty }
farlands-upgraded = улучшено: { $name }
farlands-in-guise = через { $span } снова { $name }
farlands-form-smoke = окуривание
farlands-form-oil = масло
farlands-form-decoction = отвар
farlands-form-tincture = настойка
farlands-form-ointment = мазь
farlands-item-field-accuracy = Точность
farlands-item-field-speed = Скорость
farlands-item-field-stealth = Скрытность
farlands-item-field-proficiency = Владение

## Campaign options out of battle

farlands-option-creation_points = Очки параметров
farlands-option-creation_points-about = Сколько очков параметров у нового персонажа.
farlands-option-creation_cap = Предел при создании
farlands-option-creation_cap-about = Наибольшее значение параметра, Владения или Умения на первом уровне.
farlands-option-rest = Восстановление за ночь
farlands-option-rest-about = В книге две формулы.
farlands-option-rest-generous = ОЗ 2 + 2 × уровень × Живучесть, ОМ 1 + уровень × Решительность
farlands-option-rest-lean = ОЗ 2 + уровень × Живучесть, ОМ уровень × Решительность
farlands-option-needs = Голод, жажда и сон
farlands-option-needs-about = Наступают ли они у героев сами, по игровым часам.
farlands-option-wear = Износ
farlands-option-wear-about = Портятся ли вещи от единицы на кости и от обычных попаданий.
farlands-bonus-untold = { $face } (d20) + скрытый бонус
farlands-difficulty-untold = скрыта
farlands-defence-untold = неизвестен
