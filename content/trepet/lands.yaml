# The terrains of the world map, by symbol. `speed` is cells a day; `drift` is points for each cell entered.
# "?" stands for a cell that the party has not seen, which a preview takes for a plain.
".":
  name: {ru: Равнина, en: Plain}
  look: plain
  speed: 4
  drift: &plain {stress: 2, fatigue: 4, hunger: 2, thirst: 3, joy: -1, will: -1, hygiene: 1}
",":
  name: {ru: Степь, en: Steppe}
  look: steppe
  speed: 3
  drift: *plain
"j":
  name: {ru: Джунгли, en: Jungle}
  look: jungle
  speed: 1
  drift: &jungle {stress: 4, fatigue: 6, hunger: 3, thirst: 4, joy: -2, will: -2, hygiene: 2}
  view: rough
"w":
  name: {ru: Болото, en: Swamp}
  look: swamp
  speed: 1
  drift: *jungle
"~":
  name: {ru: Водоём, en: Water}
  look: lake
  speed: 3
  drift: *plain
  needs_boat: true
  water: true
"=":
  name: {ru: Мост, en: Bridge}
  look: bridge
  speed: 3
  drift: *plain
  water: true
"n":
  name: {ru: Холмы, en: Hills}
  look: hills
  speed: 2
  drift: &hills {stress: 3, fatigue: 5, hunger: 2, thirst: 3, joy: -1, will: -1, hygiene: 1}
  view: rough
"^":
  name: {ru: Горы, en: Mountains}
  look: mountains
  speed: 1
  drift: &mountains {stress: 3, fatigue: 5, hunger: 3, thirst: 4, joy: -2, will: -2, hygiene: 2}
  view: rough
"v":
  name: {ru: Вулкан, en: Volcano}
  look: volcano
  speed: 1
  drift: *mountains
  view: rough
"d":
  name: {ru: Пустыня, en: Desert}
  look: desert
  speed: 1
  drift: *jungle
"t":
  name: {ru: Мёртвый лес, en: Dead forest}
  look: dead_forest
  speed: 2
  drift: *plain
  view: rough
"s":
  name: {ru: Суккулентный лес, en: Succulent forest}
  look: succulents
  speed: 3
  drift: *plain
  view: rough
"m":
  name: {ru: Грибной лес, en: Mushroom forest}
  look: mushrooms
  speed: 3
  drift: *plain
  view: rough
"c":
  name: {ru: Пещеры, en: Caves}
  look: caves
  speed: 1
  drift: *jungle
  view: dark
"*":
  name: {ru: Снега, en: Snow}
  look: snow
  speed: 2
  drift: *hills
"g":
  name: {ru: Ледник, en: Glacier}
  look: glacier
  speed: 1
  drift: *jungle
"?":
  name: {ru: Неизведанное, en: Unexplored}
  look: unknown
  speed: 4
  drift: *plain
