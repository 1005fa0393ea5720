# What /rule says of the actions and the general rules. Statuses and cards explain themselves.
check:
  name: {ru: Проверка, en: Check}
  names: [Сл, DC, Встречная проверка]
  about:
    ru: "d20 + уровень + параметр + умение должно достичь Сл: 5, 8, 12 (обычная), 18, 23 или 30. Во встречной проверке ничья за тем, кто её начал."
    en: "d20 + level + parameter + rank must reach the DC: 5, 8, 12 (the usual one), 18, 23 or 30. Whoever begins an opposed check wins a tie."
saves:
  name: {ru: Спасброски, en: Saves}
  about:
    ru: "d20 + уровень + два параметра: Стойкость (Сложение + Живучесть), Реакция (Ловкость + Восприятие), Воля (Решительность + Интеллект), Внимание (Восприятие + Интеллект). Сл знает только мастер."
    en: "d20 + level + two parameters: Fortitude (Build + Vitality), Reflex (Agility + Perception), Will (Resolve + Intellect), Notice (Perception + Intellect). Only the GM knows the DC."
initiative:
  name: {ru: Инициатива, en: Initiative}
  about:
    ru: d8 + Ловкость + Восприятие + уровень, раз за бой. При равенстве решают Ловкость, затем Восприятие, затем герои идут раньше.
    en: d8 + Agility + Perception + level, once a fight. Ties go to Agility, then Perception, then heroes.
actions:
  name: {ru: Типы действий, en: Action types}
  names: [Основное, Дополнительное, Полное, На ходу, Быстрое, Мгновенное]
  about:
    ru: За ход — Основное и Дополнительное или одно Полное. Основным можно оплатить Дополнительное, но не наоборот. Действий на ходу столько, какова Ловкость, но не меньше одного. Быстрые делят с ответными запас, равный Ловкости, и не сочетаются с Полным. Мгновенные — когда угодно.
    en: "A turn has a Main and an Extra action, or one Full. The Main can pay for an Extra, but not the reverse. On the move: Agility times, at least once. Quick actions share a pool of Agility with reactions and never go with a Full one. Instant ones work at any time."
defence:
  name: {ru: КЗ, en: Defence}
  about:
    ru: База кампании (обычно 10) + уровень + Ловкость + Восприятие. Против первой физической атаки раунда прибавляется Владение оружием ближнего боя.
    en: The campaign's base (usually 10) + level + Agility + Perception. The melee weapon's proficiency is added against the round's first physical attack.
tiers:
  name: {ru: Таблица попаданий, en: Hit table}
  names: [Скользящий, Полный, Превосходный, Критический, Glancing, Superb, Critical]
  about:
    ru: "Обычная таблица: атака ниже КЗ на 1–4 — Скользящий (одна кость), до +9 — Полный, от +10 — Превосходный (урон ×2). 20 на кости при попадании — Критический: ×2 и рана. 1 — всегда мимо."
    en: "In the standard table, 1 to 4 below Defence is Glancing (one die), up to +9 is Full, and +10 or more is Superb (damage ×2). A natural 20 that hits is Critical: ×2 and a wound. A natural 1 always misses."
absorption:
  name: {ru: ПУ, en: Absorption}
  names: [Поглощение урона, Пробой, Броня, Pierce, Armour]
  about:
    ru: Каждая единица убирает одну кость урона с конца. Если костей не остаётся, урон — первая кость минус ПУ. Пробой отменяет столько же ПУ, но не при Скользящем ударе.
    en: Each point removes one damage die from the end. If none would remain, the damage is the first die less Absorption. Pierce cancels as much Absorption, but not on a Glancing hit.
death:
  name: {ru: Смерть, en: Death}
  about:
    ru: На 0 ОЗ теряют сознание. Убивает удар, ушедший за ноль больше чем на половину максимума ОЗ, или 5 + (Сложение + Живучесть) × уровень урона после нуля. Смерть героя подтверждает мастер.
    en: 0 HP is unconsciousness. Death comes from a blow that goes past zero by more than half of full health, or from 5 + (Build + Vitality) × level damage after it. The GM confirms a hero's death.
pain:
  name: {ru: Болевой шок, en: Pain shock}
  about:
    ru: "Половина максимума ОЗ за раунд: Стойкость 13 или Оглушение на раунд."
    en: "Half of full health lost in a round: Fortitude 13, or Stunned for a round."
