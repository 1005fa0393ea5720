## Inventory

trepet-kg = кг
trepet-litres = л
trepet-volume = Объём
trepet-weight = Груз
trepet-slots = Места
trepet-comfortable = Комфортный вес
trepet-greatest = Предел
trepet-depots = Транспорт и хранилища
trepet-far-away = далеко
trepet-access = { $turns ->
        [0] в бою — сразу
        [1] в бою — через ход
       *[other] в бою — через { $turns } хода
    }
trepet-holds-weapon = оружие
trepet-holds-armour = доспехи
trepet-holds-shield = щиты
trepet-holds-tool = инструменты
trepet-holds-component = компоненты
trepet-holds-modification = модификации
trepet-holds-artefact = артефакты
trepet-holds-ammunition = стрелы и болты
trepet-holds-container = контейнеры
trepet-holds-provisions = провизия
trepet-holds-medicine = медикаменты
trepet-holds-writing = бумаги
trepet-holds-potion = зелья
trepet-holds-ingredient = ингредиенты
trepet-holds-other = прочее
trepet-holds-sword = мечи
trepet-holds-axe = топоры
trepet-holds-dagger = кинжалы
trepet-holds-spear = копья
trepet-holds-small_tool = мелкие инструменты
trepet-holds-glassware = алхимическая посуда
trepet-holds-coins = монеты
trepet-quick-always = быстрый доступ
trepet-quick-alike = быстрый доступ, пока внутри одно и то же
trepet-quick-single = быстрый доступ, пока он один и внутри одно и то же
trepet-quick-never = открывается за ход
trepet-sheltered = бережёт от непогоды
trepet-unwieldy = без транспорта мешает, как перегруз
trepet-floats = перевозит отряд по воде
trepet-depot-carrier = везёт до { $capacity } кг
trepet-depot-storage = хранит до { $capacity } кг и остаётся на месте
trepet-serves-meal = еда
trepet-serves-drink = питьё
trepet-serves-wash = для мытья
trepet-taste-homely = домашняя пища
trepet-taste-sweet = сладкое
trepet-taste-spicy = острое
trepet-taste-game = дичь
trepet-taste-luxurious = роскошные блюда
trepet-taste-wholesome = здоровые продукты
trepet-taste-plants = растительные продукты
trepet-cures-bleeding = от кровотечения
trepet-cures-poison = от яда
trepet-cures-disease = от болезни
trepet-tool-fine = отличный инструмент
trepet-tool-makeshift = подручный инструмент
trepet-family-metal = металл
trepet-family-wood = дерево
trepet-family-fabric = ткань или кожа
trepet-depot-away = { $depot }: далеко, сейчас не добраться.
trepet-depot-not-empty = { $depot }: сначала выньте вещи.
trepet-too-heavy = { $who }: предел { $most } кг, лишних { $excess } кг.
