# Creatures follow the same formulas as heroes, with no budget.
bandit:
  name: {ru: Разбойник, en: Bandit}
  emblem: venetian-mask
  parameters: {build: 2, agility: 1, vitality: 1, perception: 1}
  proficiencies: {medium: 2}
  items: [{key: sword, place: held}, {key: light_armour, place: worn}]
marauder:
  name: {ru: Мародёр, en: Marauder}
  emblem: axe
  level: 2
  parameters: {build: 1, agility: 1, vitality: 3, resolve: 1, intellect: 1, perception: 1}
  proficiencies: {short: 1, thrown: 1}
  items: [{key: club, place: held}, {key: knife, place: ready, count: 2}, {key: light_armour, place: worn}]
archer:
  name: {ru: Лучник, en: Archer}
  emblem: bow-arrow
  calling: scout
  parameters: {build: 1, agility: 1, vitality: 1, perception: 2}
  proficiencies: {bows: 1, short: 1}
  items: [{key: bow, place: held}, {key: arrows, place: ready}, {key: knife, place: ready}]
crossbowman:
  name: {ru: Арбалетчик, en: Crossbowman}
  emblem: crosshair
  parameters: {build: 1, agility: 1, vitality: 1, perception: 2}
  proficiencies: {crossbows: 2}
  items: [{key: crossbow, place: held}, {key: bolts, place: ready}, {key: light_armour, place: worn}]
wolf:
  name: {ru: Волк, en: Wolf}
  emblem: dog
  facts: [fire_shy]
  calling: scout
  night_vision: true
  parameters: {build: 1, agility: 2, vitality: 1, perception: 2}
  proficiencies: {unarmed: 1}
  skills: {athletics: 1, stealth: 2}
  items: [{key: fangs, place: held}]
goblin:
  name: {ru: Гоблин, en: Goblin}
  emblem: angry
  facts: [night_hunter]
  calling: scout
  size: small
  night_vision: true
  parameters: {agility: 2, perception: 1}
  proficiencies: {short: 1}
  items: [{key: knife, place: held}, {key: knife, place: held, off_hand: true}]
chieftain:
  name: {ru: Атаман, en: Chieftain}
  emblem: crown
  level: 3
  parameters: {build: 3, agility: 2, vitality: 2, resolve: 2, intellect: 1, perception: 2}
  proficiencies: {medium: 3}
  skills: {athletics: 2, armour: 2}
  cards: [mighty_blow, battle_cry]
  items:
    - {key: axe, place: held}
    - {key: heavy_shield, place: held, off_hand: true}
    - {key: medium_armour, place: worn}
    - {key: healing_potion, place: ready}
warlock:
  name: {ru: Колдун, en: Warlock}
  emblem: eye
  calling: caster
  level: 2
  parameters: {agility: 1, vitality: 1, resolve: 2, intellect: 2, perception: 1}
  skills: {magic: 2}
  cards: [fire_arrow, dread, snare, fireball]
  items: [{key: knife, place: held}]
ogre:
  name: {ru: Огр, en: Ogre}
  emblem: hand-fist
  facts: [thick_fat, small_brain]
  level: 3
  size: large
  natural_armour: 1
  parameters: {build: 4, vitality: 3}
  proficiencies: {long: 1, unarmed: 2}
  skills: {athletics: 2}
  items: [{key: greataxe, place: held}]
wraith:
  name: {ru: Призрак, en: Wraith}
  emblem: ghost
  facts: [silver_bane, grave_cold, bloodless]
  level: 2
  night_vision: true
  parameters: {agility: 1, resolve: 2, intellect: 1, perception: 1}
  skills: {magic: 1}
  statuses: [{key: incorporeal}]
  cards: [dread]
pikeman:
  name: {ru: Пикинёр, en: Pikeman}
  emblem: flag
  parameters: {build: 2, agility: 1, vitality: 1, perception: 1}
  proficiencies: {long: 2}
  skills: {armour: 2}
  items: [{key: pike, place: held}, {key: medium_armour, place: worn}]
musketeer:
  name: {ru: Стрелец, en: Musketeer}
  emblem: flame
  level: 2
  parameters: {build: 1, agility: 1, vitality: 1, perception: 2}
  proficiencies: {crossbows: 2, medium: 1}
  items: [{key: musket, place: held}, {key: bullets, place: ready}]
hedge_witch:
  name: {ru: Знахарка, en: Hedge witch}
  emblem: leaf
  calling: caster
  parameters: {agility: 1, vitality: 1, resolve: 3, intellect: 2, perception: 1}
  skills: {magic: 2, medicine: 2}
  cards: [living_water, frost_ray, bark_skin]
  items: [{key: club, place: held}]
spider:
  name: {ru: Лесной паук, en: Forest spider}
  emblem: bug
  facts: [flammable, own_venom]
  calling: scout
  level: 2
  night_vision: true
  natural_armour: 1
  parameters: {build: 2, agility: 1, intellect: 2, perception: 2}
  proficiencies: {unarmed: 2}
  skills: {stealth: 3}
  cards: [web]
  items: [{key: fangs, place: held, coating: venom}]
