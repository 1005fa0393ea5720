bran:
  name: {ru: Бран, en: Bran}
  calling: fighter
  parameters: {build: 2, agility: 2, vitality: 2, resolve: 1, intellect: 1, perception: 2}
  proficiencies: {medium: 3}
  skills: {athletics: 2, armour: 2}
  cards: [mighty_blow]
  items:
    - {key: sword, place: held}
    - {key: light_shield, place: held, off_hand: true}
    - {key: medium_armour, place: worn}
    - {key: knife, place: ready}
    - {key: healing_potion, place: ready}
    - {key: torch}
    - {key: rations, count: 2}
    - {key: water}
    - {key: bedroll}
    - {key: smith_tools}
    - {key: metal, count: 3}
vesna:
  name: {ru: Весна, en: Vesna}
  calling: caster
  parameters: {build: 2, agility: 2, vitality: 1, resolve: 1, intellect: 2, perception: 2}
  proficiencies: {bows: 2}
  skills: {magic: 2, medicine: 1, survival: 1, acrobatics: 1, armour: 1}
  cards: [fire_arrow, mending]
  items:
    - {key: bow, place: held}
    - {key: arrows, place: ready}
    - {key: light_armour, place: worn}
    - {key: knife, place: ready}
    - {key: first_aid_kit, place: ready}
    - {key: rope}
    - {key: rations, count: 2}
    - {key: water}
    - {key: bedroll}
    - {key: cook_pot}
    - {key: snares}
    - {key: herbalist_kit}
    - {key: healing_herb, count: 3}
lada:
  name: {ru: Лада, en: Lada}
  calling: scout
  parameters: {build: 1, agility: 3, vitality: 1, resolve: 1, intellect: 1, perception: 3}
  proficiencies: {bows: 2}
  skills: {stealth: 2, survival: 2, acrobatics: 1, armour: 1, cook: 1, tailor: 1}
  cards: [keen_eye]
  items:
    - {key: bow, place: held}
    - {key: arrows, place: ready}
    - {key: light_armour, place: worn}
    - {key: cloak, place: worn}
    - {key: knife, place: ready}
    - {key: rations, count: 2}
    - {key: water}
    - {key: bedroll}
    - {key: snares}
    - {key: sewing_kit}
yarosh:
  name: {ru: Ярош, en: Yarosh}
  calling: caster
  parameters: {build: 1, agility: 1, vitality: 2, resolve: 2, intellect: 3, perception: 1}
  proficiencies: {short: 2}
  skills: {magic: 2, meditation: 2, persuasion: 1, armour: 1}
  cards: [frost_ray, flash]
  items:
    - {key: club, place: held}
    - {key: light_armour, place: worn}
    - {key: mana_potion, place: ready}
    - {key: mending_scroll, place: ready}
    - {key: lamp}
    - {key: rations, count: 2}
    - {key: water}
    - {key: bedroll}
