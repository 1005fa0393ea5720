# The book has no adventure, so this one is ours.
key: ford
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
  # Their best initiative is below any hero's worst, so that nobody falls before a first turn.
  - creature: bandit
    cell: F2
    facing: s
    bonuses: [{amount: -12, "on": initiative, name: {ru: не ждёт отпора, en: expects no fight}}]
  - creature: marauder
    cell: D3
    facing: s
    bonuses: [{amount: -12, "on": initiative, name: {ru: не ждёт отпора, en: expects no fight}}]
reserve: [lada, yarosh]
encounters:
  mill: &mill
    title: {ru: Старая мельница, en: The old mill}
    map:
      - "T..#####..~~"
      - "...#...#..~~"
      - ".o.#...#..~~"
      - "...##.##...~"
      - ".....=..*..~"
      - ",,...=.....~"
      - ",.o..=..o.~~"
      - ".....=....~~"
      - "T....=..,,~~"
      - "..T..=...,~~"
      - ".....=.T..~~"
      - "TT...=....~~"
    entrances: [F11, E12]
    cast:
      - {creature: pikeman, cell: F5, facing: s}
      - {creature: wolf, cell: H6, facing: s}
      - {creature: hedge_witch, cell: F3, facing: s}
    loot:
      E2: [healing_potion, star_metal, fire_scroll]
  mill_for_four:
    <<: *mill
    title: {ru: Старая мельница на четверых, en: The old mill for four}
    entrances: [F11, E12, G12, F12]
    cast:
      - {creature: bandit, cell: G5, facing: s}
      - {creature: goblin, cell: D5, facing: s}
      - {creature: pikeman, cell: F5, facing: s}
      - {creature: wolf, cell: H6, facing: s}
      - {creature: hedge_witch, cell: F3, facing: s}
props:
  adit_key: {ru: Ключ от штольни, en: Adit key}
