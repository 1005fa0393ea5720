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
  M5:
    name: &smithy {ru: Кузня Горана, en: "Goran's smithy"}
    description:
      ru: >-
        Стук молота слышен раньше, чем видны крыши. За каменной оградой жмутся друг к другу кузница, сарай и колодец.
        На воротах прибита доска с ценами, и каждая переправлена в большую сторону.
      en: >-
        You hear the hammer before you see the roofs. A forge, a shed and a well huddle behind a stone wall.
        A price board is nailed to the gate, and every figure on it has been raised.
    people: [goran, mirka]
    shop:
      name: {ru: Прилавок Мирки, en: "Mirka's counter"}
      goods: [rations, water, bandage, soap, torch, rope, knife, axe, spear, arrows, whetstone, hammer, iron, charcoal]
    map:
      title: *smithy
      map:
        - "############"
        - "#===#...#==#"
        - "#*==#...#==#"
        - "#===.......#"
        - "#####=..####"
        - "#....=.o...#"
        - "#,,..=.....#"
        - "#####==#####"
        - "T....=....T."
        - "..o..=......"
      cast: []
      entrances: [F9, G9, E9, F10]
  B10:
    name: {ru: Стойбище, en: The tribal camp}
    description:
      ru: Под шляпками грибов высотой с дом стоят шалаши. Пахнет дымом и сыростью. Дети замолкают, едва завидев вас.
      en: Huts stand under mushroom caps as tall as houses. It smells of smoke and damp. The children fall silent at the sight of you.
    people: [ulla]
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
  mirka:
    name: {ru: Мирка, en: Mirka}
    folk: settler
    about: {ru: Дочь Горана. Стоит за прилавком и знает все новости с дороги., en: "Goran's daughter. She keeps the counter, and knows all the news of the road."}
    reactions: {friendly: 1, provoking: -1}
    facts:
      - {id: a, kind: trait, text: {ru: Болтлива, en: Talkative}}
      - {id: b, kind: lever, text: {ru: Мечтает уйти с каким-нибудь отрядом, en: Dreams of leaving with some party}}
