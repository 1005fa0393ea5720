title: {ru: Костёр у брода, en: The fire at the ford}
opening:
  ru: >-
    Третий день разведки. Вы едва развели костёр у брода, как за валунами хрустнула ветка.
    На тропу выходят двое: один с мечом, другой с дубинкой. «Хороший огонь, — говорит первый. —
    И сапоги хорошие. Оставляйте и то и другое».
  en: >-
    The third day of scouting. You have barely lit a fire by the ford when a twig snaps behind the boulders.
    Two figures step onto the path, one with a sword and one with a club. “Nice fire,” says the first.
    “Nice boots, too. Leave us both.”
map:
  - "T..,,=..TT"
  - "..,,.=...T"
  - ".o...=.o.."
  - ".....=...."
  - "..T..=..,,"
  - ".....=o..,"
  - "...*.=...."
  - "T....=..T."
  - "~~..==...."
  - "~~~~=~~..T"
cast:
  - {creature: bran, cell: E6, facing: n}
  - {creature: vesna, cell: E8, facing: n}
  - {creature: bandit, cell: F2, facing: s}
  - {creature: marauder, cell: D3, facing: s}
