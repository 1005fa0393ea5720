# The book gives no creature's numbers, so these are Kostyor's. Unless listed, the dice are all but Magic.
bandit:
  name: {ru: Разбойник, en: Bandit}
  emblem: venetian-mask
  items: [{key: sword, place: held}]
thug:
  name: {ru: Громила, en: Thug}
  emblem: hand-fist
  dice: [attack, defence, physical]
  items: [{key: club, place: held}]
archer:
  name: {ru: Лучник, en: Archer}
  emblem: bow-arrow
  dice: [attack, defence, physical, mental]
  items: [{key: bow, place: held}, {key: arrows, place: ready}, {key: knife, place: ready}]
chief:
  name: {ru: Атаман, en: Chief}
  emblem: crown
  lucky: {attack: [1, 2, 3, 4], social: [1, 2, 3, 4]}
  items:
    - {key: axe, place: held}
    - {key: buckler, place: held, arm: left_arm}
    - {key: mail, place: worn}
    - {key: helmet, place: worn}
shaman:
  name: {ru: Шаман, en: Shaman}
  emblem: moon
  dice: [attack, defence, physical, mental, social, magic]
  mana: 10
  most_mana: 10
  items: [{key: knife, place: held}, {key: amulet, place: worn}]
wolf:
  name: {ru: Волк, en: Wolf}
  emblem: dog
  facts: [fire_shy, night_hunter]
  body: beast
  dice: [attack, physical, physical, mental]
  base_mp: 7
  items: [{key: fangs, place: worn}]
troll:
  name: {ru: Тролль, en: Troll}
  emblem: mountain
  facts: [flammable, sun_shy, immovable]
  dice: [attack, attack, defence, physical, physical]
  base_mp: 4
  regeneration: 20
  toughness: {head: 5, torso: 10, right_arm: 6, left_arm: 6, right_leg: 6, left_leg: 6}
  traits:
    - {name: {ru: Мощь, en: Might}, modifiers: [{of: [damage], add: 2}]}
  items: [{key: club, place: held}, {key: hide, place: worn}]
deadman:
  name: {ru: Мертвяк, en: Deadman}
  emblem: skull
  facts: [dead_flesh, brittle_skull, silver_bane]
  dice: [attack, attack, physical]
  base_mp: 3
  regeneration: 0
  feels_pain: false
strangler:
  name: {ru: Хищная лоза, en: Strangler vine}
  emblem: sprout
  facts: [woody, pliant, flammable]
  body: vine
  dice: [attack, defence, physical, physical]
  base_mp: 1
  feels_pain: false
  items: [{key: thorns, place: held}]
cutthroat:
  name: {ru: Душегуб, en: Cutthroat}
  emblem: swords
  dice: [attack, physical, mental]
  lucky: {mental: [1, 2, 3, 4]}
  base_mp: 8
  items: [{key: stiletto, place: held}]
bodyguard:
  name: {ru: Телохранитель, en: Bodyguard}
  emblem: shield
  dice: [attack, defence, defence, physical, social]
  lucky: {attack: [1, 2], defence: [1, 2, 3, 4]}
  base_mp: 4
  items:
    - {key: club, place: held}
    - {key: buckler, place: held, arm: left_arm}
    - {key: jerkin, place: worn}
    - {key: helmet, place: worn}
    - {key: bandage, place: ready}
boar:
  name: {ru: Зольный вепрь, en: Ash boar}
  emblem: paw-print
  facts: [ash_crust, soft_belly]
  body: beast
  dice: [attack, defence, physical, physical]
  base_mp: 6
  toughness: {head: 3, torso: 5}
  items: [{key: tusks, place: worn}, {key: hide, place: worn}]
spitter:
  name: {ru: Плевун, en: Spitter}
  emblem: droplet
  facts: [venom_sac]
  body: beast
  dice: [attack, physical, social]
  base_mp: 4
  items: [{key: spittle, place: worn}]
wisp:
  name: {ru: Блуждающий огонь, en: Wisp}
  emblem: flame
  facts: [bodiless, silver_bane]
  dice: [attack, magic, magic, social]
  base_mp: 8
  mana: 12
  most_mana: 12
  feels_pain: false
