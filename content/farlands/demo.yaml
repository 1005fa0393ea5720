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
        «Авто». Лада и Ярош появятся, когда их выберут игроки; за каждого добавьте Разбойника: /npc.
      en: >-
        Teaches fighting. Once the players have answered, start with /fight. Talk or a trick is Persuasion at DC 12; on a
        success the enemies are surprised. A turn has a Main and an Extra action: step up and strike. For the enemies you
        can tap “Auto”. Lada and Yarosh arrive when players take them; add a Bandit for each with /npc.
  - title: {ru: 2. Мучной след, en: 2. A trail of flour}
    text:
      ru: |-
        У брода снова тихо. Откуда в глуши мука, если до ближайшего жилья неделя пути? В сырой земле за валунами остались следы.
        проверка: Выживание 12
      en: |-
        The ford is quiet again. Where does flour come from, a week's walk from the nearest house? There are tracks in the damp earth behind the boulders.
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
        Выбор игроков запишите новым заданием (/quest). Дальше игра ваша.
      en: >-
        Teaches advancement. Close the second quest: quests lead to the next level. The loot lies inside the mill, on E2.
        Write down the players' choice as a new /quest. From here the game is yours.
