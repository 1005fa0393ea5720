# The book lists no gear, so every number here is ours. A weapon without `dice` rolls 1 + Build of them.
knife: {name: {ru: Нож, en: Knife}, weight: 0.5, weapon: {proficiency: short, length: 1, faces: 4, throwable: true}, materials: {metal: 1}}
parrying_dagger: {name: {ru: Дага, en: Parrying dagger}, weight: 1, weapon: {proficiency: short, length: 1, faces: 4, parry: 1}, materials: {metal: 2}}
club: {name: {ru: Дубинка, en: Club}, weight: 1, weapon: {proficiency: short, length: 1, faces: 4}, materials: {wood: 2}}
sword: {name: {ru: Меч, en: Sword}, weight: 2, weapon: {proficiency: medium, length: 2, faces: 8}, materials: {metal: 3, leather: 1}}
rune_sword: {name: {ru: Рунный меч, en: Rune sword}, elements: [silver], weight: 2, weapon: {proficiency: medium, length: 2, faces: 8, magic: true}, materials: {metal: 2, star_metal: 1, leather: 1}}
axe: {name: {ru: Топор, en: Axe}, weight: 2, weapon: {proficiency: medium, length: 2, faces: 8, throwable: true}, materials: {metal: 2, wood: 1}}
spear: {name: {ru: Копьё, en: Spear}, weight: 2, weapon: {proficiency: medium, length: 2, faces: 8, throwable: true}, materials: {wood: 2, metal: 1}}
war_pick: {name: {ru: Клевец, en: War pick}, weight: 3, weapon: {proficiency: medium, length: 2, faces: 8, pierce: 1}, materials: {metal: 3, wood: 1}}
greatsword: {name: {ru: Двуручный меч, en: Greatsword}, weight: 4, weapon: {proficiency: long, length: 3, faces: 12, two_handed: true}, materials: {metal: 5, leather: 1}}
greataxe: {name: {ru: Секира, en: Greataxe}, weight: 5, sheathes: false, weapon: {proficiency: long, length: 3, faces: 12, two_handed: true}, materials: {metal: 4, wood: 2}}
pike: {name: {ru: Пика, en: Pike}, weight: 4, sheathes: false, bulky: true, weapon: {proficiency: long, length: 3, faces: 12, two_handed: true}, materials: {wood: 4, metal: 1}}
bow: {name: {ru: Лук, en: Bow}, weight: 1, weapon: {proficiency: bows, length: 2, faces: 8, two_handed: true, shoots: arrow, metres: 60}, materials: {wood: 2}}
longbow: {name: {ru: Длинный лук, en: Longbow}, weight: 2, sheathes: false, weapon: {proficiency: bows, length: 3, faces: 12, two_handed: true, shoots: arrow, metres: 100}, materials: {wood: 4}}
crossbow:
  materials: {wood: 3, metal: 2}
  name: {ru: Арбалет, en: Crossbow}
  weight: 4
  sheathes: false
  weapon: {proficiency: crossbows, length: 2, dice: 3, faces: 8, pierce: 1, two_handed: true, shoots: bolt, metres: 60, magazine: 1}
repeating_crossbow:
  materials: {wood: 4, metal: 2}
  name: {ru: Магазинный арбалет, en: Repeating crossbow}
  weight: 5
  sheathes: false
  weapon: {proficiency: crossbows, length: 2, dice: 2, faces: 8, two_handed: true, shoots: bolt, metres: 30, magazine: 5, reload_actions: 3}
pistol:
  materials: {metal: 2, wood: 1}
  name: {ru: Пистоль, en: Pistol}
  weight: 2
  weapon: {proficiency: crossbows, length: 2, dice: 3, faces: 8, pierce: 1, shoots: bullet, metres: 20, magazine: 1}
musket:
  materials: {metal: 4, wood: 2}
  name: {ru: Мушкет со штыком, en: Musket with bayonet}
  weight: 6
  sheathes: false
  weapon: {proficiency: crossbows, length: 3, dice: 4, faces: 8, pierce: 2, two_handed: true, shoots: bullet, metres: 60, magazine: 1, reload_actions: 2, adapted: true}
