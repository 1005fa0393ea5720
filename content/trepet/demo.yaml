# The book has no adventure, so this one is Kostyor's.
key: outpost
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
  # Their best initiative is below any hero's worst, so that nobody falls before a first turn.
  - creature: bandit
    cell: E3
    facing: s
    bonuses: [{amount: -25, "on": initiative, name: {ru: не ждёт отпора, en: expects no fight}}]
  - creature: thug
    cell: F3
    facing: s
    bonuses: [{amount: -13, "on": initiative, name: {ru: не ждёт отпора, en: expects no fight}}]
encounters:
  bridge:
    title: {ru: Костяной мост, en: Bone Bridge}
    map:
      - "T..,.==..##"
      - ".....==.*.#"
      - "..o..==...."
      - "~~~~#==#~~~"
      - "~~~~~==~~~~"
      - "~~~~#==#~~~"
      - ",,...==...,"
      - "..o..==.o.."
      - ".....==...."
      - "T....==..,T"
      - "TT...==..TT"
    entrances: [F10, G10]
    cast:
      - {creature: bodyguard, cell: F4, facing: s}
      - {creature: archer, cell: C2, facing: s}
    loot:
      J2: [old_alloy, old_coins, mana_draught]
scenes:
  - title: {ru: 1. Чужие у огня, en: 1. Strangers at the fire}
    text:
      ru: |-
        Тот, что с дубиной, уже примеряется к вашим сумкам. У обоих на шее — костяные бирки на шнурках. Что вы делаете?
        1. Берёмся за оружие
        2. Тянем время разговором
        3. Швыряем в них горящие угли
      en: |-
        The one with the club is already eyeing your bags. Both wear bone tags on strings round their necks. What do you do?
        1. Reach for our weapons
        2. Keep them talking
        3. Fling burning coals at them
    advice:
      ru: >-
        Учит бою. Когда игроки ответят, начните его: /fight. Разговор или угли — повод для проверки (/check С или Ф);
        при успехе враги застигнуты врасплох. В свой ход герой перебрасывает неудачный куб, подходит и складывает
        удачные кубы в комбинацию. За врагов можно нажимать «Авто». Пощада включена: первый смертельный удар
        лишь лишает героя сознания.
      en: >-
        Teaches fighting. Once the players have answered, start with /fight. Talk or coals call for a check (/check S
        or P); on a success the enemies are surprised. In a turn a hero rerolls an unlucky die, steps up and puts
        the lucky dice into a combination. For the enemies you can tap “Auto”. Mercy is on: the first deadly
        blow only knocks a hero out.
  - title: {ru: 2. Костяные бирки, en: 2. The bone tags}
    text:
      ru: |-
        Снова слышно только ветер. На каждой бирке выжжен мост, а под ним — ряд зарубок. В поклаже незваных гостей нашлась чужая рукавица, прожжённая у горна. Что всё это значит?
        проверка: М
      en: |-
        Once more there is only the wind. A bridge is burnt into each tag, with a row of notches below it. Among your visitors' things lies someone else's mitten, scorched at a forge. What does it all mean?
        check: M
    advice:
      ru: >-
        Учит проверкам и вещам. При успехе шепните (/whisper): шайка засела на Костяном мосту, зарубки — счёт
        ограбленных, а рукавица принадлежит кузнецу Горану. При неудаче ясно только про мост. Напомните обыскать
        павших и перевязать раны: /use.
      en: >-
        Teaches checks and gear. On a success, /whisper this: the gang holds Bone Bridge, the notches count those it
        has robbed, and the mitten is Goran the smith's. On a failure only the bridge is clear. Remind the players to
        search the fallen and to dress their wounds with /use.
  - title: {ru: 3. Дорога через золу, en: 3. The road through the ash}
    text:
      ru: |-
        До Костяного моста четыре перехода на восток, и другой переправы поблизости нет. Зола скрипит на зубах, фляги легчают. Как пойдёте?
        1. Выспимся здесь и выйдем утром
        2. Выходим сейчас, пока тех двоих не хватились
        3. Сперва приготовим еду и снадобья
      en: |-
        Bone Bridge lies four stages to the east, and there is no other crossing nearby. Ash grates on your teeth, and the flasks grow light. How will you go?
        1. Sleep here and leave in the morning
        2. Leave now, before those two are missed
        3. Make food and remedies first
    advice:
      ru: >-
        Учит пути, состояниям и ремеслу. Лагерь до утра — /camp, отвар или жаркое — /craft, дорога — /travel H6:
        каждая клетка копит голод, жажду и усталость. Кто вышел сразу, придёт уставшим, зато застанет шайку врасплох.
      en: >-
        Teaches travel, states and crafts. /camp rests until morning, /craft makes a draught or a roast, and /travel H6
        sets out: every cell adds hunger, thirst and fatigue. A party that leaves at once arrives tired, but surprises
        the gang.
  - title: {ru: 4. Костяной мост, en: 4. Bone Bridge}
    encounters: [bridge]
    text:
      ru: |-
        Мост сложен из рёбер зверя, которого никто не видел живым. Проход загородил детина со щитом, а за валуном на том берегу натягивают тетиву. «Плата за проход — всё, что несёте».
        1. Идём на прорыв по мосту
        2. Обходим вброд
        3. Показываем бирки и выдаём себя за своих
      en: |-
        The bridge is built from the ribs of a beast that nobody has seen alive. A big man with a shield bars the way, and a bowstring creaks behind a boulder on the far bank. “The toll is all that you carry.”
        1. Force the bridge
        2. Wade round
        3. Show the tags and pass for their own
    advice:
      ru: >-
        Учит тактике. Сначала загрузите заготовку, потом отправьте сцену. Телохранитель копит Защиту: его берут
        Проколом или со спины. Лучник бьёт издалека, но не носит брони; валуны укрывают ноги, столбы — целиком.
        Обман с бирками — проверка С+М. Если отряд потрёпан, посмотрите прогноз и уберите Лучника; если героев больше двух, добавьте Шамана.
      en: >-
        Teaches tactics. Load the encounter first, then post the scene. The Bodyguard piles up Defence: use Pierce, or
        get behind him. The Archer strikes from afar but wears no armour; boulders cover the legs, and pillars
        everything. The trick with the tags is a check of S+M. If the party is battered, see the forecast and remove
        the Archer; with more than two heroes, add a Shaman.
  - title: {ru: 5. Долг кузнеца, en: 5. The smith's debt}
    text:
      ru: |-
        Под настилом моста кто-то мычит: это Горан, связанный и очень злой. Едва освободившись, он тянется к тусклому слитку у костра: «Сплав древних. Его принёс парень из лесных, от самых Врат. Отдайте — и мой горн ваш».
        1. Отдаём слиток и идём в кузню
        2. Расспрашиваем о парне из лесных
        3. Оставляем слиток себе
      en: |-
        Someone is grunting under the planks: it is Goran, tied up and very angry. The moment he is free he reaches for the dull ingot by the fire. “Ancient alloy. A forest lad brought it, all the way from the Gate. Give it to me, and my forge is yours.”
        1. Hand over the ingot and go to the smithy
        2. Ask about the forest lad
        3. Keep the ingot
    advice:
      ru: >-
        Учит разговору и опыту. Игроки выбирают интонацию: /talk Горан. Парень из лесных — брат Уллы, она ждёт в
        стойбище. Наградите героев ОО на странице «Опыт». Дальше игра ваша: кузня, стойбище и скрытые Врата древних
        уже есть на карте мира.
      en: >-
        Teaches talk and experience. The players choose a tone with /talk Goran. The forest lad is the brother of Ulla,
        who waits at the tribal camp. Award experience on the Experience page. From here the game is yours: the smithy,
        the camp and the hidden Gate of the Ancients are already on the world map.
