# The book lists no items, so these numbers are Kostyor's. `heft` is Вес, `quality` Качество, `wear` Состояние.
sword:
  name: {ru: Меч, en: Sword}
  category: weapon
  form: sword
  weight: 1.5
  volume: 3
  die: attack
  heft: 2
  damage: [slashing]
knife:
  name: {ru: Нож, en: Knife}
  category: weapon
  form: dagger
  weight: 0.3
  volume: 0.5
  die: attack
  damage: [slashing, piercing]
  replaces: {chisel: -1, cleaver: -1}
stiletto:
  name: {ru: Стилет, en: Stiletto}
  category: weapon
  form: dagger
  weight: 0.3
  volume: 0.5
  die: attack
  quality: 2
  damage: [piercing]
  tags: [pierce]
axe:
  name: {ru: Топор, en: Axe}
  category: weapon
  form: axe
  weight: 2
  volume: 4
  die: attack
  heft: 3
  quality: 4
  damage: [chopping]
  replaces: {saw: -1, cleaver: -1}
club:
  name: {ru: Дубина, en: Club}
  category: weapon
  weight: 2
  volume: 4
  die: attack
  heft: 4
  damage: [blunt]
maul:
  name: {ru: Молот, en: Maul}
  category: weapon
  weight: 5
  volume: 8
  die: attack
  heft: 4
  quality: 4
  hands: 2
  damage: [blunt]
  tags: [push: 1]
  replaces: {hammer: -1}
spear:
  name: {ru: Копьё, en: Spear}
  category: weapon
  form: spear
  weight: 2.5
  volume: 12
  die: attack
  heft: 3
  hands: 2
  damage: [piercing]
  tags: [ranged: 2]
bow:
  name: {ru: Лук, en: Bow}
  category: weapon
  weight: 1
  volume: 8
  die: attack
  heft: 4
  hands: 2
  damage: [piercing]
  tags: [ranged: 6]
  shoots: arrows
crossbow:
  name: {ru: Арбалет, en: Crossbow}
  category: weapon
  weight: 4
  volume: 10
  die: attack
  heft: 5
  hands: 2
  damage: [piercing]
  edge: 1
  tags: [ranged: 8]
  shoots: bolts
javelin:
  name: {ru: Сулица, en: Javelin}
  category: weapon
  form: spear
  weight: 1
  volume: 5
  die: attack
  heft: 4
  damage: [piercing]
  thrown: 5
fangs:
  name: {ru: Клыки, en: Fangs}
  innate: true
  category: weapon
  die: attack
  quality: 4
  hands: 0
  damage: [piercing]
thorns:
  name: {ru: Шипы, en: Thorns}
  innate: true
  category: weapon
  die: attack
  quality: 4
  arm: tendrils
  damage: [slashing]
  tags: [ranged: 2, slow: 1]
tusks:
  name: {ru: Бивни, en: Tusks}
  innate: true
  category: weapon
  die: attack
  quality: 4
  hands: 0
  damage: [blunt]
  tags: [push: 2]
spittle:
  name: {ru: Едкая слюна, en: Caustic spittle}
  innate: true
  category: weapon
  die: attack
  hands: 0
  damage: [piercing]
  tags: [ranged: 4, erosion: 1]
buckler:
  name: {ru: Баклер, en: Buckler}
  category: shield
  weight: 2
  volume: 5
  die: defence
  heft: 2
  quality: 4
jerkin:
  name: {ru: Кожаная куртка, en: Leather jerkin}
  category: armour
  weight: 3
  volume: 8
  hands: 0
  covers: [torso, right_arm, left_arm]
  armour: 1
  against: {slashing: 1}
cap:
  name: {ru: Кожаный шлем, en: Leather cap}
  category: armour
  weight: 0.7
  volume: 3
  hands: 0
  covers: [head]
  armour: 1
mail:
  name: {ru: Кольчуга, en: Mail shirt}
  category: armour
  weight: 9
  volume: 8
  die: defence
  heft: 4
  hands: 0
  covers: [torso, right_arm, left_arm]
  armour: 1
  against: {slashing: 2, chopping: 1}
helmet:
  name: {ru: Железный шлем, en: Iron helmet}
  category: armour
  weight: 2
  volume: 4
  hands: 0
  covers: [head]
  armour: 2
  against: {slashing: 1}
greaves:
  name: {ru: Поножи, en: Greaves}
  category: armour
  weight: 2
  volume: 4
  hands: 0
  covers: [right_leg, left_leg]
  armour: 1
  against: {blunt: 1}
