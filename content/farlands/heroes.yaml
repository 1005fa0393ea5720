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
