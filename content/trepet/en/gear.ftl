## Inventory

trepet-kg = kg
trepet-litres = l
trepet-volume = Volume
trepet-weight = Load
trepet-slots = Slots
trepet-comfortable = Comfortable load
trepet-greatest = Maximum
trepet-depots = Carriers and storage
trepet-far-away = out of reach
trepet-access = { $turns ->
        [0] at once in a fight
        [1] a turn to reach in a fight
       *[other] { $turns } turns to reach in a fight
    }
trepet-holds-weapon = weapons
trepet-holds-armour = armour
trepet-holds-shield = shields
trepet-holds-tool = tools
trepet-holds-component = components
trepet-holds-modification = modifications
trepet-holds-artefact = artefacts
trepet-holds-ammunition = arrows and bolts
trepet-holds-container = containers
trepet-holds-provisions = provisions
trepet-holds-medicine = medicines
trepet-holds-writing = papers
trepet-holds-potion = potions
trepet-holds-ingredient = ingredients
trepet-holds-other = odds and ends
trepet-holds-sword = swords
trepet-holds-axe = axes
trepet-holds-dagger = daggers
trepet-holds-spear = spears
trepet-holds-small_tool = small tools
trepet-holds-glassware = alchemical tools
trepet-holds-coins = coins
trepet-quick-always = quick access
trepet-quick-alike = quick while the contents are all alike
trepet-quick-single = quick while it is the only one and the contents are all alike
trepet-quick-never = takes a turn to open
trepet-sheltered = weatherproof
trepet-unwieldy = hampers like an overload unless on a carrier
trepet-floats = takes the party over water
trepet-depot-carrier = carries up to { $capacity } kg
trepet-depot-storage = keeps up to { $capacity } kg and stays where it is
trepet-serves-meal = food
trepet-serves-drink = drink
trepet-serves-wash = for washing
trepet-taste-homely = home cooking
trepet-taste-sweet = sweet
trepet-taste-spicy = spicy
trepet-taste-game = game
trepet-taste-luxurious = rich dishes
trepet-taste-wholesome = wholesome food
trepet-taste-plants = plant food
trepet-cures-bleeding = stops bleeding
trepet-cures-poison = cures poison
trepet-cures-disease = cures disease
trepet-tool-fine = a fine tool
trepet-tool-makeshift = a makeshift tool
trepet-family-metal = metal
trepet-family-wood = wood
trepet-family-fabric = cloth or leather
trepet-depot-away = { $depot } is out of reach for now.
trepet-depot-not-empty = { $depot }: empty it first.
trepet-too-heavy = { $who }: the limit is { $most } kg, and this is { $excess } kg over.