hide:
  name: {ru: Толстая шкура, en: Thick hide}
  innate: true
  category: armour
  hands: 0
  covers: [torso]
  armour: 1
  against: {blunt: 1}
amulet:
  name: {ru: Амулет, en: Amulet}
  category: artefact
  weight: 0.1
  volume: 0.1
  die: magic
  hands: 0
ember:
  name: {ru: Тлеющий камень, en: Ember stone}
  category: artefact
  weight: 0.2
  volume: 0.1
  hands: 0
  modifiers: [{of: [mana], add: 3}]
barbs:
  name: {ru: Зазубренная насадка, en: Barbed tip}
  category: modification
  weight: 0.2
  volume: 0.2
  tags: [slow: 1]
silvering:
  name: {ru: Серебряная насечка, en: Silver inlay}
  category: modification
  weight: 0.1
  volume: 0.1
  elements: [silver]
plates:
  name: {ru: Стальные накладки, en: Steel plates}
  category: modification
  weight: 2
  volume: 1
  against: {piercing: 1, chopping: 1}
lens:
  name: {ru: Линза, en: Lens}
  category: tool
  form: small_tool
  weight: 0.1
  volume: 0.1
  quality: 5
rope:
  name: {ru: Верёвка, en: Rope}
  category: tool
  weight: 2
  volume: 4
  quality: 5
lockpicks:
  name: {ru: Отмычки, en: Lockpicks}
  category: tool
  form: small_tool
  weight: 0.1
  volume: 0.1
  quality: 5
bandage:
  name: {ru: Бинт, en: Bandage}
  category: medicine
  weight: 0.1
  volume: 0.2
  quality: 5
  use: [healing: 1]
  cures: [bleeding]
healing_draught:
  name: {ru: Целебный отвар, en: Healing draught}
  category: potion
  weight: 0.3
  volume: 0.3
  quality: 6
  use: [healing: 3]
mana_draught:
  name: {ru: Пепельная настойка, en: Ash tincture}
  category: potion
  weight: 0.3
  volume: 0.3
  quality: 6
  use: [restoration: 5]
vigour_draught:
  name: {ru: Настой силы, en: Vigour brew}
  category: potion
  weight: 0.3
  volume: 0.3
  quality: 6
  use: [empowerment: 2]
rations:
  name: {ru: Сухари, en: Hardtack}
  category: provisions
  weight: 0.5
  volume: 1
  quality: 6

# The ten special containers, and things for them.
sword_roll:
  name: {ru: Свёрток для мечей, en: Sword roll}
  category: container
  weight: 1.5
  volume: 10
  holds: [sword]
  slots: 4
  quick: never
  sheltered: true
axe_rings:
  name: {ru: Кольца для топоров, en: Axe rings}
  category: container
  weight: 0.5
  volume: 1
  hands: 0
  holds: [axe]
  slots: 2
  sheltered: true
tool_roll:
  name: {ru: Малый свёрток, en: Small roll}
  category: container
  weight: 0.3
  volume: 2
  holds: [dagger, small_tool]
  slots: 6
  quick: never
  sheltered: true
scabbard:
  name: {ru: Ножны, en: Scabbard}
  category: container
  weight: 0.5
  volume: 3
  hands: 0
  holds: [sword, dagger]
  slots: 1
  sheltered: true
spear_bundle:
  name: {ru: Свёрток для копий, en: Spear bundle}
  category: container
  weight: 1.5
  volume: 25
  holds: [spear]
  slots: 6
  quick: never
  sheltered: true
  unwieldy: true
potion_case:
  name: {ru: Чемоданчик, en: Potion case}
  category: container
  weight: 1.5
  volume: 5
  holds: [potion, glassware]
  slots: 12
  quick: never
  sheltered: true
belt_pouches:
  name: {ru: Поясные кармашки, en: Belt pouches}
  category: container
  weight: 0.3
  volume: 1
  hands: 0
  holds: [potion]
  slots: 3
purse:
  name: {ru: Портмоне, en: Coin case}
  category: container
  weight: 0.2
  volume: 0.3
  hands: 0
  holds: [coins]
  slots: 100
  sheltered: true
expedition_pack:
  name: {ru: Походный рюкзак, en: Expedition pack}
  category: container
  weight: 2
  volume: 4
  hands: 0
  litres: 50
  suits: [provisions, tool, component]