reactions:
  name: {ru: Ответные действия, en: Reactions}
  names: [Реакции, Первый удар, Удар в спину, First strike]
  about:
    ru: "За раунд их столько, какова Ловкость: удар в спину уходящему, если тот не быстрее вашей скорости плюс длина оружия; первый удар более длинным оружием; удар по стреляющему, пьющему или читающему рядом; уклонение от тарана. Всегда, никогда или с вопросом: /orders."
    en: "Agility times a round: a parting blow at one who leaves and is no faster than your speed plus weapon length; a first strike with a longer weapon; a blow at one who shoots, drinks or reads beside you; dodging a ram. Always, never or after asking: /orders."
move:
  name: {ru: Перемещение, en: Move}
  names: [Скорость, Бег, Зона контроля, Пятиться, Speed, Back away]
  about:
    ru: Скорость 12 + Сложение + Ловкость м за действие, втрое — за Полное. Клетка 2 м, диагональ 3 м. Трудная местность, ползком и спиной вперёд — вдвое дороже; шаг в зоне контроля врага или из неё — вчетверо.
    en: 12 + Build + Agility metres an action, or triple with a Full one. A cell is 2 m and a diagonal 3 m. Difficult ground, crawling and backing cost double; a step within or out of an enemy's control zone costs four times as much.
load:
  name: {ru: Нагрузка, en: Load}
  about:
    ru: Предел 25 + 5 × Сложение; вещи легче 0,5 не считаются. Руки, броня и всё, что под рукой, занимают 6 слотов.
    en: The limit is 25 + 5×Build; things under 0.5 do not count. Hands, armour and whatever is within reach share 6 slots.
lighting:
  name: {ru: Освещение, en: Lighting}
  about:
    ru: Факел и костёр дают свет на 4 м и тусклый свет до 8 м. Ночное зрение видит на ступень лучше.
    en: A torch or a fire gives light within 4 m and dim light within 8 m. Night vision sees one step better.
attack:
  name: {ru: Нападение, en: Attack}
  names: [Атака, Нападение в ближнем бою]
  about:
    ru: "Основное: d20 + уровень + Ловкость + Владение против КЗ. Атак 1 + Ловкость ÷ длина оружия; без Полного действия Ловкость считается не выше 2. Пустые руки бьют вдвое чаще."
    en: "Main: d20 + level + Agility + proficiency against Defence. There are 1 + Agility ÷ weapon length attacks; without a Full action Agility counts as 2 at most. Empty hands strike twice as often."
aimed:
  name: {ru: Прицельное нападение, en: Aimed attack}
  about:
    ru: "Голова −5 (издали −4): урон ×2, Стойкость 14 против оглушения. Рука или нога −2: половина урона, Стойкость, чтобы не выронить оружие, не упасть и не получить ранение. Оружие −4, −2 или −1 по длине. Щит −1, доспех −2, пах −4. Уязвимая точка −5 (издали −8): Полный удар может убить."
    en: "Head −5 (−4 at range): damage ×2, Fortitude 14 against a stun. Arm or leg −2: half damage, and Fortitude against dropping, falling and a wound. Weapon −4, −2 or −1 by length. Shield −1, armour −2, groin −4. A weak point −5 (−8 at range): a Full hit may kill."
pair_attack:
  name: {ru: С двух рук, en: Two weapons}
  about:
    ru: "Одна атака сверх обычных. Два коротких — без штрафа; среднее с коротким: −2 среднему; два средних: −4 обоим."
    en: "One more attack. Two short weapons take no penalty; a medium with a short: −2 to the medium; two medium: −4 to both."
shoot:
  name: {ru: Нападение в дистанционном бою, en: Ranged attack}
  names: [Выстрел, Стрельба, Shoot]
  about:
    ru: "Основное: d20 + уровень + Восприятие + Владение; дальше дальности оружия, до двойной, −4. Рядом с врагом — только в соседних и не прицельно, двуручным −4, и враг может ударить первым."
    en: "Main: d20 + level + Perception + proficiency; −4 beyond the weapon's range, up to double. Beside an enemy: only unaimed and at those adjacent, −4 if two-handed, and the enemy may strike first."
