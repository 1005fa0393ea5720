# The book has no strengths and weaknesses, so these are Kostyor's.
flammable:
  name: {ru: Боится огня, en: Dreads fire}
  by: [fire]
  extra: 3
fire_shy:
  name: {ru: Шарахается от огня, en: Shies from flame}
  by: [fire]
  status: frightened
silver_bane:
  name: {ru: Не выносит серебра, en: Cannot bear silver}
  by: [silver, holy]
  damage: double
grave_cold:
  name: {ru: Могильный холод, en: Cold as the grave}
  by: [cold]
  damage: none
bloodless:
  name: {ru: Без крови и плоти, en: No flesh or blood}
  immune: [bleeding, internal_bleeding, poisoned, diseased]
thick_fat:
  name: {ru: Толстый слой сала, en: Thick with fat}
  by: [short, unarmed]
  damage: half
small_brain:
  name: {ru: Слабая голова, en: Weak in the head}
  parts: [head]
  status: dazed
night_hunter:
  name: {ru: Ночной охотник, en: Hunts by night}
  light: dark
  modifiers: [{of: [attack], add: 2}]
own_venom:
  name: {ru: Привычен к яду, en: Used to venom}
  immune: [poisoned]