dungeon:
  cellar:
    title: {ru: Подпол мельницы, en: The mill's cellar}
    map:
      - "############"
      - "#====#====~#"
      - "#====#=o==~#"
      - "#=========~#"
      - "#====#=====#"
      - "######=====#"
      - "#==========#"
      - "#====#=====#"
      - "############"
    names: &underground {"=": {ru: Пол, en: Floor}, "~": {ru: Вода, en: Water}, ",": {ru: Осыпь, en: Rubble}}
    entrances: [C3, C4, B3, B4]
    walls: G4/G5-K4/K5
    doors:
      F4: {}
      I4/I5: {}
      F7: {state: locked, key: adit_key}
    lamps: {D2: [2, 4], K6: [0, 2]}
    containers:
      E2: {name: {ru: Ларь, en: Meal bin}, items: [torch, torch, lamp, rations]}
      K8: {name: {ru: Рундук, en: Locker}, items: [adit_key, healing_potion]}
    traps:
      D7: {hazard: trap}
    stairs: {adit: B7}
    rooms:
      B2-E5:
        words:
          ru: Подпол бел от муки. На крюке коптит фонарь, в углу стоит ларь, а к двери в восточной стене протоптана дорожка.
          en: The cellar is white with flour. A lantern smokes on a hook, a bin stands in the corner, and a trodden path leads to a door in the east wall.
        note:
          ru: В ларе — факелы и лампа. Дальше темно.
          en: The bin holds torches and a lamp. It is dark further on.
      G2-K4:
        words:
          ru: Над головой ворочается мокрый вал, и вода хлещет в жёлоб. С юга яму отгородили досками; в щели сочится свет.
          en: A wet shaft turns overhead, and water pours down a race. The south side of the pit is boarded off, and light seeps through the cracks.
        note:
          ru: Колесо шумит так, что наверху отсюда ничего не слышно.
          en: The wheel is so loud that nothing here can be heard upstairs.
      G5-K8:
        words:
          ru: Здесь зимовали. Шесть лежанок, рундук, оплывшая свеча. На окованной двери в западной стене выведено углём — «Запирай за собой».
          en: Somebody wintered here. Six bunks, a locker, a guttering candle. On the iron-bound door in the west wall someone has written in charcoal, “Lock it behind you.”
        note:
          ru: Ключ от двери лежит в рундуке. Свечу жгла Знахарка, она носила вниз еду.
          en: The door's key is in the locker. The candle is the Hedge witch's, who has been taking food below.
      B7-E8:
        words:
          ru: Ступени в дальнем конце уходят в скалу. Пол зачем-то густо застелен соломой.
          en: At the far end, steps go down into the rock. For some reason the floor is thick with straw.
        note:
          ru: Под соломой на D7 капкан. Его ставили на того, кто полезет снизу.
          en: A jaw trap lies under the straw on D7. It was set for whatever might come up.
  adit:
    title: {ru: Звёздная штольня, en: The star adit}
    map:
      - "############"
      - "#==========#"
      - "#===o===o==#"
      - "#=,========#"
      - "#######=####"
      - "#===#======#"
      - "#==========#"
      - "#===#=~~==,#"
      - "############"
    names: *underground
    entrances: [B3, B2, C3, C2]
    doors:
      H5: {}
      E7: {state: secret, difficulty: easy}
    lamps: {K7: [0, 2]}
    cast:
      - {creature: spider, cell: K2, facing: s, beat: [K4, G4, G2]}
    containers:
      B7: {name: {ru: Ящик с рудой, en: Ore crate}, items: [star_metal, mana_potion, antidote], money: 40}
    stairs: {cellar: B3}
    rooms:
      B2-K4:
        words:
          ru: В стенах штольни мерцают искры звёздного железа. Крепь затянута паутиной, и нити мелко дрожат — а ветра здесь нет.
          en: Specks of star iron glimmer in the walls of the adit. The props are hung with web, and the threads are trembling, though there is no wind.
        note:
          ru: Паук обходит дальний конец. Он видит в темноте и ядовит. Двери он не открывает.
          en: The spider walks the far end. It sees in the dark and is venomous. It opens no doors.
      F6-K8:
        words:
          ru: В забое капает вода. За грудой породы теплится огарок, и его пламя клонится к глухой западной стене.
          en: Water drips at the rock face. A candle end glows behind a heap of spoil, and its flame leans towards the blank west wall.
        note:
          ru: На E7 потайная дверь. Её найдёт /search с двух шагов.
          en: There is a secret door on E7. A /search within two steps can find it.
      G6-I6:
        calls: true
        note:
          ru: >-
            Из-за породы окликают: «Стой! Тень покажи». Это Радим из пропавшего отряда, у него сломана нога. Убеждение
            или Медицина со Сл 12 — и он расскажет про тайник и про перевал: ночью там ходят те, у кого нет тени.
          en: >-
            A voice calls from behind the spoil: “Stop! Show me your shadow.” It is Radim of the lost party, with a broken
            leg. After Persuasion or Medicine at DC 12 he tells of the cache, and of the pass: those who walk there by
            night cast no shadow.
      B6-D8:
        words:
          ru: Сухая каморка. На ящике с рудой лежит вторая половина карты — с тропой в обход перевала.
          en: A dry little chamber. On a crate of ore lies the other half of the map, with a path that goes round the pass.
        note:
          ru: Это всё, что здесь есть. Наверх ведёт та же лестница.
          en: That is all there is down here. The same stairs lead back up.
scenes:
  - title: {ru: 1. Гости у брода, en: 1. Visitors at the ford}
    text:
      ru: |-
        Сапоги у обоих и правда никуда не годятся, а рукава белы от муки. Тот, что с дубинкой, заходит сбоку. Что вы делаете?
        1. Берёмся за оружие
        2. Предлагаем разойтись миром
        3. Делаем вид, что разуваемся
      en: |-
        Their boots really are past saving, and their sleeves are white with flour. The one with the club is edging round to your side. What do you do?
        1. Reach for our weapons
        2. Offer to part in peace
        3. Pretend to pull off our boots
    advice:
      ru: >-
        Учит бою. Когда игроки ответят, начните его: /fight. Уговоры или уловка — Убеждение со Сл 12; при успехе враги
        застигнуты врасплох. В ходу есть Основное и Дополнительное действия: подойти и ударить. За врагов можно нажимать
        «Бот: 1 ход». Лада и Ярош появятся, когда их выберут игроки; за каждого добавьте Разбойника: /npc.
      en: >-
        Teaches fighting. Once the players have answered, start with /fight. Talk or a trick is Persuasion at DC 12; on a
        success the enemies are surprised. A turn has a Main and an Extra action: step up and strike. For the enemies you
        can tap “Bot: this turn”. Lada and Yarosh arrive when players take them; add a Bandit for each with /npc.
  - title: {ru: 2. Мучной след, en: 2. A trail of flour}
    text:
      ru: |-
        У брода снова тихо. Откуда в глуши мука, если до ближайшего жилья не один день пути? В сырой земле за валунами остались следы.
        проверка: Выживание 12
      en: |-
        The ford is quiet again. Where does flour come from, days from the nearest house? There are tracks in the damp earth behind the boulders.
        check: Survival 12
    advice:
      ru: >-
        Учит проверкам и вещам. Следы ведут вверх по реке. При успехе шепните (/whisper): рядом с людьми бежал волк, а
        кто-то опирался на древко. Напомните обыскать павших и перевязать раны: /treat. Закройте первое задание на
        странице «Задания».
      en: >-
        Teaches checks and gear. The tracks lead upriver. On a success, /whisper this: a wolf ran beside the men, and one
        of them leaned on a pole. Remind the players to search the fallen and to /treat their wounds. Close the first
        quest on the Quests page.
  - title: {ru: 3. Привал, en: 3. Making camp}
    text:
      ru: |-
        Смеркается. Выше по реке поднимается дымок и мерно скрипит колесо: до него час ходу. Силы на исходе. Чем займётесь на привале?
        1. Добуду и приготовлю еду
        2. Займусь ранами и снаряжением
        3. Встану в дозор
        4. Схожу на разведку
      en: |-
        Dusk is falling. Upriver a thread of smoke rises and a wheel creaks steadily, an hour's walk away. You are worn out. What will you do in camp?
        1. Find food and cook it
        2. See to wounds and gear
        3. Stand watch
        4. Scout ahead
    advice:
      ru: >-
        Учит лагерю и ремеслу. Разбейте лагерь (/camp), дайте каждому выбрать дело и дозор, затем пропустите ночь: она
        вернёт здоровье и ману. Похлёбка и отвар — /craft, починка — /repair. Удачная разведка позволит утром застать
        врагов врасплох.
      en: >-
        Teaches camping and crafts. Make /camp, let each choose a chore and a watch, then let the night pass: it restores
        health and mana. /craft makes a stew or a decoction, and /repair mends gear. Good scouting lets the party surprise
        the enemy in the morning.
  - title: {ru: 4. Старая мельница, en: 4. The old mill}
    encounters: [mill, mill_for_four]
    text:
      ru: |-
        Мельницы нет ни на одной карте, но колесо вертится. У двери скучает часовой с пикой, у костра дремлет волк. Изнутри доносится старушечий голос: «Что-то наши долго за сапогами ходят».
        1. Нападаем в открытую
        2. Подкрадываемся за валунами
        3. Выманиваем их к деревьям
      en: |-
        The mill is on no map, yet its wheel is turning. A sentry with a pike idles at the door, and a wolf dozes by the fire. An old woman's voice comes from inside: “Our lads are a long time fetching those boots.”
        1. Attack in the open
        2. Creep up behind the boulders
        3. Lure them to the trees
    advice:
      ru: >-
        Учит тактике. Сначала загрузите заготовку по числу героев, потом отправьте сцену. Пикинёр бьёт первым того, кто
        подходит, Волк быстр, а Знахарка лечит своих и замедляет чужих. Валуны дают укрытие. Подкрасться — /sneak.
        Если отряд потрёпан, посмотрите прогноз и уберите Волка.
      en: >-
        Teaches tactics. Load the encounter that suits the party's size, then post the scene. The Pikeman strikes first at
        whoever comes close, the Wolf is fast, and the Hedge witch heals her own and slows the rest. Boulders give cover.
        To creep up, /sneak. If the party is battered, see the forecast and remove the Wolf.
  - title: {ru: 5. Чужая карта, en: 5. Someone else's map}
    text:
      ru: |-
        Среди мешков лежат вещи отряда, который ушёл на разведку за год до вас: свиток, кусок звёздного железа и карта. Она обрывается у перевала, и на самом краю приписано: «Мы живы. Не идите ночью».
        1. Идём к перевалу
        2. Возвращаемся с докладом
        3. Обживаем мельницу как базу
      en: |-
        Among the sacks lie the things of a party that set out a year before you: a scroll, a lump of star iron and a map. It breaks off at a mountain pass, and at the very edge someone has added: “We are alive. Do not come by night.”
        1. Make for the pass
        2. Go back and report
        3. Make the mill our base
    advice:
      ru: >-
        Учит развитию. Закройте второе задание: задания ведут к новому уровню. Добыча лежит в мельнице, на клетке E2.
        Выбор игроков запишите новым заданием (/quest). Перед дорогой отряд может спуститься под мельницу: это следующая сцена.
      en: >-
        Teaches advancement. Close the second quest: quests lead to the next level. The loot lies inside the mill, on E2.
        Write down the players' choice as a new /quest. Before it sets out, the party may go under the mill, in the next scene.
  - title: {ru: 6. Под мельницей, en: 6. Under the mill}
    encounters: [cellar]
    text:
      ru: |-
        Под мешками нашёлся люк, и вот вы внизу. Где-то глубоко мерно стучат железом о камень: три удара, тишина, снова три.
        Идите сами: /move и клетка или касание карты. /open открывает двери и лари, /take берёт вещи, /equip даёт в руки свет, /lead ведёт остальных за вами.
      en: |-
        There was a trapdoor under the sacks, and now you are below. Somewhere deep down, iron is tapping on stone: three knocks, silence, three more.
        Walk by yourselves: /move and a cell, or a tap on the map. /open opens doors and bins, /take takes things, /equip puts a light in your hand, and /lead has the others follow you.
    advice:
      ru: >-
        Учит подземельям. Дайте отряду отдохнуть, загрузите подпол, отправьте сцену — и можете идти спать: игроки ходят сами,
        а комнаты описывают себя. Бот позовёт вас, когда сработает капкан, покажется паук или отряд дойдёт до Радима. Тогда
        начните бой (/fight) или ответьте и пустите отряд дальше (/onward). Ваши заметки — на странице «На карте». Дальше игра ваша.
      en: >-
        Teaches dungeons. Let the party rest, load the cellar, post the scene, and go to bed: the players walk by themselves,
        and the rooms describe themselves. The bot calls you when the trap springs, the spider shows or the party reaches Radim.
        Then start a /fight, or answer and let the party go /onward. Your notes are on the page “On the map”. From here the game is yours.