fangs: {name: {ru: Клыки, en: Fangs}, weapon: {proficiency: unarmed, length: 1, faces: 4, natural: true}}
arrows: {name: {ru: Стрелы, en: Arrows}, count: 20, weight: 0.05, ammunition: {kind: arrow}}
bodkins: {name: {ru: Бронебойные стрелы, en: Bodkin arrows}, count: 10, weight: 0.05, ammunition: {kind: arrow, pierce: 1}}
bolts: {name: {ru: Болты, en: Bolts}, count: 20, weight: 0.05, ammunition: {kind: bolt}}
bullets: {name: {ru: Пули, en: Bullets}, count: 20, weight: 0.05, ammunition: {kind: bullet}}
light_armour: {name: {ru: Кожаный доспех, en: Leather armour}, weight: 5, armour: {absorption: 1, penalty: 1}, materials: {leather: 4, cloth: 1}}
medium_armour: {name: {ru: Кольчуга, en: Mail}, weight: 10, armour: {absorption: 2, penalty: 2}, materials: {metal: 5, cloth: 1}}
heavy_armour: {name: {ru: Латы, en: Plate}, weight: 18, armour: {absorption: 3, penalty: 4}, materials: {metal: 10, leather: 2}}
light_shield: {name: {ru: Лёгкий щит, en: Light shield}, weight: 3, shield: {absorption: 2, covers: [torso]}, materials: {wood: 3, leather: 1}}
heavy_shield: {name: {ru: Тяжёлый щит, en: Heavy shield}, weight: 6, shield: {absorption: 3, covers: [torso, arm, groin]}, materials: {wood: 4, metal: 2}}
healing_potion: {name: {ru: Зелье лечения, en: Healing potion}, weight: 0.5, potion: {health: 2}}
mana_potion: {name: {ru: Зелье маны, en: Mana potion}, weight: 0.5, potion: {mana: 1}}
antidote: {name: {ru: Антидот, en: Antidote}, weight: 0.5, potion: {antidote: true}}
grenade: {name: {ru: Граната, en: Grenade}, weight: 1, burst: blast}
first_aid_kit: {name: {ru: Набор первой помощи, en: First aid kit}, count: 5, weight: 0.2, first_aid: true}
fire_scroll: {name: {ru: Свиток огненного шара, en: Scroll of fireball}, weight: 0.1, scroll: fireball}
mending_scroll: {name: {ru: Свиток исцеления, en: Scroll of mending}, weight: 0.1, scroll: mending}
torch: {name: {ru: Факел, en: Torch}, weight: 0.5, light: true, burns: 60}
lamp: {name: {ru: Лампа, en: Lamp}, weight: 1, light: true, burns: 360, fuel: lamp_oil}
rope: {name: {ru: Верёвка, en: Rope}, weight: 2}
rations: {name: {ru: Паёк, en: Rations}, weight: 1, food: {}}
bedroll: {name: {ru: Спальный мешок, en: Bedroll}, weight: 3, sleeps: 1, trade: tailor, materials: {cloth: 3}}
tent: {name: {ru: Палатка, en: Tent}, weight: 8, bulky: true, sleeps: 2, trade: tailor, materials: {cloth: 6, wood: 2}}
pack_frame: {name: {ru: Поняга, en: Pack frame}, weight: 2, harness: true}
lamp_oil: {name: {ru: Масло для лампы, en: Lamp oil}, weight: 0.5}
cloak: {name: {ru: Плащ, en: Cloak}, weight: 1, attire: {"on": back, stealth: 1}, trade: tailor, materials: {cloth: 3}}
boots: {name: {ru: Походные сапоги, en: Marching boots}, weight: 1, attire: {"on": feet, speed: 1}, trade: cobbler, materials: {leather: 2}}

