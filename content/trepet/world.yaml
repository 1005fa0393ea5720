# The world map and the people of the starter adventure. The symbols are those of lands.yaml.
map:
  - "**^^^^vv^^nndddd"
  - "*g^^c^^^nn,,dddd"
  - "^^nnnn,,,,,,,ddd"
  - "nnttt,,,~,,..,dd"
  - "ntttt,..~....,,,"
  - "ttt,,...=.....ss"
  - "tt,,....~~...sss"
  - "t,,,,....~..ssss"
  - ",,,,,..n.~~wwsjj"
  - ",mm,,.nn..~wwjjj"
  - "mmm,,.n...~~wjjj"
  - "mmmt,,....~~~~jj"
party: E7
places:
  E7: {name: {ru: Старая застава, en: The old outpost}, visited: true}
  I6: {name: {ru: Костяной мост, en: Bone Bridge}}
  M5: {name: {ru: Кузня Горана, en: "Goran's smithy"}}
  B10: {name: {ru: Стойбище, en: The tribal camp}}
  E2: {name: {ru: Врата древних, en: Gate of the Ancients}, hidden: true}
people:
  ulla:
    name: {ru: Улла, en: Ulla}
    folk: native
    met: true
    about: {ru: Проводница из грибного леса. Обещала ждать в стойбище., en: A guide from the mushroom forest. She promised to wait at the camp.}
    stereotype: {ru: Лесные берут плату только вещами., en: Forest folk take payment only in kind.}
    reactions: {friendly: 1, formal: -1, provoking: -1}
    facts:
      - {id: a, kind: trait, text: {ru: Любопытна, en: Curious}}
      - {id: b, kind: trait, text: {ru: Не прощает вранья, en: Never forgives a lie}}
      - {id: c, kind: lever, text: {ru: "Ищет брата, ушедшего к Вратам", en: "Looks for her brother, who went to the Gate"}}
  goran:
    name: {ru: Горан, en: Goran}
    folk: settler
    met: true
    about: {ru: Кузнец за Костяным мостом. Пускает к горну за плату., en: The smith beyond Bone Bridge. He rents out his forge.}
    stereotype: {ru: Колонисты-ремесленники верят только бумаге., en: Settler craftsmen trust nothing but paper.}
    reactions: {formal: 1, pitiful: -1, flirty: -1}
    facts:
      - {id: a, kind: trait, text: {ru: Гордится работой, en: Proud of his work}}
      - {id: b, kind: trait, text: {ru: Скуп, en: Tight-fisted}}
      - {id: c, kind: lever, text: {ru: Всё отдаст за сплав древних, en: Would give anything for ancient alloy}}