throw:
  name: {ru: Метнуть, en: Throw}
  about:
    ru: Дальняя атака на 10 м. При промахе или Скользящем оружие отлетает на d6 м в сторону d8. Неметательная вещь наносит d4 или d8 по размеру и отлетает всегда.
    en: A ranged attack of 10 m. On a miss or a Glancing hit the weapon bounces d6 m in direction d8. What is not made for throwing does d4 or d8 by size, and always bounces.
aim:
  name: {ru: Прицеливание, en: Take aim}
  about:
    ru: "Дополнительное: +4 к следующему выстрелу по этой цели, в этом ходу или следующем."
    en: "Extra: +4 to the next shot at that target, in this turn or the next."
cover:
  name: {ru: Выстрел из-за укрытия, en: Cover}
  names: [Укрытие]
  about:
    ru: Низкое укрытие даёт КЗ +2 и своему стрелку не мешает; лежащего оно прячет целиком. Высокое закрывает полностью; выйти из-за него, выстрелить и вернуться стоит 4 м.
    en: Low cover gives Defence +2, does not hinder the one behind it, and hides the prone entirely. High cover blocks attacks; stepping out to shoot and back costs 4 m.
reload:
  name: {ru: Перезарядка, en: Reload}
  about:
    ru: Дополнительное, для иного оружия несколько подряд. Любое другое действие сбивает счёт.
    en: Extra, and for some weapons several in a row. Any other action starts the count afresh.
drink:
  name: {ru: Выпить зелье, en: Drink a potion}
  about:
    ru: Дополнительное или на ходу с Акробатикой 12. Враги рядом могут ударить первыми, по КЗ − (5 + Ловкость + уровень).
    en: Extra, or on the move with Acrobatics 12. Adjacent enemies may strike first, at Defence − (5 + Agility + level).
read:
  name: {ru: Использовать свиток, en: Scroll}
  names: [Свиток]
  about:
    ru: Основное или Полное, без маны. Враги рядом могут ударить первыми, по КЗ − (5 + Ловкость + уровень).
    en: Main or Full, with no mana. Adjacent enemies may strike first, at Defence − (5 + Agility + level).
charge:
  name: {ru: Нападение с разбега, en: Charge}
  names: [Разбег]
  about:
    ru: "Полное: по прямой от 10 м до двойной скорости, затем по удару с руки или бросок, с +4. После этого не двигаются."
    en: "Full: a straight run from 10 m to double speed, then a blow with each hand or a throw, at +4. No movement follows."
ram:
  name: {ru: Таран, en: Ram}
  about:
    ru: "Основное, с разгона от 4 м: Атлетика против КЗ; цель падает, если лучший из Стойкости и Реакции не достиг этого броска. При промахе — Реакция 12, иначе цель может ударить с +2."
    en: "Main, after a run of 4 m: Athletics against Defence; the target falls unless the better of Fortitude and Reflex reaches that roll. On a miss, Reflex 12 or the target may strike at +2."
withdraw:
  name: {ru: Отход, en: Withdraw}
  about:
    ru: "Дополнительное: выйти из боя без ударов в спину за половину скорости и ещё 15% за каждого врага сверх первого."
    en: "Extra: leave melee unprovoked for half of speed, and 15% more for each enemy after the first."
shift:
  name: {ru: Боевое смещение, en: Shift}
  names: [Смещение]
  about:
    ru: Пятая часть скорости без действия и без ответных ударов, если в этом ходу нет другого перемещения.
    en: A fifth of speed, with no action and no reactions, in a turn with no other move.
slip_past:
  name: {ru: Прорваться мимо, en: Slip past}
  about:
    ru: Встречная Атлетика, чтобы пройти сквозь клетку врага. При провале метры потеряны, а враг может ударить.
    en: Opposed Athletics to get through an enemy's cell. On a failure the metres are lost and the enemy may strike.
shove:
  name: {ru: Оттолкнуть, en: Shove}
  about:
    ru: Встречная Атлетика в движении, чтобы сдвинуть врага не крупнее вас на соседнюю клетку и занять его место. При провале метры потеряны, а враг может ударить.
    en: Opposed Athletics as part of a move, to push an enemy no larger than you to the next cell and take its place. On a failure the metres are lost and the enemy may strike.