# Food. What spoils `keeps` for so many minutes.
water: {name: {ru: Вода на день, en: A day's water}, weight: 1, food: {feeds: false, waters: true}}
meat: {name: {ru: Дичь, en: Game}, weight: 1, keeps: 4320}
stew: {name: {ru: Похлёбка, en: Stew}, weight: 0.5, keeps: 2880, food: {waters: true, rest: 2}}
porridge: {name: {ru: Каша, en: Porridge}, weight: 0.5, keeps: 2880, food: {rest: 2}}
roast: {name: {ru: Жаркое, en: Roast}, weight: 0.5, keeps: 2880, food: {rest: 4}}
feast: {name: {ru: Дичь с травами, en: Game with herbs}, weight: 0.5, keeps: 2880, food: {waters: true, rest: 6}}

# Tools and materials
smith_tools: {name: {ru: Инструменты кузнеца, en: Smith's tools}, weight: 3, tool: true, trade: weaponsmith, materials: {metal: 3}}
sewing_kit: {name: {ru: Швейный набор, en: Sewing kit}, weight: 0.5, tool: true, trade: weaponsmith, materials: {metal: 1}}
cobbler_tools: {name: {ru: Инструменты сапожника, en: Cobbler's tools}, weight: 1, tool: true, trade: weaponsmith, materials: {metal: 1}}
cook_pot: {name: {ru: Котелок, en: Cooking pot}, weight: 1, tool: true, trade: weaponsmith, materials: {metal: 2}}
snares: {name: {ru: Силки, en: Snares}, weight: 0.5, tool: true, trade: tailor, materials: {cloth: 1}}
field_workshop: {name: {ru: Полевая мастерская, en: Field workshop}, weight: 15, bulky: true}
wood: {name: {ru: Дерево, en: Wood}, weight: 0.5}
leather: {name: {ru: Кожа, en: Leather}, weight: 0.5}
cloth: {name: {ru: Ткань, en: Cloth}, weight: 0.5}
metal: {name: {ru: Металл, en: Metal}, weight: 0.5}
star_metal: {name: {ru: Звёздное железо, en: Star iron}, weight: 0.5}
scrap: {name: {ru: Лом на переплавку, en: Scrap for smelting}, weight: 0.5}
tusks: {name: {ru: Клыки и когти, en: Fangs and claws}, weight: 0.2}
blueprint: {name: {ru: Чертёж, en: Blueprint}, weight: 0.1}
wreck: {name: {ru: Обломки, en: Wreck}, weight: 1}

# Herbs, and what is prepared from them
herbalist_kit:
  name: {ru: Набор травника, en: Herbalist's kit}
  weight: 2
  tool: true
  trade: tailor
  materials: {cloth: 1}
  portions: {smoke: 3, oil: 3, decoction: 3, tincture: 3, ointment: 3}
healing_herb: {name: {ru: Лечебные травы, en: Healing herbs}, weight: 0.1}
poison_herb: {name: {ru: Ядовитые травы, en: Poisonous herbs}, weight: 0.1}
smoke: {name: {ru: Травы для окуривания, en: Smudging herbs}, weight: 0.1, keeps: 20160, remedy: {form: smoke, health: 1d4, cures: [frightened]}}
decoction: {name: {ru: Целебный отвар, en: Healing decoction}, weight: 0.5, keeps: 4320, food: {waters: true}, remedy: {form: decoction, health: 1d6, cures: [nauseated]}}
ointment: {name: {ru: Заживляющая мазь, en: Mending ointment}, weight: 0.2, keeps: 525600, remedy: {form: ointment, health: 2d4, cures: [leg_wound, torso_wound]}}
oil: {name: {ru: Целебное масло, en: Healing oil}, weight: 0.2, keeps: 129600, remedy: {form: oil, health: 2d6, cures: [poisoned, diseased]}}
tincture: {name: {ru: Крепкая настойка, en: Strong tincture}, weight: 0.5, keeps: 259200, remedy: {form: tincture, health: 3d6, mana: 1d6, cures: [fatigued]}}
bane: {name: {ru: Ядовитый отвар, en: Poisonous decoction}, weight: 0.5, keeps: 4320, remedy: {form: decoction, hazard: slow_poison}}
venom_oil: {name: {ru: Ядовитое масло, en: Venom oil}, weight: 0.2, keeps: 129600, remedy: {form: oil, hazard: venom}}
strange_brew: {name: {ru: Странное варево, en: Strange brew}, weight: 0.5, keeps: 4320, remedy: {form: decoction, mana: 1d4, hazard: sickness}}
