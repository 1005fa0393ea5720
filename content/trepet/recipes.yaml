# The heating of a sword and its three quality points are the book's; the rest is Kostyor's.
sword:
  name: {ru: Меч, en: Sword}
  makes: sword
  craft: smithing
  stock: [metal, 2]
  materials: {charcoal: 1}
  quality: 4
  stages:
    - {name: {ru: Нагрев, en: Heating}, low: 31, high: 35, tool: forge}
    - {name: {ru: Ковка, en: Forging}, low: 22, high: 27, tool: hammer}
    - {name: {ru: Заточка, en: Sharpening}, low: 14, high: 20, tool: whetstone}
axe:
  name: {ru: Топор, en: Axe}
  makes: axe
  craft: smithing
  stock: [metal, 2]
  materials: {charcoal: 1, vine_wood: 1}
  flaw: damage
  stages:
    - {name: {ru: Нагрев, en: Heating}, low: 31, high: 35, tool: forge}
    - {name: {ru: Ковка, en: Forging}, low: 18, high: 24, tool: hammer}
healing_draught:
  name: {ru: Целебный отвар, en: Healing draught}
  makes: healing_draught
  craft: alchemy
  materials: {herbs: 2, water: 1}
  count: 2
  points: 2
  flaw: count
  stages:
    - {name: {ru: Растирание, en: Grinding}, low: 12, high: 17, tool: mortar}
    - {name: {ru: Перегонка, en: Distilling}, low: 24, high: 28, tool: alembic}
antidote:
  name: {ru: Противоядие, en: Antidote}
  makes: antidote
  craft: alchemy
  materials: {herbs: 1, charcoal: 1}
  count: 2
  points: 2
  flaw: count
  stages:
    - {name: {ru: Растирание, en: Grinding}, low: 15, high: 19, tool: mortar}
    - {name: {ru: Перегонка, en: Distilling}, low: 20, high: 24, tool: alembic}
salve:
  name: {ru: Заживляющая мазь, en: Healing salve}
  makes: salve
  craft: herbalism
  materials: {herbs: 3}
  count: 2
  points: 2
  flaw: count
  stages:
    - {name: {ru: Растирание, en: Grinding}, low: 12, high: 18, tool: mortar}
    - {name: {ru: Томление, en: Simmering}, low: 20, high: 26, tool: pot}
amulet:
  name: {ru: Амулет, en: Amulet}
  makes: amulet
  craft: artifice
  stock: [metal, 1]
  materials: {crystal: 1}
  quality: 4
  stages:
    - {name: {ru: Огранка, en: Cutting}, low: 17, high: 21, tool: chisel}
    - {name: {ru: Оправа, en: Setting}, low: 12, high: 16, tool: hammer}
    - {name: {ru: Настройка, en: Attuning}, low: 27, high: 30, tool: lens}
bow:
  name: {ru: Лук, en: Bow}
  makes: bow
  craft: carpentry
  stock: [wood, 2]
  materials: {fibre: 1}
  quality: 4
  stages:
    - {name: {ru: Заготовка, en: Roughing out}, low: 18, high: 24, tool: saw}
    - {name: {ru: Выстругивание, en: Shaping}, low: 25, high: 30, tool: chisel}
stew:
  name: {ru: Похлёбка, en: Stew}
  makes: stew
  craft: cooking
  materials: {meat: 1, grain: 1, water: 2}
  count: 4
  flaw: count
  common: true
  stages:
    - {name: {ru: Нарезка, en: Chopping}, low: 8, high: 15, tool: cleaver}
    - {name: {ru: Варка, en: Boiling}, low: 22, high: 29, tool: pot}
jerkin:
  name: {ru: Кожаная куртка, en: Leather jerkin}
  makes: jerkin
  craft: sewing
  stock: [fabric, 3]
  points: 2
  flaw: armour
  stages:
    - {name: {ru: Раскрой, en: Cutting out}, low: 14, high: 19, tool: cleaver}
    - {name: {ru: Шов, en: Stitching}, low: 28, high: 34, tool: needle}
meat:
  name: {ru: Разделать тушу, en: Dress a carcass}
  makes: meat
  craft: butchery
  materials: {carcass: 1}
  count: 6
  flaw: count
  common: true
  stages:
    - {name: {ru: Свежевание, en: Skinning}, low: 13, high: 19, tool: cleaver}
    - {name: {ru: Обвалка, en: Boning}, low: 18, high: 25, tool: cleaver}
rope:
  name: {ru: Верёвка, en: Rope}
  makes: rope
  craft: other
  materials: {fibre: 4}
  stages:
    - {name: {ru: Чесание, en: Combing}, low: 10, high: 16, tool: cleaver}
    - {name: {ru: Свивание, en: Twisting}, low: 24, high: 30, tool: needle}

# Simple things take no roll.
roast:
  name: {ru: Жареная дичь, en: Roast game}
  makes: roast
  tools: [tinderbox]
  materials: {meat: 1}
  common: true
porridge:
  name: {ru: Каша, en: Porridge}
  makes: porridge
  tools: [pot]
  materials: {grain: 1, water: 1}
  count: 2
  common: true
bandage:
  name: {ru: Бинты, en: Bandages}
  makes: bandage
  materials: {cloth: 1}
  count: 3
  common: true
snare:
  name: {ru: Силки, en: Snare}
  makes: snare
  tools: [cleaver]
  materials: {fibre: 1}
  common: true
torch:
  name: {ru: Факелы, en: Torches}
  makes: torch
  materials: {vine_wood: 1, fibre: 1}
  count: 2
  common: true
