# The terrains of the world map, by symbol. `speed` is cells a day; `drift` is points for each cell entered.
# `ground` is ours: the battle map of a fight there, in per cent of each symbol.
# "?" stands for a cell that the party has not seen, which a preview takes for a plain.
".":
  name: {ru: Равнина, en: Plain}
  look: plain
  ground: {o: 2, T: 1}
  speed: 4
  drift: &plain {stress: 2, fatigue: 4, hunger: 2, thirst: 3, joy: -1, will: -1, hygiene: 1}
",":
  name: {ru: Степь, en: Steppe}
  look: steppe
  ground: {o: 2, ",": 10}
  rough: {ru: Высокая трава, en: Tall grass}
  speed: 3
  drift: *plain
"j":
  name: {ru: Джунгли, en: Jungle}
  look: jungle
  ground: {T: 18, ",": 35}
  rough: {ru: Заросли, en: Undergrowth}
  speed: 1
  drift: &jungle {stress: 4, fatigue: 6, hunger: 3, thirst: 4, joy: -2, will: -2, hygiene: 2}
  view: rough
"w":
  name: {ru: Болото, en: Swamp}
  look: swamp
  ground: {"~": 35, ",": 15, T: 3}
  rough: {ru: Топь, en: Mire}
  speed: 1
  drift: *jungle
"~":
  name: {ru: Водоём, en: Water}
  look: lake
  ground: {"~": 100}
  speed: 3
  drift: *plain
  needs_boat: true
  water: true
"=":
  name: {ru: Мост, en: Bridge}
  look: bridge
  ground: {"~": 100}
  paved: true
  speed: 3
  drift: *plain
  water: true
"n":
  name: {ru: Холмы, en: Hills}
  look: hills
  ground: {o: 8, ",": 15}
  rough: {ru: Осыпь, en: Scree}
  speed: 2
  drift: &hills {stress: 3, fatigue: 5, hunger: 2, thirst: 3, joy: -1, will: -1, hygiene: 1}
  view: rough
"^":
  name: {ru: Горы, en: Mountains}
  look: mountains
  ground: {"#": 12, o: 10, ",": 25}
  rough: {ru: Осыпь, en: Scree}
  speed: 1
  drift: &mountains {stress: 3, fatigue: 5, hunger: 3, thirst: 4, joy: -2, will: -2, hygiene: 2}
  view: rough
"v":
  name: {ru: Вулкан, en: Volcano}
  look: volcano
  ground: {"#": 8, o: 10, ",": 25}
  rough: {ru: Осыпь, en: Scree}
  speed: 1
  drift: *mountains
  view: rough
"d":
  name: {ru: Пустыня, en: Desert}
  look: desert
  ground: {o: 2, ",": 30}
  rough: {ru: Бархан, en: Dune}
  speed: 1
  drift: *jungle
"t":
  name: {ru: Мёртвый лес, en: Dead forest}
  look: dead_forest
  ground: {T: 14, ",": 15}
  speed: 2
  drift: *plain
  view: rough
"s":
  name: {ru: Суккулентный лес, en: Succulent forest}
  look: succulents
  ground: {T: 12, ",": 8}
  rough: {ru: Колючки, en: Thorns}
  speed: 3
  drift: *plain
  view: rough
"m":
  name: {ru: Грибной лес, en: Mushroom forest}
  look: mushrooms
  ground: {T: 14, ",": 8}
  rough: {ru: Грибница, en: Fungal mat}
  speed: 3
  drift: *plain
  view: rough
"c":
  name: {ru: Пещеры, en: Caves}
  look: caves
  ground: {"#": 22, ",": 12}
  rough: {ru: Осыпь, en: Scree}
  speed: 1
  drift: *jungle
  view: dark
"*":
  name: {ru: Снега, en: Snow}
  look: snow
  ground: {o: 3, ",": 35}
  rough: {ru: Сугроб, en: Snowdrift}
  speed: 2
  drift: *hills
"g":
  name: {ru: Ледник, en: Glacier}
  look: glacier
  ground: {"#": 6, ",": 30}
  rough: {ru: Торосы, en: Broken ice}
  speed: 1
  drift: *jungle
"?":
  name: {ru: Неизведанное, en: Unexplored}
  look: unknown
  speed: 4
  drift: *plain