grapple:
  name: {ru: Взять в захват, en: Grapple}
  names: [Захват, Борцовский приём, Wrestle]
  about:
    ru: "Основное: атака с −2 руками или −3, −5, −8 оружием против Атлетики врага не крупнее вас. Пленника можно бить (оружием — со штрафом в его длину), швырнуть или держать живым щитом."
    en: "Main: an attack at −2 unarmed or −3, −5, −8 with a weapon, against the Athletics of an enemy no larger than you. A captive can be struck (with a weapon, less its length), hurled or held as a living shield."
hurl:
  name: {ru: Швырнуть, en: Hurl}
  about:
    ru: "Основное: Атлетика против 10 + Сложение + Живучесть пленника. Он летит на разницу в метрах, падает и получает 1d6 за каждые 3 м, не меньше 1d6."
    en: "Main: Athletics against 10 + the captive's Build and Vitality. It flies the margin in metres, falls, and takes 1d6 for each 3 m, at least 1d6."
escape:
  name: {ru: Вырваться, en: Break free}
  about:
    ru: "Основное: встречная Атлетика против держащего или Сл 12 против пут."
    en: "Main: Athletics opposed by the holder, or DC 12 against bonds."
regrip:
  name: {ru: Перехватить оружие, en: Change grip}
  about:
    ru: "На ходу: стрелковое оружие бьёт как дубина, костей 1 + Сложение: d6 у двуручного и d4 у одноручного. Двуручное для стрельбы перехватывают обратно."
    en: "On the move: a ranged weapon strikes as a club, with 1 + Build dice: d6 if two-handed and d4 if not. A two-handed one must be turned back to shoot."
defend:
  name: {ru: Защита, en: Defend}
  about:
    ru: "Дополнительное: КЗ и Реакция +2 до своего следующего хода."
    en: "Extra: +2 to Defence and Reflex until your next turn."
parry:
  name: {ru: Парирование, en: Parry}
  about:
    ru: "Первая физическая атака раунда парируется сама: Владение прибавляется к КЗ. Основное действие даёт ещё столько парирований, сколько было бы атак, но не больше Ловкости."
    en: "The round's first physical attack is parried by itself: proficiency is added to Defence. The Main action gives as many more parries as it would attacks, at most Agility."
guard:
  name: {ru: Прикрыть союзника, en: Guard}
  about:
    ru: "Дополнительное: выстрелы по союзнику рядом −5. Враг рядом с вами должен выиграть встречную Атлетику или Реакцию, на свой выбор, иначе бьёт вас или теряет атаку. Каждый следующий прикрывающий даёт +1."
    en: "Extra: shots at an adjacent ally take −5. An enemy beside you must win opposed Athletics or Reflex, as it chooses, or else strike you or lose the attack. Each further guard adds 1."
drop:
  name: {ru: Бросить предмет, en: Let fall}
  names: [Отпустить, Let go]
  about:
    ru: "Мгновенное: выпустить из рук предмет или пленника."
    en: "Instant: let go of an item or a captive."
pick_up:
  name: {ru: Поднять предмет, en: Pick up}
  about:
    ru: Нужны свободная рука и слот. На ходу; мелкое, тяжёлое и сумка — Дополнительным.
    en: It needs a free hand and a slot. On the move; tiny or heavy things and a bag take an Extra action.
stand:
  name: {ru: Встать, en: Stand up}
  about:
    ru: Стоит половину скорости из действия перемещения.
    en: It costs half of the speed of a move action.
drop_prone:
  name: {ru: Упасть плашмя, en: Drop prone}
  about:
    ru: "На ходу: КЗ +4 против дальних атак и −4 против ближних."
    en: "On the move: Defence +4 at range and −4 in melee."
tumble:
  name: {ru: Перекат, en: Tumble}
  about:
    ru: "На ходу, в движении: Акробатика 12 даёт КЗ +2 до следующего хода, провал валит с ног."
    en: "On the move, as part of one: Acrobatics 12 gives Defence +2 until your next turn, and failure leaves you prone."
drop_bag:
  name: {ru: Сбросить сумку, en: Drop bag}
  about:
    ru: "На ходу: рюкзак, сумка или мешок остаётся на земле со всем содержимым и больше не нагружает. Вещи раскладывают заранее: /pack."
    en: "On the move: one container stays on the ground with all that is in it, and no longer weighs on you. Sort things beforehand with /pack."
