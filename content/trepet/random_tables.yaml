# Events for the road and the camp. The book has no such tables, so all of these are Kostyor's own.
# Fights are rare in this game, so most rows are something to look into.
road:
  name: {ru: Дневной путь, en: The road by day}
  occasions: [road]
  daytime: day
  rows:
    ru: |-
      1-2 Свежее кострище. Угли ещё тёплые, рядом брошен детский башмак.
      3-4 Колонист чинит тележное колесо и просит помочь. Платить ему нечем, зато он знает дорогу.
      5 На шестах развешаны кости и перья: дальше начинается чужая земля.
      6 Небо быстро чернеет. Буря продлится 1д4+1 ч, пора искать укрытие.
      7-8 В стороне от тропы что-то виднеется. [Находки]
      9 Местный охотник давно идёт следом. Он хочет меняться, но не знает языка.
      10 Зольный вепрь роет землю прямо на тропе и пока вас не чует.
      11 Поперёк пути натянута верёвка. За проход требуют плату 1д2+1 разбойника.
      12 Всё вокруг разом смолкло. На земле след ступни длиной в два локтя.
    en: |-
      1-2 A fresh fire pit. The coals are warm, and a child's shoe lies beside them.
      3-4 A settler is mending a cartwheel and asks for help. He cannot pay, but he knows the road.
      5 Bones and feathers hang from poles: someone else's land begins here.
      6 The sky blackens fast. The storm will last 1d4+1 hours, and it is time to find shelter.
      7-8 Something shows off the trail. [Finds]
      9 A native hunter has been following for a while. He wants to barter, but has none of your language.
      10 An ash boar roots in the middle of the trail, and has not scented you yet.
      11 A rope is stretched across the way, and 1d2+1 bandits want a toll.
      12 Everything falls silent at once. On the ground is a footprint two cubits long.
night:
  name: {ru: Ночной путь, en: The road by night}
  occasions: [road]
  daytime: night
  rows:
    ru: |-
      1-2 Тропа пропала. Похоже, мимо этого камня вы уже проходили.
      3 Вдали горит костёр, и оттуда доносится пение.
      4 В темноте блестят глаза: 1д2+1 волка заходят с боков.
      5 Блуждающий огонь покачивается впереди и манит в сторону.
      6 Навстречу бредёт мертвяк с дорожным мешком за плечами.
    en: |-
      1-2 The trail is gone. You seem to have passed this stone before.
      3 A fire burns far off, and singing carries from it.
      4 Eyes gleam in the dark: 1d2+1 wolves are closing in from the sides.
      5 A wisp sways ahead, and beckons you aside.
      6 A deadman trudges towards you with a travelling pack on his back.
thickets:
  name: {ru: Чащи и топи, en: Thickets and mires}
  occasions: [road]
  lands: [jungle, swamp, dead_forest, succulents, mushrooms]
  rows:
    ru: |-
      1-2 Земля под ногами идущего первым начинает проседать.
      3 В воздухе висит сладкая пыльца, от неё клонит в сон.
      4 Корни оплели что-то чужое. [Находки]
      5 Над тропой свисает хищная лоза, под ней белеют кости.
      6 В зарослях булькает и шипит: там засел плевун.
    en: |-
      1-2 The ground begins to sink under whoever walks first.
      3 Sweet pollen hangs in the air, and makes you drowsy.
      4 Roots have grown around something foreign. [Finds]
      5 A strangler vine hangs over the trail, with white bones beneath it.
      6 Something gurgles and hisses in the undergrowth: a spitter lies in wait.
heights:
  name: {ru: Горы и пещеры, en: Heights and caves}
  occasions: [road]
  lands: [hills, mountains, volcano, caves, snow, glacier]
  rows:
    ru: |-
      1-2 Сверху сыплются камешки, и гул нарастает.
      3 Путь обрывается трещиной шириной 1д4+1 м.
      4 Из скалы торчит гладкая плита со знаками древних. Она тёплая.
      5 В расщелине чей-то тайник. [Находки]
      6 Тянет падалью. За поворотом спит тролль.
    en: |-
      1-2 Pebbles rattle down from above, and the rumble grows.
      3 The way ends at a crack 1d4+1 m wide.
      4 A smooth slab with the signs of the Ancients juts from the rock. It is warm.
      5 Someone has a cache in a cleft. [Finds]
      6 The air smells of carrion. Around the bend a troll is asleep.
camp:
  name: {ru: Ночь в лагере, en: A night in camp}
  occasions: [camp]
  rows:
    ru: |-
      1-2 Кто-то мелкий и ловкий роется в припасах.
      3 Налетает ливень, вода подбирается к постелям.
      4 К стоянке выходит раненая женщина и просит никому о ней не говорить.
      5 Земля гудит, а на горизонте встаёт столб бледного света.
      6 На краю стоянки появилась горка камней. Только что её не было.
      7 Вокруг стоянки кружат 1д2+1 волка.
      8 Хрустнула ветка: к вещам крадётся душегуб.
    en: |-
      1-2 Something small and nimble is rummaging in the supplies.
      3 A downpour breaks, and the water creeps towards the bedding.
      4 A wounded woman walks into the camp, and begs you to tell nobody of her.
      5 The ground hums, and a pillar of pale light rises on the horizon.
      6 A little cairn stands at the edge of the camp. It was not there a moment ago.
      7 Just beyond the firelight, 1d2+1 wolves circle the camp.
      8 A twig snaps: a cutthroat is creeping towards your packs.
finds:
  name: {ru: Находки, en: Finds}
  rows:
    ru: |-
      Это истлевший кошель, монет в нём: 2д6.
      Это дневник колониста. Последние страницы вырваны.
      Это костяной оберег, обмотанный волосами.
      Это осколок сплава древних. Он тихо звенит.
      Это запечатанная склянка без подписи.
      Это обрывок карты с крестом в двух днях пути.
    en: |-
      It is a rotted purse with 2d6 coins.
      It is a settler's diary. The last pages are torn out.
      It is a bone charm, wound with hair.
      It is a shard of the Ancients' alloy. It rings faintly.
      It is a sealed phial with no label.
      It is a scrap of a map, with a cross two days away.
