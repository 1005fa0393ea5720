# The book names no classes. Points come with each level, and twice over with the first.
fighter:
  name: {ru: Боец, en: Fighter}
  proficiency_points: 2
  skill_points: 2
  ranks: {build: 2, agility: 2, vitality: 2, resolve: 1, intellect: 1, perception: 2, medium: 3, athletics: 2, armour: 1, weaponsmith: 1}
  cards: [mighty_blow]
  kit: [sword, light_shield, light_armour, knife, torch, bedroll, rations, water, smith_tools, metal]
scout:
  name: {ru: Разведчик, en: Scout}
  emblem: compass
  proficiency_points: 1
  skill_points: 4
  ranks: {build: 1, agility: 2, vitality: 1, resolve: 1, intellect: 1, perception: 3, bows: 2, stealth: 2, survival: 2, acrobatics: 1, armour: 1, medicine: 1, cook: 1}
  cards: [keen_eye]
  kit: [bow, arrows, light_armour, knife, cloak, bedroll, rations, water, snares, cook_pot, first_aid_kit]
caster:
  name: {ru: Заклинатель, en: Caster}
  proficiency_points: 1
  skill_points: 3
  ranks: {build: 1, agility: 1, vitality: 1, resolve: 2, intellect: 3, perception: 1, short: 2, magic: 2, meditation: 2, medicine: 1, armour: 1}
  cards: [fire_arrow, mending]
  kit: [knife, torch, bedroll, rations, water, herbalist_kit, healing_herb, first_aid_kit]
