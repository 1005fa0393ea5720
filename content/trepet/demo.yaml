title: {ru: Огонёк в Зольнике, en: A Light in the Ashlands}
opening:
  ru: >-
    Третий день ветер гонит по степи золу. Вереск и Мирта развели костёр у развалин заставы, и огонь
    заметили. Из-за мёртвых лоз выходят двое. «Сумки на землю, — говорит тот, что с мечом, — и грейтесь дальше».
  en: >-
    For the third day the wind drives ash across the steppe. Veresk and Mirta have lit a fire by a ruined
    outpost, and it has been seen. Two figures step out of the dead vines. "Bags on the ground," says the one
    with the sword, "and you can go on warming yourselves."
options: {mercy: true}
map:
  - "T,..==..TT"
  - ",,..==...T"
  - ".T..==.o.."
  - "....==...."
  - "..o.==..,,"
  - "....==..,~"
  - "#........~"
  - "#...*..o.~"
  - "##......~~"
  - "###..T..~~"
cast:
  - {creature: veresk, cell: E7, facing: "n"}
  - {creature: mirta, cell: F7, facing: "n"}
  - {creature: bandit, cell: E3, facing: s}
  - {creature: thug, cell: F3, facing: s}
