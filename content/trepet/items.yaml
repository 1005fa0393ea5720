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
