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
props:
  bone_key: {ru: Костяной ключ, en: Bone key}
dungeon:
  den:
    title: {ru: Логово под мостом, en: The den under the bridge}
    map:
      - "###########"
      - "#=========#"
      - "#=========#"
      - "#=========#"
      - "##=#####=##"
      - "#====#====#"
      - "#====#====#"
      - "#===,#====#"
      - "###########"
    names: &underground {"=": {ru: Пол, en: Floor}, ",": {ru: Кости, en: Bones}}
    entrances: [C7, D7, C8, D8]
    walls: E2/F2-E4/F4
    doors:
      C5: {}
      E3/F3: {state: locked, key: bone_key}
      I5: {state: secret, difficulty: easy}
    lamps: {B8: [2, 4], C2: [0, 2]}
    containers:
      E6: {name: {ru: Короб, en: Hamper}, items: [torch, torch, bandage]}
      B4: {name: {ru: Сундук, en: Chest}, items: [bone_key, lockpicks]}
      G8:
        name: {ru: Ларец атамана, en: "Chief's casket"}
        state: locked
        key: bone_key
        difficulty: easy
        items: [healing_draught, old_coins]
    traps:
      H3: {hazard: dart}
    stairs: {vault: J3}
    rooms:
      B6-E8:
        words:
          ru: Вы стоите в пасти зверя. Между клыками чадит плошка с жиром, у щеки приткнут короб, а глотку закрыли дверью из горбыля.
          en: You stand in the beast's jaws. A dish of fat smokes between the fangs, a hamper leans against the cheek, and the gullet is shut with a slab door.
        note:
          ru: В коробе факелы. Без них герой видит в темноте на одну клетку.
          en: The hamper holds torches. Without one a hero sees one cell in the dark.
      B2-E4:
        words:
          ru: Караулка. На столе брошены кости и недоеденная каша, в углу сундук. Дверь в восточной перегородке исцарапана — с той стороны.
          en: A guardroom. Dice and half-eaten porridge lie on the table, and a chest stands in the corner. The door in the east partition is gouged, from the other side.
        note:
          ru: Ключ лежит в сундуке. Он же отпирает ларец атамана.
          en: The key is in the chest. It also opens the chief's casket.
      F2-J4:
        words:
          ru: Позвонки сводом уходят к ступеням, которых не тесал человек. В рёбрах насверлены дырочки. По золе тянутся следы — и обрываются у южной стены.
          en: Vertebrae arch away towards steps that no human hand has cut. Small holes are drilled in the ribs. Footprints cross the ash, and end at the south wall.
        note:
          ru: На H3 самострел с отравленным дротиком. На I5 потайная дверь, её найдёт /search с двух шагов.
          en: A poisoned dart waits on H3. There is a secret door on I5, which a /search within two steps can find.
      G6-J8:
        words:
          ru: Тайник атамана. С потолка гроздьями свисают костяные бирки, по одной за каждого ограбленного. В углу ларец.
          en: The chief's hideaway. Bone tags hang from the roof in bunches, one for each traveller robbed. A casket sits in the corner.
        note:
          ru: Здесь есть бирка с лесным узором. Улла узнает её сразу.
          en: One tag bears a forest pattern. Ulla would know it at once.
  vault:
    title: {ru: Палаты древних, en: The halls of the Ancients}
    map:
      - "#############"
      - "######======#"
      - "#====#=#==#=#"
      - "#====#======#"
      - "#=======,,==#"
      - "#====#======#"
      - "#====#=#==#=#"
      - "######======#"
      - "#############"
    names: *underground
    entrances: [L2, K2, L3, J2]
    doors:
      F5: {}
    lamps: {B5: [2, 5]}
    cast:
      - {creature: deadman, cell: G8, facing: "n", beat: [G4, J6]}
    containers:
      B7: {name: {ru: Ниша, en: Niche}, items: [crystal, antidote]}
    stairs: {den: L2}
    rooms:
      G2-L8:
        words:
          ru: Стены гладкие и тёплые, как кожа. Четыре столба держат свод. В темноте кто-то шаркает — шаг, ещё шаг, поворот.
          en: The walls are smooth, and warm as skin. Four pillars hold up the vault. In the dark someone shuffles, a step, another step, a turn.
        note:
          ru: Это бывший атаман, теперь Мертвяк. Он медлителен, не защищается и не чувствует боли.
          en: That is the old chief, now a Deadman. He is slow, does not defend himself and feels no pain.
      B3-E7:
        words:
          ru: В стене горит ровный белый свет без огня. Под ним, спиной к вам, сидит человек в лесном плаще.
          en: A steady white light burns in the wall, with no flame. Beneath it, with his back to you, sits a man in a forest cloak.
        note:
          ru: В нише — кристалл и противоядие. Наверх ведёт та же лестница.
          en: The niche holds a crystal and an antidote. The same stairs lead back up.
      E4-E6:
        calls: true
        note:
          ru: >-
            Это Тойво, брат Уллы. Не оборачиваясь, он говорит: «Тише. Оно считает». Чтобы увести его от света, нужна
            проверка С или имя сестры. Придя в себя, он покажет на карте мира Врата древних (E2).
          en: >-
            This is Toivo, Ulla's brother. Without turning he says, “Hush. It is counting.” To draw him away from the light
            takes a check of S, or his sister's name. Once he is himself, he shows the Gate of the Ancients on the world map (E2).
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
        удачные кубы в комбинацию. За врагов можно нажимать «Бот: 1 ход». Пощада включена: первый смертельный удар
        лишь лишает героя сознания.
      en: >-
        Teaches fighting. Once the players have answered, start with /fight. Talk or coals call for a check (/check S
        or P); on a success the enemies are surprised. In a turn a hero rerolls an unlucky die, steps up and puts
        the lucky dice into a combination. For the enemies you can tap “Bot: this turn”. Mercy is on: the first deadly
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
        Обман с бирками — проверка Социальным и Ментальным кубами. Если отряд потрёпан, посмотрите прогноз и уберите Лучника; если героев больше двух, добавьте Шамана.
      en: >-
        Teaches tactics. Load the encounter first, then post the scene. The Bodyguard piles up Defence: use Pierce, or
        get behind him. The Archer strikes from afar but wears no armour; boulders cover the legs, and pillars
        everything. The trick with the tags is a Social + Mental check. If the party is battered, see the forecast and remove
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
        стойбище. Наградите героев ОО на странице «Опыт». Горан добавит, что парня увели под мост: это следующая сцена.
      en: >-
        Teaches talk and experience. The players choose a tone with /talk Goran. The forest lad is the brother of Ulla,
        who waits at the tribal camp. Award experience on the Experience page. Goran adds that the lad was taken
        under the bridge, which is the next scene.
  - title: {ru: 6. Под мостом, en: 6. Under the bridge}
    encounters: [den]
    text:
      ru: |-
        Череп зверя врос в берег под мостом. «Лесного увели туда, — говорит Горан снаружи. — Атаман пошёл следом. Не вернулись оба».
        Идите сами: /move и клетка или касание карты. /open открывает двери и сундуки, /take берёт вещи, /equip даёт в руку факел, /lead ведёт остальных за вами.
      en: |-
        The beast's skull is sunk in the bank under the bridge. “They took the forest lad in there,” says Goran from outside. “The chief went after him. Neither came back.”
        Walk by yourselves: /move and a cell, or a tap on the map. /open opens doors and chests, /take takes things, /equip puts a torch in your hand, and /lead has the others follow you.
    advice:
      ru: >-
        Учит подземельям. Дайте отряду отдохнуть, загрузите логово, отправьте сцену — и можете идти спать: игроки ходят сами,
        а комнаты описывают себя. Бот позовёт вас, когда сработает ловушка, покажется Мертвяк или отряд найдёт Тойво. Тогда
        начните бой (/fight) или ответьте и пустите отряд дальше (/onward). Ваши заметки — на странице «На карте». Дальше игра
        ваша: кузня, стойбище и скрытые Врата древних уже есть на карте мира.
      en: >-
        Teaches dungeons. Let the party rest, load the den, post the scene, and go to bed: the players walk by themselves, and
        the rooms describe themselves. The bot calls you when the trap springs, the Deadman shows or the party finds Toivo. Then
        start a /fight, or answer and let the party go /onward. Your notes are on the page “On the map”. From here the game is
        yours: the smithy, the camp and the hidden Gate of the Ancients are already on the world map.
