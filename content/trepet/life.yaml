# The book names the crafts and what ОО buy. The points and prices are Kostyor's, and the GM can change them.
routines:
  sleep:
    name: {ru: Сон, en: Sleep}
    points: {fatigue: -20, stress: -10, joy: 5, will: 5}
    down_to: {fatigue: 3, stress: 3}
    up_to: {joy: 4, will: 4}
  meal: {name: {ru: Еда, en: A meal}, points: {hunger: -10}}
  loved: {name: {ru: Любимая еда, en: A favourite food}, points: {joy: 10}, up_to: {joy: 6}}
  hated: {name: {ru: Нелюбимая еда, en: A hated food}, points: {joy: -10}}
  drink: {name: {ru: Питьё, en: A drink}, points: {thirst: -10}}
  wash: {name: {ru: Мытьё, en: A wash}, points: {hygiene: -20}}
  calm: {name: {ru: Успокоение, en: Calming down}, points: {stress: -10}}
  irritant: {name: {ru: Раздражитель, en: An irritant}, points: {stress: 10}}
  battle: {name: {ru: Бой, en: A battle}, points: {stress: 5, fatigue: 5}, natural: true}
  victory: {name: {ru: Победа, en: A victory}, points: {will: 5}}
  ordeal: {name: {ru: Утомительное дело, en: A taxing task}, points: {stress: 3, fatigue: 3}, natural: true}
crafts:
  smithing: {ru: Кузнечное дело, en: Smithing}
  alchemy: {ru: Алхимия, en: Alchemy}
  herbalism: {ru: Травничество, en: Herbalism}
  artifice: {ru: Артефакторика, en: Artifice}
  carpentry: {ru: Столярное ремесло, en: Carpentry}
  cooking: {ru: Кулинария, en: Cooking}
  sewing: {ru: Шитьё, en: Sewing}
  butchery: {ru: Разделка, en: Butchery}
  other: {ru: Прочие производства, en: Other crafts}
# A craft's price is for each level of the new one.
prices:
  reroll: 1
  reroll_all: 2
  identify: 2
  check: 3
  stage: 3
  find: 3
  knowledge: 3
  recipe: 5
  relations: 5
  craft: 5
  trait: 15
  untrait: 15
