# What a new character starts as, and a creature that the bestiary lacks.
hero:
  stage: draft
  parameters: {build: 2, agility: 2, vitality: 2, resolve: 1, intellect: 1, perception: 2}
  proficiencies: {medium: 3}
  skills: {athletics: 2, armour: 1, survival: 1}
  items:
    - {key: sword, place: held}
    - {key: light_armour, place: worn}
    - {key: knife, place: ready}
    - {key: torch}
    - {key: rations}
    - {key: water}
    - {key: bedroll}
  starting_gear: [sword, light_armour, knife, torch, rations, water, bedroll]
creature:
  parameters: {build: 1, agility: 1, vitality: 1, resolve: 1, intellect: 1, perception: 1}
  proficiencies: {short: 1, unarmed: 1}
  items: [{key: club, place: held}]