hold:
  name: {ru: Задержать действие, en: Hold action}
  about:
    ru: "На ходу: Основное ждёт события и опережает его. К своему следующему ходу оно пропадает."
    en: "On the move: the Main action waits for a trigger and goes before it. It is lost at your next turn."
draw:
  name: {ru: Подготовить оружие, en: Draw}
  names: [Достать]
  about:
    ru: То, что под рукой, берут в пустую руку на ходу за 1 м скорости. Из рюкзака достают Полным действием.
    en: What is within reach goes into an empty hand on the move, for 1 m of speed. Unpacking takes a Full action.
stow:
  name: {ru: Изменить подготовленное оружие, en: Swap weapons}
  names: [Сменить оружие, Put away]
  about:
    ru: "На ходу, за половину скорости: убрать или сменить оружие. Просто бросить его ничего не стоит."
    en: "On the move, for half of speed: put a weapon away or swap it. Just dropping it is free."
raise_shield:
  name: {ru: Поднять щит, en: Raise shield}
  names: [Щит, Shield]
  about:
    ru: "На ходу; скорость вдвое ниже. Спереди КЗ +2, Скользящие не ранят, а удары в закрытое слабее на 2 (лёгкий: торс) или 3 (тяжёлый: торс и руки)."
    en: "On the move; speed is halved. From the front, Defence +2, Glancing hits do no harm, and hits on what it covers lose 2 (light: torso) or 3 (heavy: torso and arms)."
finish:
  name: {ru: Добить, en: Finish off}
  about:
    ru: Основное, без броска, по беспомощному рядом. Если у цели есть ОЗ или это герой, решает мастер.
    en: Main, with no roll, on someone helpless and adjacent. If the target has health left or is a hero, the GM decides.
first_aid:
  name: {ru: Перевязать, en: First aid}
  about:
    ru: Медицина против Сл 12 (перелом — 18) снимает кровотечение, яд или рану. Без набора −2, при переломе −4. В бою это Основное и только против кровотечения и яда.
    en: Medicine against DC 12 (18 for a fracture) ends bleeding, poison or a wound. Without a kit −2, or −4 for a fracture. In a fight it is a Main action, against bleeding and poison only.
cast:
  name: {ru: Заклинания, en: Spells}
  about:
    ru: "Атака: d20 + уровень + Интеллект + Магия против КЗ, без парирования и ПУ. Сл спасброска: 5 + уровень + Интеллект + Магия + уровень заклинания. Полное срабатывает в конце хода. Нельзя в захвате, под Тишиной и в броне со штрафом."
    en: An attack is d20 + level + Intellect + Magic against Defence, with no parry or Absorption. A save's DC is 5 + level + Intellect + Magic + spell level. A Full spell lands as the turn ends. Not while held, Silenced or in armour with a penalty.
health:
  name: {ru: ОЗ, en: HP}
  names: [Здоровье, Health]
  about:
    ru: "(5 + Сложение + Живучесть) × 2 на первом уровне и (2 + Сложение + Живучесть) × 2 за каждый следующий. На трети — Ранен, на нуле — Без сознания."
    en: "(5 + Build + Vitality) × 2 at level 1, and (2 + Build + Vitality) × 2 for each further level. At a third you are Wounded, and at zero Unconscious."
mana:
  name: {ru: ОМ, en: MP}
  names: [Мана, Mana]
  about:
    ru: "(2 + Решительность) × 2 на первом уровне и 2 + Решительность за каждый следующий. Тратится на способности и заклинания; возвращают её ночь в лагере и Медитация."
    en: "(2 + Resolve) × 2 at level 1, and 2 + Resolve for each further level. Abilities and spells spend it; a night in camp and Meditation bring it back."
build:
  name: {ru: Сложение, en: Build}
  about:
    ru: "Даёт кости урона, ОЗ, скорость, предел нагрузки, Стойкость и Атлетику."
    en: "It gives damage dice, health, speed, the load limit, Fortitude and Athletics."
agility:
  name: {ru: Ловкость, en: Agility}
  about:
    ru: "Даёт ближнюю атаку, число атак и ответных действий, КЗ, скорость, инициативу и Реакцию."
    en: "It gives the melee attack, the number of attacks and reactions, Defence, speed, initiative and Reflex."
