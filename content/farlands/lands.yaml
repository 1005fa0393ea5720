# The terrains of the world map, by symbol. The book has no overland travel, so all of this is ours.
# `speed` is cells a day at Speed 16. Rough ground halves it, as the book does in a fight.
# `plenty` is what a camp finds there. `ground` is the battle map of a fight, in per cent of each symbol.
".":
  name: {ru: Равнина, en: Plain}
  look: plain
  ground: {o: 2, T: 1}
  speed: 4
"r":
  name: {ru: Дорога, en: Road}
  look: road
  ground: {T: 5, o: 2, ",": 5}
  paved: true
  speed: 5
",":
  name: {ru: Степь, en: Steppe}
  look: steppe
  ground: {o: 2, ",": 10}
  rough: {ru: Высокая трава, en: Tall grass}
  speed: 4
"f":
  name: {ru: Лес, en: Forest}
  look: forest
  ground: {T: 16, ",": 12}
  speed: 2
  view: rough
  plenty: rich
"n":
  name: {ru: Холмы, en: Hills}
  look: hills
  ground: {o: 8, ",": 15}
  rough: {ru: Осыпь, en: Scree}
  speed: 2
  view: rough
"w":
  name: {ru: Болото, en: Swamp}
  look: swamp
  ground: {"~": 35, ",": 15, T: 3}
  rough: {ru: Топь, en: Mire}
  speed: 1
"^":
  name: {ru: Горы, en: Mountains}
  look: mountains
  ground: {"#": 12, o: 10, ",": 25}
  rough: {ru: Осыпь, en: Scree}
  speed: 1
  view: rough
"d":
  name: {ru: Пустыня, en: Desert}
  look: desert
  ground: {o: 2, ",": 30}
  rough: {ru: Бархан, en: Dune}
  speed: 2
  plenty: barren
"*":
  name: {ru: Снега, en: Snow}
  look: snow
  ground: {o: 3, ",": 35}
  rough: {ru: Сугроб, en: Snowdrift}
  speed: 2
"c":
  name: {ru: Пещеры, en: Caves}
  look: caves
  ground: {"#": 22, ",": 12}
  rough: {ru: Осыпь, en: Scree}
  speed: 1
  view: dark
  plenty: barren
"~":
  name: {ru: Глубокая вода, en: Deep water}
  look: lake
  ground: {"~": 100}
  speed: 2
  needs_boat: true
  water: true
"=":
  name: {ru: Брод или мост, en: Ford or bridge}
  look: bridge
  ground: {"~": 100}
  paved: true
  speed: 4
  water: true
"?":
  name: {ru: Неизведанное, en: Unexplored}
  look: unknown
  speed: 4
