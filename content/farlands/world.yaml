# The world map and the people of the starter adventure, which are ours. The symbols are those of lands.yaml.
map:
  - "**^^^^n^^^^***"
  - "^^^nnnn~n^c^^^"
  - "nnnffff~ffnnn^"
  - "ffff..f~ffffnn"
  - "fff...~~..fwwf"
  - "ff..r.=...wwwf"
  - "f...r.~~..fwff"
  - "f.,,r..~...fff"
  - ".,,,r..~~..,,f"
  - ",rrrr..f~..,,d"
  - ",r,,,.ff~~,,dd"
party: F6
# The way that the party has come.
explored: D6-E10 A9-C11
places:
  F6: {name: {ru: Стоянка у брода, en: The camp at the ford}, visited: true}
  F4: {name: {ru: Старая мельница, en: The old mill}, hidden: true, map: mill}
  G1: {name: {ru: Перевал, en: The pass}}
  B11:
    name: &post {ru: Фактория, en: Trading post}
    description:
      ru: >-
        Частокол, две избы и амбар на сваях: здесь кончается дорога и начинаются белые пятна. Под навесом сохнут шкуры,
        а на двери амбара мелом записаны отряды, которые ушли на север. Вычеркнуты не все.
      en: >-
        A palisade, two cabins and a barn on stilts: here the road ends and the blank map begins. Hides dry under an awning,
        and the parties that went north are chalked on the barn door. Not all of them are crossed off.
    people: [agafya, tikhon]
    shop:
      name: {ru: Амбар Агафьи, en: "Agafya's barn"}
      goods: [rations, water, torch, rope, bedroll, tent, snares, cook_pot, first_aid_kit, healing_potion, arrows, bolts, knife, spear]
    map:
      title: *post
      map:
        - "############"
        - "#==#....#==#"
        - "#==.....#==#"
        - "####.......#"
        - "#....=.*.###"
        - "#o...=.....#"
        - "#o...=...,,#"
        - "#####==#####"
        - ".....=....T."
        - "T,...=......"
      cast: []
      entrances: [F9, G9, E9, F10]
people:
  agafya:
    title: {ru: Агафья, en: Agafya}
    text: {ru: "Хозяйка фактории. Скупает всё, что приносят разведчики, и в долг не даёт.", en: "She runs the post, buys whatever scouts bring in, and gives no credit."}
    secret: {ru: Весной у неё пропал обоз с мукой., en: A cart of her flour went missing in the spring.}
  tikhon:
    title: {ru: Тихон, en: Tikhon}
    text: {ru: "Старый зверолов. Принимает доклады разведчиков и переносит их на большую карту.", en: "An old trapper. He takes the scouts' reports, and copies them onto the great map."}
    secret: {ru: Он один вернулся с перевала и молчит об этом., en: "He alone came back from the pass, and keeps quiet about it."}