vitality:
  name: {ru: Живучесть, en: Vitality}
  about:
    ru: "Даёт ОЗ, их восстановление за ночь и Стойкость."
    en: "It gives health, its recovery overnight, and Fortitude."
resolve:
  name: {ru: Решительность, en: Resolve}
  about:
    ru: "Даёт ОМ, их восстановление за ночь, Волю, Медитацию и Убеждение."
    en: "It gives mana, its recovery overnight, Will, Meditation and Persuasion."
intellect:
  name: {ru: Интеллект, en: Intellect}
  about:
    ru: "Даёт силу заклинаний, Медицину, Ремёсла, Волю и Внимание."
    en: "It gives the power of spells, Medicine, the trades, Will and Notice."
perception:
  name: {ru: Восприятие, en: Perception}
  about:
    ru: "Даёт дальнюю атаку, КЗ, инициативу, Реакцию, Внимание и Выживание."
    en: "It gives the ranged attack, Defence, initiative, Reflex, Notice and Survival."
proficiency:
  name: {ru: Владение, en: Proficiency}
  about:
    ru: "Прибавляется к атакам оружием своего вида, а при парировании им — к КЗ."
    en: "It is added to attacks with its kind of weapon, and to Defence when parrying with one."
statuses:
  name: {ru: Статусы, en: Statuses}
  about:
    ru: "Разные статусы складываются, а из несочетаемых действует худший. Мастер может придумать свой."
    en: "Different statuses add up, and of two that clash the worse applies. The GM can make up more."
abilities:
  name: {ru: Способности, en: Abilities}
  about:
    ru: "Их даёт мастер. Каждая стоит своего действия и маны; постоянные действуют сами."
    en: "The GM deals them. Each costs its own action and mana; passive ones work by themselves."
creation:
  name: {ru: Создание персонажа, en: Making a character}
  names: [Класс, Очки, Class, Points]
  about:
    ru: "Обычно 10 очков параметров и вдвое больше очков Владений и Умений, чем класс даёт за уровень; выше 3 поднять нельзя. Ступень стоит столько, каково нынешнее значение, а первая — 1. Лист утверждает мастер."
    en: "Usually 10 parameter points, and twice the proficiency and skill points that the class gives a level; nothing goes above 3. A rank costs its present value, and the first costs 1. The GM approves the sheet."
levelling:
  name: {ru: Повышение уровня, en: Levelling up}
  names: [Уровень, Задания, Level, Quests]
  about:
    ru: "Нужно столько заданий, каков нынешний уровень. Новый даёт ОЗ, ОМ, +1 к атакам, КЗ и спасброскам, 3 очка параметров и очки класса. Непотраченные очки остаются."
    en: "It takes as many quests as the present level. A new one brings health, mana, +1 to attacks, Defence and saves, 3 parameter points and the class's points. Unspent points are kept."
rest:
  name: {ru: Долгий отдых, en: Long rest}
  names: [Отдых, Сон, Rest, Sleep]
  about:
    ru: "Ночь в лагере или на постое, раз в сутки: обычно 2 + 2 × уровень × Живучесть очков здоровья и 1 + уровень × Решительность очков маны. Горячее блюдо прибавляет ОЗ. Плохое место или сон без постели дают половину, а с Голодом или Жаждой ОЗ не возвращаются."
    en: "A night in camp or in lodgings, once a day: usually 2 + 2 × level × Vitality HP and 1 + level × Resolve MP. A cooked dish adds health. A poor site or no bedding gives half, and with Hunger or Thirst no health comes back."
camp:
  name: {ru: Лагерь, en: Camp}
  names: [Привал, Дозор, Охота, Watch, Hunting]
  about:
    ru: "Место выбирают Выживанием. У каждого 4 часа на охоту, силки, разведку, травы, готовку и ремесло; после охоты — только еда и сон. Дозор замечает ночных гостей, но в одиночку на нём не выспаться."
    en: "Survival chooses the site. Everyone has 4 hours for hunting, snares, scouting, herbs, cooking and crafts; after a hunt there is only food and sleep. The watch notices visitors in the night, but one who keeps it alone gets no sleep."