herbalist_pack:
  name: {ru: Короб травника, en: Herbalist's pack}
  category: container
  weight: 1.5
  volume: 4
  hands: 0
  litres: 40
  suits: [potion, medicine, ingredient]
tube:
  name: {ru: Тубус, en: Scroll tube}
  category: container
  weight: 0.4
  volume: 2
  hands: 0
  holds: [writing]
  slots: 10
  quick: single
  sheltered: true
quiver:
  name: {ru: Колчан, en: Quiver}
  category: container
  weight: 0.6
  volume: 4
  hands: 0
  holds: [ammunition]
  slots: 20
  quick: alike
  sheltered: true
arrows:
  name: {ru: Стрелы, en: Arrows}
  category: ammunition
  weight: 0.05
  volume: 0.2
  count: 10
bolts:
  name: {ru: Болты, en: Bolts}
  category: ammunition
  weight: 0.07
  volume: 0.2
  count: 10
scroll:
  name: {ru: Свиток, en: Scroll}
  category: writing
  weight: 0.05
  volume: 0.3
old_coins:
  name: {ru: Старинные монеты, en: Old coins}
  category: other
  weight: 0.01
  volume: 0.01
  form: coins
  count: 10

# Mobile inventory and storage.
mule:
  name: {ru: Мул, en: Mule}
  category: container
  depot: carrier
  capacity: 80
cart:
  name: {ru: Телега, en: Cart}
  category: container
  depot: carrier
  capacity: 300
boat:
  name: {ru: Лодка, en: Boat}
  category: container
  depot: carrier
  capacity: 150
  floats: true
cache:
  name: {ru: Схрон, en: Cache}
  category: container
  depot: storage
  capacity: 100
  sheltered: true
house:
  name: {ru: Дом, en: House}
  category: container
  depot: storage
  capacity: 2000
  sheltered: true

# Food never fails, so its Качество is 6. `shifts` are points, on top of the meal or drink.
water:
  name: {ru: Вода, en: Water}
  category: provisions
  weight: 0.5
  volume: 0.5
  quality: 6
  serves: [drink]
wine:
  name: {ru: Вино, en: Wine}
  category: provisions
  weight: 0.7
  volume: 0.7
  quality: 6
  serves: [drink]
  shifts: {stress: -5, fatigue: 3}
porridge:
  name: {ru: Каша, en: Porridge}
  category: provisions
  weight: 0.4
  volume: 0.5
  quality: 6
  tastes: [homely, plants]
stew:
  name: {ru: Похлёбка, en: Stew}
  category: provisions
  weight: 0.5
  volume: 0.6
  quality: 6
  serves: [meal, drink]
  tastes: [homely]
roast:
  name: {ru: Жареная дичь, en: Roast game}
  category: provisions
  weight: 0.4
  volume: 0.5
  quality: 6
  tastes: [game]
pepper_sausage:
  name: {ru: Перечная колбаса, en: Pepper sausage}
  category: provisions
  weight: 0.3
  volume: 0.4
  quality: 6
  tastes: [spicy]
honey_cake:
  name: {ru: Медовая лепёшка, en: Honey cake}
  category: provisions
  weight: 0.2
  volume: 0.3
  quality: 6
  tastes: [sweet]
pulp:
  name: {ru: Мякоть суккулента, en: Succulent pulp}
  category: provisions
  weight: 0.5
  volume: 0.6
  quality: 6
  serves: [meal, drink]
  tastes: [wholesome, plants]
pie:
  name: {ru: Губернаторский пирог, en: Governor's pie}
  category: provisions
  weight: 0.6
  volume: 1
  quality: 6
  tastes: [luxurious]
  shifts: {hunger: -10}
soap:
  name: {ru: Мыло и бурдюк для мытья, en: Soap and a washing skin}
  category: other
  weight: 0.6
  volume: 0.6
  serves: [wash]

# Medicines and preparations.
antidote:
  name: {ru: Противоядие, en: Antidote}
  category: potion
  weight: 0.2
  volume: 0.2
  quality: 6
  cures: [poison]
fever_powder:
  name: {ru: Порошок от лихорадки, en: Fever powder}
  category: medicine
  weight: 0.1
  volume: 0.1
  quality: 5
  cures: [disease]
  shifts: {immunity: -5}
salve:
  name: {ru: Заживляющая мазь, en: Healing salve}
  category: medicine
  weight: 0.2
  volume: 0.2
  quality: 5
  grants:
    name: {ru: Заживляющая мазь, en: Healing salve}
    kind: blessing
    modifiers: [{of: [regeneration], add: 2}]
    lasts: 1440
clarity:
  name: {ru: Настой ясности, en: Clarity brew}
  category: potion
  weight: 0.3
  volume: 0.3
  quality: 6
  grants:
    name: {ru: Ясность, en: Clarity}
    kind: blessing
    modifiers: [{of: [mana], add: 3}, {of: [mana_rate], add: 1}]
    lasts: 240
sun_drops:
  name: {ru: Солнечные капли, en: Sun drops}
  category: potion
  weight: 0.1
  volume: 0.1
  quality: 6
  shifts: {joy: 40}

# Tools. `replaces` gives what each adds to both ends of a range when it serves as that tool.
forge:
  name: {ru: Походный горн, en: Field forge}
  category: tool
  weight: 5
  volume: 8
  quality: 5
hammer:
  name: {ru: Кузнечный молоток, en: Smith's hammer}
  category: tool
  weight: 1.5
  volume: 1.5
  quality: 5
fine_hammer:
  name: {ru: Молоток мастера, en: Master's hammer}
  category: tool
  weight: 1.5
  volume: 1.5
  quality: 6
  replaces: {hammer: 1}
whetstone:
  name: {ru: Точило, en: Whetstone}
  category: tool
  weight: 0.4
  volume: 0.3
  quality: 5
  form: small_tool
mortar:
  name: {ru: Ступка, en: Mortar}
  category: tool
  weight: 0.8
  volume: 0.8
  quality: 5
  form: glassware
alembic:
  name: {ru: Перегонный куб, en: Alembic}
  category: tool
  weight: 1.5
  volume: 3
  quality: 5
  form: glassware
pot:
  name: {ru: Котелок, en: Pot}
  category: tool
  weight: 1
  volume: 3
  quality: 5
  replaces: {alembic: -1, mortar: -1}
saw:
  name: {ru: Пила, en: Saw}
  category: tool
  weight: 0.8
  volume: 2
  quality: 5
chisel:
  name: {ru: Резец, en: Chisel}
  category: tool
  weight: 0.2
  volume: 0.2
  quality: 5
  form: small_tool
needle:
  name: {ru: Игла и нитки, en: Needle and thread}
  category: tool
  weight: 0.1
  volume: 0.1
  quality: 5
  form: small_tool
cleaver:
  name: {ru: Разделочный нож, en: Skinning knife}
  category: tool
  weight: 0.4
  volume: 0.5
  quality: 5
  form: dagger
tinderbox:
  name: {ru: Огниво, en: Tinderbox}
  category: tool
  weight: 0.1
  volume: 0.1
  quality: 5
  form: small_tool
torch:
  name: {ru: Факел, en: Torch}
  category: tool
  light: true
  weight: 0.5
  volume: 1
  quality: 5
snare:
  name: {ru: Силки, en: Snare}
  category: tool
  weight: 0.3
  volume: 0.5
  quality: 4

# Materials. The first of each family is its plain one.
iron:
  name: {ru: Железо, en: Iron}
  category: component
  weight: 1
  volume: 0.3
  temper: {family: metal}
steel:
  name: {ru: Сталь, en: Steel}
  category: component
  weight: 1
  volume: 0.3
  temper: {family: metal, quality: 1, armour: 1}
old_alloy:
  name: {ru: Сплав древних, en: Ancient alloy}
  category: component
  weight: 0.6
  volume: 0.3
  temper: {family: metal, damage: 1, armour: 1, weight: 0.7}
vine_wood:
  name: {ru: Лозовая древесина, en: Vine wood}
  category: component
  weight: 1
  volume: 2
  temper: {family: wood}
ironwood:
  name: {ru: Железное дерево, en: Ironwood}
  category: component
  weight: 1.5
  volume: 2
  temper: {family: wood, quality: 1, weight: 1.5}
leather:
  name: {ru: Кожа, en: Leather}
  category: component
  weight: 1
  volume: 2
  temper: {family: fabric}
cloth:
  name: {ru: Холст, en: Canvas}
  category: component
  weight: 0.3
  volume: 1
  temper: {family: fabric, armour: -1, weight: 0.5}
charcoal:
  name: {ru: Уголь, en: Charcoal}
  category: component
  weight: 0.5
  volume: 1
fibre:
  name: {ru: Лозовое волокно, en: Vine fibre}
  category: component
  weight: 0.3
  volume: 1
crystal:
  name: {ru: Зольный кристалл, en: Ash crystal}
  category: component
  weight: 0.1
  volume: 0.1
herbs:
  name: {ru: Горькие травы, en: Bitter herbs}
  category: ingredient
  weight: 0.1
  volume: 0.3
grain:
  name: {ru: Крупа, en: Grain}
  category: ingredient
  weight: 0.3
  volume: 0.3
meat:
  name: {ru: Сырое мясо, en: Raw meat}
  category: ingredient
  weight: 0.5
  volume: 0.5
carcass:
  name: {ru: Туша, en: Carcass}
  category: ingredient
  weight: 8
  volume: 12
