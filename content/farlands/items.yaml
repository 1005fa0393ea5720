# The book lists no gear, so every number here is ours. A weapon without `dice` rolls 1 + Build of them.
knife: {name: {ru: Нож, en: Knife}, weight: 0.5, weapon: {proficiency: short, length: 1, faces: 4, throwable: true}}
parrying_dagger: {name: {ru: Дага, en: Parrying dagger}, weight: 1, weapon: {proficiency: short, length: 1, faces: 4, parry: 1}}
club: {name: {ru: Дубинка, en: Club}, weight: 1, weapon: {proficiency: short, length: 1, faces: 4}}
sword: {name: {ru: Меч, en: Sword}, weight: 2, weapon: {proficiency: medium, length: 2, faces: 8}}
rune_sword: {name: {ru: Рунный меч, en: Rune sword}, weight: 2, weapon: {proficiency: medium, length: 2, faces: 8, magic: true}}
axe: {name: {ru: Топор, en: Axe}, weight: 2, weapon: {proficiency: medium, length: 2, faces: 8, throwable: true}}
spear: {name: {ru: Копьё, en: Spear}, weight: 2, weapon: {proficiency: medium, length: 2, faces: 8, throwable: true}}
war_pick: {name: {ru: Клевец, en: War pick}, weight: 3, weapon: {proficiency: medium, length: 2, faces: 8, pierce: 1}}
greatsword: {name: {ru: Двуручный меч, en: Greatsword}, weight: 4, weapon: {proficiency: long, length: 3, faces: 12, two_handed: true}}
greataxe: {name: {ru: Секира, en: Greataxe}, weight: 5, sheathes: false, weapon: {proficiency: long, length: 3, faces: 12, two_handed: true}}
pike: {name: {ru: Пика, en: Pike}, weight: 4, sheathes: false, bulky: true, weapon: {proficiency: long, length: 3, faces: 12, two_handed: true}}
bow: {name: {ru: Лук, en: Bow}, weight: 1, weapon: {proficiency: bows, length: 2, faces: 8, two_handed: true, shoots: arrow, metres: 60}}
longbow: {name: {ru: Длинный лук, en: Longbow}, weight: 2, weapon: {proficiency: bows, length: 3, faces: 12, two_handed: true, shoots: arrow, metres: 100}}
crossbow:
  name: {ru: Арбалет, en: Crossbow}
  weight: 4
  weapon: {proficiency: crossbows, length: 2, dice: 3, faces: 8, pierce: 1, two_handed: true, shoots: bolt, metres: 60, magazine: 1}
repeating_crossbow:
  name: {ru: Магазинный арбалет, en: Repeating crossbow}
  weight: 5
  weapon: {proficiency: crossbows, length: 2, dice: 2, faces: 8, two_handed: true, shoots: bolt, metres: 30, magazine: 5, reload_actions: 3}
pistol:
  name: {ru: Пистоль, en: Pistol}
  weight: 2
  weapon: {proficiency: crossbows, length: 2, dice: 3, faces: 8, pierce: 1, shoots: bullet, metres: 20, magazine: 1}
musket:
  name: {ru: Мушкет со штыком, en: Musket with bayonet}
  weight: 6
  weapon: {proficiency: crossbows, length: 3, dice: 4, faces: 8, pierce: 2, two_handed: true, shoots: bullet, metres: 60, magazine: 1, reload_actions: 2, adapted: true}
fangs: {name: {ru: Клыки, en: Fangs}, weapon: {proficiency: unarmed, length: 1, faces: 4, natural: true}}
arrows: {name: {ru: Стрелы, en: Arrows}, count: 20, weight: 0.05, ammunition: {kind: arrow}}
bodkins: {name: {ru: Бронебойные стрелы, en: Bodkin arrows}, count: 10, weight: 0.05, ammunition: {kind: arrow, pierce: 1}}
bolts: {name: {ru: Болты, en: Bolts}, count: 20, weight: 0.05, ammunition: {kind: bolt}}
bullets: {name: {ru: Пули, en: Bullets}, count: 20, weight: 0.05, ammunition: {kind: bullet}}
light_armour: {name: {ru: Кожаный доспех, en: Leather armour}, weight: 5, armour: {absorption: 1, penalty: 1}}
medium_armour: {name: {ru: Кольчуга, en: Mail}, weight: 10, armour: {absorption: 2, penalty: 2}}
heavy_armour: {name: {ru: Латы, en: Plate}, weight: 18, armour: {absorption: 3, penalty: 4}}
light_shield: {name: {ru: Лёгкий щит, en: Light shield}, weight: 3, shield: {absorption: 2, covers: [torso]}}
heavy_shield: {name: {ru: Тяжёлый щит, en: Heavy shield}, weight: 6, shield: {absorption: 3, covers: [torso, arm]}}
healing_potion: {name: {ru: Зелье лечения, en: Healing potion}, weight: 0.5, potion: {health: 2}}
mana_potion: {name: {ru: Зелье маны, en: Mana potion}, weight: 0.5, potion: {mana: 1}}
antidote: {name: {ru: Антидот, en: Antidote}, weight: 0.5, potion: {antidote: true}}
first_aid_kit: {name: {ru: Набор первой помощи, en: First aid kit}, count: 5, weight: 0.2, first_aid: true}
fire_scroll: {name: {ru: Свиток огненного шара, en: Scroll of fireball}, weight: 0.1, scroll: fireball}
mending_scroll: {name: {ru: Свиток исцеления, en: Scroll of mending}, weight: 0.1, scroll: mending}
torch: {name: {ru: Факел, en: Torch}, weight: 0.5, light: true}
lamp: {name: {ru: Лампа, en: Lamp}, weight: 1, light: true}
rope: {name: {ru: Верёвка, en: Rope}, weight: 2}
rations: {name: {ru: Паёк, en: Rations}, weight: 1}
bedroll: {name: {ru: Спальный мешок, en: Bedroll}, weight: 3}
tent: {name: {ru: Палатка, en: Tent}, weight: 8, bulky: true}
pack_frame: {name: {ru: Поняга, en: Pack frame}, weight: 2, harness: true}