herbalism:
  name: {ru: Травничество, en: Herbalism}
  names: [Травы, Снадобья, Окуривание, Отвар, Настойка, Мазь, Herbs, Remedies]
  about:
    ru: "Медицина, травы и набор травника, в котором припасов на 3 порции каждого вида. Окуривание проще всего и достаётся всем; отвар заменяет паёк; мазь хранится дольше прочего; масло сильнее, но готовится долго; настойка сильнее всего и пьянит. Всё действует через несколько минут, а ядовитое масло — сразу. Травы бывают лечебные и ядовитые; знатоки собирают каждую в свой час и щадят корень, но игра этого не требует."
    en: "Medicine, herbs and a herbalist's kit, stocked for 3 portions of each kind. Smoke is the easiest and reaches everyone; a decoction serves as a meal; an ointment keeps longest; an oil is stronger but slow to make; a tincture is the strongest and intoxicates. Each works in a few minutes, and venom oil at once. Herbs either heal or poison; the wise pick each in its own hour and spare the root, but the game does not ask for that."
hazards:
  name: {ru: Опасности, en: Hazards}
  names: [Падение, Огонь, Удушье, Яды, Fall, Fire, Suffocation]
  about:
    ru: "Падение, огонь, удушье, яды и болезни. Броня от них не спасает, а Сл знает только мастер."
    en: "Falls, fire, suffocation, poisons and diseases. Armour is no help, and only the GM knows the DC."
wear:
  name: {ru: Износ, en: Wear}
  names: [Повреждения, Прочность, Durability]
  about:
    ru: "Оружие и инструмент выдерживают 8 повреждений, доспех и щит — 12. Одно приносит единица на кости или попадание по броне, не чаще раза за бой. Каждая потерянная четверть даёт штраф 1; разбитая вещь годится только на материалы."
    en: "A weapon or a tool takes 8 points of damage, and armour or a shield 12. A natural 1, or a hit on armour, deals one, at most once a fight. Each lost quarter is a penalty of 1; a wreck is good only for materials."
repair:
  name: {ru: Починка, en: Repair}
  names: [Ремонт]
  about:
    ru: "Ремесло против Сл 12 с инструментом: единица материала и час работы возвращают четверть прочности. От половины повреждений нужна мастерская. Провал стоит только времени."
    en: "The trade against DC 12, with its tool: a unit of material and an hour mend a quarter. From half the damage it takes a workshop. A failure costs only time."
salvage:
  name: {ru: Разбор на материалы, en: Salvage}
  names: [Утилизация, Запасные части]
  about:
    ru: "Полчаса и Ремесло против Сл 12 дают половину материалов; вещь пропадает при любом исходе. Кожу и ткань режет ножом кто угодно, а латы разбирают только в мастерской."
    en: "Half an hour and the trade against DC 12 give half of the materials; the item is gone either way. Anyone can cut up leather and cloth with a knife, and plate is taken apart only in a workshop."
making:
  name: {ru: Создание предметов, en: Making things}
  names: [Ремесло, Крафт, Чертёж, Crafting, Blueprint]
  about:
    ru: "По чертежу нужна одна успешная проверка, дальше без них. По наитию Сл выше на 6 и проверка каждый раз, пока по образцу не сделан чертёж. 20 на кости вдвое ускоряет работу, 1 губит материалы."
    en: "A blueprint takes one successful check, and none after that. By feel the DC is 6 higher and rolled every time, until a blueprint is drawn from the sample. A natural 20 halves the time, and a natural 1 loses the materials."
upgrade:
  name: {ru: Улучшение, en: Upgrade}
  about:
    ru: "Что оно даёт, решает мастер. Нужны проверка Ремесла, время и не меньше четверти материалов самой вещи; каждый провал добавляет час и единицу материала."
    en: "The GM decides what it gives. It takes a check of the trade, time, and at least a quarter of the item's own materials; each failure adds an hour and a unit."
miracle:
  name: {ru: Чудо, en: Miracle}
  names: [Чудеса, Мольба, Prayer]
  about:
    ru: "Мольба без броска и маны, на которую отвечает мастер. Чудо касается одного существа, одной вещи или одной клетки и не спорит с нравом божества. Превращения не вечны."
    en: "A prayer with no roll and no mana, which the GM answers. A miracle touches one creature, one thing or one cell, and never goes against the deity's nature. Transformations do not last."
