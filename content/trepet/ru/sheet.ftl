## The game's terms

trepet = Трепет
trepet-mp = МП
trepet-mana = МЭ
trepet-pain = Боль
trepet-agony = Муки
trepet-armour = броня
trepet-die = Куб для проверок
trepet-zone = Личная зона
trepet-tier = { $tier ->
        [1] Ушиб
        [2] Перелом
       *[3] Травма
    }
trepet-part-lost = потеря
trepet-quarter = { $quarter ->
        [front] спереди
        [back] сзади
        [left] с левого бока
       *[right] с правого бока
    }
trepet-life-awake = в сознании
trepet-life-unconscious = без сознания
trepet-life-dying = при смерти
trepet-life-dead = смерть
trepet-type-slashing = режущий
trepet-type-blunt = дробящий
trepet-type-piercing = колющий
trepet-type-chopping = рубящий
trepet-from-wounds = от ран
trepet-from-gm = от мастера

## Shapes

trepet-dose = { $effect } { $level }
trepet-meter = { $name } { $value }/{ $most }
trepet-noted = { $name } ({ $note })
trepet-bracketed = ({ $text })
trepet-rounds = { $rounds } р.

## The sheet and the tray

trepet-section-battle = Бой
trepet-section-dice = Кубы и удачные грани
trepet-section-effects = Статусы
trepet-section-armour = Броня
trepet-section-states = Состояния
trepet-section-orders = Выбор заранее
trepet-pain-detail = Боль { $pain }. Со всеми поправками урон 6 даёт { $damage }, а защита 5 — { $defence }.
trepet-die-detail = Куб «{ $kind }», удачные грани: { $faces }.
trepet-rerolls = Перебросы
trepet-rerolls-personal = { $count } { $count ->
        [one] личностный
       *[other] личностных
    }
trepet-rerolls-item = { $count } { $count ->
        [one] вещественный
       *[other] вещественных
    }
trepet-rerolls-either = { $count } { $count ->
        [one] любой
       *[other] любых
    }
trepet-formation-holds = действует
trepet-formation-broken = условие не выполнено
trepet-field-life = Сознание
trepet-field-class = Класс
trepet-field-facing = Взгляд
trepet-field-base_mp = Базовые МП
trepet-field-personal_rerolls = Личностные перебросы
trepet-field-item_rerolls = Вещественные перебросы
trepet-field-most = Предел { $name }
trepet-field-dice = Кубы { $name }

## Items

trepet-tag-wear = Состояние
trepet-tag-quality = Качество
trepet-tag-heft = Вес
trepet-tag-die = Куб
trepet-item-die = { $die } { $faces }
trepet-item-tags = Вес { $heft }, Качество { $quality }, Состояние { $wear }
trepet-item-armour = броня { $armour } ({ $parts })
trepet-item-slots = { $kinds }: до { $slots }
trepet-against = { $type } +{ $amount }
trepet-two-handed = двуручное
trepet-load = Груз { $weight }/{ $comfortable } кг · рюкзак { $litres }/{ $room } л · под рукой { $quick }/{ $slots }
trepet-overloaded = перегруз: Физический и Защита теряют старшую удачную грань
