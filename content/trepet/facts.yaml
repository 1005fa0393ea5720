# The book names strengths and weaknesses but lists none, so these are Kostyor's.
flammable:
  name: {ru: Боится огня, en: Dreads fire}
  by: [fire]
  extra: 2
fire_shy:
  name: {ru: Шарахается от огня, en: Shies from flame}
  by: [fire]
  status: weakening
  rounds: 2
silver_bane:
  name: {ru: Не выносит серебра, en: Cannot bear silver}
  by: [silver]
  damage: double
dead_flesh:
  name: {ru: Мёртвая плоть, en: Dead flesh}
  by: [piercing]
  damage: half
brittle_skull:
  name: {ru: Хрупкий череп, en: Brittle skull}
  by: [blunt]
  parts: [head]
  damage: double
sun_shy:
  name: {ru: Костенеет на свету, en: Stiffens in the light}
  light: bright
  modifiers: [{of: [mp], add: -1}]
immovable:
  name: {ru: Не сбить с ног, en: Never loses its footing}
  immune: [knockdown]
woody:
  name: {ru: Древесные волокна, en: Woody fibre}
  by: [chopping]
  extra: 2
pliant:
  name: {ru: Гибкий стебель, en: Pliant stem}
  by: [blunt]
  damage: half
ash_crust:
  name: {ru: Зольная корка, en: Crust of ash}
  by: [slashing]
  parts: [torso]
  extra: -1
soft_belly:
  name: {ru: Мягкое брюхо, en: Soft belly}
  under: knockdown
  damage: double
venom_sac:
  name: {ru: Едкий зоб, en: Caustic crop}
  by: [piercing]
  parts: [head]
  status: erosion
  rounds: 2
bodiless:
  name: {ru: Почти без тела, en: Hardly a body}
  besides: [spell, silver]
  damage: half
night_hunter:
  name: {ru: Ночной охотник, en: Hunts by night}
  light: dark
  modifiers: [{of: [damage], add: 1}]
