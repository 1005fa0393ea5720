# What each status does. rules/farlands/book.py explains the fields.

# Wounds
arm_wound:
  name: {ru: Ранение в руку, en: Arm wound}
  about:
    ru: Основная рука не атакует и не парирует.
    en: The main arm can neither attack nor parry.
  flags: [no_main_arm]
  cures: [magic]
  after: {night: null}
leg_wound:
  name: {ru: Ранение в ногу, en: Leg wound}
  about:
    ru: Скорость −4 за каждое ранение; нельзя прыгать и таранить. Лечат Медицина, магия или ночь отдыха.
    en: Speed −4 for each wound; no jumping or ramming. Medicine, magic or a night's rest mends it.
  modifiers: [{of: [speed], add: -4}]
  flags: [no_ram]
  fails: [jump]
  stacks: true
  cures: [magic]
  treatment: 12
  after: {night: null}
torso_wound:
  name: {ru: Ранение в торс, en: Torso wound}
  about:
    ru: Предел нагрузки −5, пока рану не вылечат.
    en: The load limit is 5 lower until it is treated.
  modifiers: [{of: [load], add: -5}]
  cures: [magic]
  treatment: 12
head_wound:
  name: {ru: Ранение в голову, en: Head wound}
  about:
    ru: Ловкость, Интеллект и Восприятие −1 до ночи отдыха.
    en: −1 to Agility, Intellect and Perception until a night's rest.
  modifiers: [{of: [agility, intellect, perception], add: -1}]
  cures: [magic]
  after: {night: null}
broken_arm:
  name: {ru: Травма руки, en: Broken arm}
  about:
    ru: Чтобы действовать этой рукой, раз в ход нужна Стойкость 21 минус прошедшие дни, и это стоит 1d6 ОЗ. Срастается за 14 дней.
    en: Using the arm takes Fortitude 21 less the days passed, once a turn, and costs 1d6 HP. It knits in 14 days.
  names: [Перелом руки]
  cures: [magic]
  treatment: 18
  after: {day: broken_arm}
  last_level: 14
broken_leg:
  name: {ru: Травма ноги, en: Broken leg}
  about:
    ru: Скорость −10. Чтобы идти, раз в ход нужна Стойкость 21 минус прошедшие дни, и это стоит 1d6 ОЗ. Срастается за 14 дней.
    en: Speed −10. Walking takes Fortitude 21 less the days passed, once a turn, and costs 1d6 HP. It knits in 14 days.
  names: [Перелом ноги]
  modifiers: [{of: [speed], add: -10}]
  flags: [no_ram]
  fails: [jump]
  cures: [magic]
  treatment: 18
  after: {day: broken_leg}
  last_level: 14
wounded:
  name: {ru: Ранен, en: Wounded}
  about:
    ru: КЗ, атаки, проверки и спасброски −2. Действует сам, пока ОЗ не больше трети.
    en: −2 to Defence, attacks, skills and saves. It applies by itself at a third of full health or less.
  names: [Ранена]
  modifiers: [{of: [defence, attack, skill, save], add: -2}]
bleeding:
  name: {ru: Кровотечение, en: Bleeding}
  about:
    ru: В начале хода 1d6 урона за степень, мимо брони. Останавливают Медицина и любое лечение.
    en: 1d6 damage per level as each turn starts, past armour. Medicine or any healing stops it.
  drain: {faces: 6}
  cures: [healing]
  treatment: 12
internal_bleeding:
  name: {ru: Внутреннее кровотечение, en: Internal bleeding}
  about:
    ru: В начале хода 1d6 урона за степень. Останавливают только магия или чудо.
    en: 1d6 damage per level as each turn starts. Only magic or a miracle stops it.
  drain: {faces: 6}
  cures: [magic]

# The body's needs
hunger:
  name: {ru: Голод, en: Hunger}
  about:
    ru: Максимум ОЗ −5 за каждые сутки без еды.
    en: Maximum HP −5 for each day without food.
  modifiers: [{of: [max_health], add: -5}]
  stacks: true
  after: {day: hunger}
thirst:
  name: {ru: Жажда, en: Thirst}
  about:
    ru: Максимум ОЗ −5 за каждые сутки без воды.
    en: Maximum HP −5 for each day without water.
  modifiers: [{of: [max_health], add: -5}]
  stacks: true
  after: {day: thirst}
sleepy:
  name: {ru: Сонливость, en: Sleepy}
  about:
    ru: В и И −1 за каждые сутки без сна.
    en: −1 to Perception and Intellect for each day without sleep.
  modifiers: [{of: [perception, intellect], add: -1}]
  stacks: true
  after: {day: sleepy, night: null}
poisoned:
  name: {ru: Отравление, en: Poisoned}
  about:
    ru: "Действие зависит от яда. Обычный: в начале хода Стойкость или 1d4 урона за степень; медленный действует реже. Выводят антидот или Медицина."
    en: "The effect depends on the poison. A common one: Fortitude as each turn starts, or 1d4 damage per level; a slow one works less often. An antidote or Medicine ends it."
  drain: {faces: 4, save: fortitude}
  cures: [antidote]
  treatment: 12
  varies: true
diseased:
  name: {ru: Болезнь, en: Diseased}
  about:
    ru: Действие зависит от болезни. Лечат Медицина, магия и целебное масло.
    en: The effect depends on the disease. Medicine, magic or healing oil ends it.
  cures: [magic]
  treatment: 12
  varies: true
drunk:
  name: {ru: Опьянение, en: Drunk}
  about:
    ru: Атаки и проверки −2. Опьянеть снова, не протрезвев, — значит получить Зависимость.
    en: −2 to attacks and skills. Getting drunk again before sobering up brings an addiction.
  modifiers: [{of: [attack, skill], add: -2}]
burning:
  name: {ru: Горит, en: Burning}
  about:
    ru: В начале хода 1d6 урона за степень, мимо брони. Сбить пламя — Основное действие и Реакция 12.
    en: 1d6 damage per level as each turn starts, past armour. Putting it out takes a Main action and Reflex 12.
  drain: {faces: 6}
  cures: [dousing]
suffocating:
  name: {ru: Без воздуха, en: Suffocating}
  about:
    ru: Дыхания хватает на 5 + Сложение + Живучесть раундов. Дальше каждый раунд Стойкость, всё труднее; провал — 0 ОЗ, а через 3 раунда смерть.
    en: Breath lasts 5 + Build + Vitality rounds. Then each round takes Fortitude, ever harder; failure is 0 HP, and death comes 3 rounds later.
  flags: [breathless]
flying:
  name: {ru: Полёт, en: Flying}
  about:
    ru: Каждая степень — 3 м высоты. Парализованный или потерявший сознание падает.
    en: Each level is 3 m of height. One who is paralysed or senseless falls.
  stacks: true
swimming:
  name: {ru: На глубине, en: In deep water}
  about:
    ru: Парализованный или потерявший сознание не может плыть и тонет.
    en: One who is paralysed or senseless cannot swim, and drowns.
bandaged:
  name: {ru: Раны обработаны, en: Wounds dressed}
  about:
    ru: Через час после Медицины приходит здоровье, и её можно применить снова.
    en: An hour after Medicine the health arrives, and it can be tried again.
  internal: true
addicted:
  name: {ru: Зависимость, en: Addicted}
  about:
    ru: Нужна новая доза. Когда выходит срок или проходят сутки, начинается Ломка.
    en: Another dose is needed. When its time runs out or a day passes, Withdrawal begins.
  replaces: [withdrawal]
  then: withdrawal
  after: {day: withdrawal}
  varies: true
withdrawal:
  name: {ru: Ломка, en: Withdrawal}
  about:
    ru: "Действие зависит от вещества. Обычно: атаки и проверки −2."
    en: The effect depends on the substance. Usually −2 to attacks and skills.
  modifiers: [{of: [attack, skill], add: -2}]
  varies: true
fatigued:
  name: {ru: Утомление, en: Fatigued}
  about:
    ru: Сложение и Ловкость −1; ни бега, ни разбега. Проходит за 4 часа покоя, а 2 часа труда доводят до Бессилия.
    en: −1 to Build and Agility; no running or charging. 4 idle hours end it; 2 hours of toil bring exhaustion.
  modifiers: [{of: [build, agility], add: -1}]
  flags: [no_run]
  after: {rest_four_hours: null, night: null, toil: exhausted}
exhausted:
  name: {ru: Бессилие, en: Exhausted}
  about:
    ru: Сложение и Ловкость −3, четверть скорости; ни бега, ни разбега. Час отдыха ослабляет его до Утомления.
    en: −3 to Build and Agility, a quarter of speed; no running or charging. An hour's rest eases it to Fatigued.
  modifiers: [{of: [build, agility], add: -3}, {of: [speed], divide: 4}]
  flags: [no_run]
  replaces: [fatigued]
  after: {rest_hour: fatigued, rest_four_hours: fatigued, night: null}

# Out of action
helpless:
  name: {ru: Беспомощность, en: Helpless}
  about:
    ru: "Не может защищаться: атаки по нему +5, и его можно добить."
    en: "Cannot defend itself: attacks on it get +5, and it can be finished off."
  modifiers: [{of: [incoming], add: 5}]
  flags: [helpless, off_guard]
unconscious:
  name: {ru: Без сознания, en: Unconscious}
  about:
    ru: Лежит и беспомощен; в КЗ нет уровня, Ловкости и Восприятия; в голову бьют без штрафа.
    en: Prone and helpless, with no level, Agility or Perception in Defence; the head is hit at no penalty.
  flags: [no_actions, senseless, falls, no_level_defence, no_agility_defence, no_perception_defence, disabling]
  implies: [helpless]
stunned:
  name: {ru: Оглушение, en: Stunned}
  about:
    ru: То же, что Без сознания, но на время и с прежними ОЗ.
    en: The same as Unconscious, but for a time and with health unchanged.
  flags: [no_actions, senseless, falls, no_level_defence, no_agility_defence, no_perception_defence, disabling]
  implies: [helpless]
asleep:
  name: {ru: Сон, en: Asleep}
  about:
    ru: Лежит и беспомощен; в КЗ нет уровня, Ловкости и Восприятия. Будят урон и встряска, а сон без срока — ещё и тревога или раунд боя.
    en: Prone and helpless, with no level, Agility or Perception in Defence. Damage or a shake ends it, and if it has no timer, so does an alarm or a round of fighting.
  names: [Спит, Sleep, Sleeping]
  flags: [no_actions, senseless, falls, no_level_defence, no_agility_defence, no_perception_defence]
  implies: [helpless]
  cures: [damage, shake]
  after: {night: null}
softly_stunned:
  name: {ru: Оглушение, en: Stunned}
  about:
    ru: Не действует; КЗ −2 и без Ловкости.
    en: No actions; Defence −2 and without Agility.
  modifiers: [{of: [defence], add: -2}]
  flags: [no_actions, no_agility_defence]
  internal: true
petrified:
  name: {ru: Окаменение, en: Petrified}
  about:
    ru: Обращён в камень и без сознания, хотя остаётся стоять.
    en: Turned to stone and unconscious, though still upright.
  flags: [no_actions, senseless, no_level_defence, no_agility_defence, no_perception_defence, disabling]
  implies: [helpless]
paralysed:
  name: {ru: Паралич, en: Paralysed}
  about:
    ru: Не двигается и беспомощен, но может колдовать; Сложение и Ловкость равны −5; Стойкость и Реакция проваливаются. Через его клетку идут за двойную цену.
    en: Motionless and helpless, but able to cast spells; Build and Agility are −5; Fortitude and Reflex fail. Crossing its cell costs double.
  flags: [bound, no_move, paralysed]
  fails: [fortitude, reflex]
  implies: [helpless]
transfixed:
  name: {ru: Оцепенение, en: Transfixed}
  about:
    ru: Не действует; КЗ −4 и без Ловкости.
    en: No actions; Defence −4 and without Agility.
  modifiers: [{of: [defence], add: -4}]
  flags: [no_actions, no_agility_defence]
shocked:
  name: {ru: Шок, en: Shocked}
  about:
    ru: Роняет всё из рук и не действует; КЗ −2 и без Ловкости.
    en: Drops everything held and takes no actions; Defence −2 and without Agility.
  modifiers: [{of: [defence], add: -2}]
  flags: [no_actions, no_agility_defence, drops_all]
charmed:
  name: {ru: Очарование, en: Charmed}
  about:
    ru: В трансе и не действует, пока не получит урон, не потеряет чарующего из виду или пока не встряхнёт союзник.
    en: In a trance, with no actions, until damaged, out of sight of the charmer or shaken by an ally.
  flags: [no_actions]
  cures: [damage, shake]
surprised:
  name: {ru: Врасплох, en: Surprised}
  about:
    ru: Пропускает первый раунд; в КЗ нет Ловкости и Восприятия; не парирует и не отвечает.
    en: Skips the first round; no Agility or Perception in Defence; no parry or reactions.
  flags: [no_actions, no_agility_defence, no_perception_defence]
  cures: [peace]
unaware:
  name: {ru: Не ждёт нападения, en: Unaware}
  about:
    ru: Против первой атаки в КЗ нет уровня, Ловкости и Восприятия; не парирует и не отвечает.
    en: Against the first attack, no level, Agility or Perception in Defence; no parry or reactions.
  flags: [off_guard, no_level_defence, no_agility_defence, no_perception_defence]
  cures: [damage]

# The mind and the senses
dazed:
  name: {ru: Ошеломление, en: Dazed}
  about:
    ru: За раунд — только Основное действие, без ответных и без смещения.
    en: Only a Main action each round, with no reactions and no Shift.
  flags: [main_only, no_reactions]
nauseated:
  name: {ru: Тошнота, en: Nauseated}
  about:
    ru: Одно действие за ход; ни атак, ни заклинаний, ни Медицины, ни ремесла.
    en: One action a turn; no attacks, spells, Medicine or crafts.
  flags: [one_action, no_attack, no_cast, no_focus]
disoriented:
  name: {ru: Дезориентация, en: Disoriented}
  about:
    ru: Атаки, урон оружием, проверки и спасброски −2.
    en: −2 to attacks, weapon damage, skills and saves.
  modifiers: [{of: [attack, skill, save], add: -2}, {of: [damage], when: [weapon], add: -2}]
frightened:
  name: {ru: Испуг, en: Frightened}
  about:
    ru: Атаки, проверки и спасброски −2.
    en: −2 to attacks, skills and saves.
  modifiers: [{of: [attack, skill, save], add: -2}]
panicked:
  name: {ru: Паника, en: Panicked}
  about:
    ru: Проверки −4, спасброски −2; нельзя атаковать и приближаться к врагам.
    en: −4 to skills and −2 to saves; cannot attack or come nearer to enemies.
  modifiers: [{of: [skill], add: -4}, {of: [save], add: -2}]
  flags: [no_attack, flees]
  replaces: [frightened]
deaf:
  name: {ru: Глухота, en: Deaf}
  about:
    ru: Инициатива и встречное Внимание −2; проверки на слух проваливаются. Лечат магия и зелья.
    en: −2 to initiative and opposed Notice; hearing checks fail. Magic or a potion cures it.
  modifiers: [{of: [initiative], add: -2}, {of: [save], when: [notice, opposed], add: -2}]
  fails: [hearing]
  cures: [magic]
blind:
  name: {ru: Слепота, en: Blind}
  about:
    ru: КЗ −2 и без Ловкости; встречное Внимание −4; половина атак мимо; четверть скорости; проверки на зрение проваливаются.
    en: Defence −2 and without Agility; opposed Notice −4; half of all attacks miss; a quarter of speed; sight checks fail.
  modifiers:
    - {of: [defence], unless: [darkness], add: -2}
    - {of: [save], when: [notice, opposed], unless: [darkness], add: -4}
    - {of: [save], when: [watching, darkness], add: -4}
    - {of: [speed], divide: 4}
  flags: [blind, no_agility_defence]
  fails: [sight]
  replaces: [dim_light]
prostration:
  name: {ru: Прострация, en: Prostration}
  about:
    ru: "Глухота и Слепота вместе: ещё −10 ко всем броскам d20 и к инициативе."
    en: "Deaf and blind together: a further −10 to every d20 roll and to initiative."
  modifiers: [{of: [attack, skill, save, initiative], add: -10}]
watchful:
  name: {ru: Начеку, en: Watchful}
  about:
    ru: Встречное Внимание +2.
    en: "+2 to opposed Notice."
  modifiers: [{of: [save], when: [notice, opposed], add: 2}]
alarmed:
  name: {ru: Встревожен, en: Alarmed}
  about:
    ru: Встречное Внимание +4.
    en: "+4 to opposed Notice."
  modifiers: [{of: [save], when: [notice, opposed], add: 4}]
  replaces: [watchful]

# Held and fallen
grappled:
  name: {ru: Захват, en: Grappled}
  about:
    ru: Не двигается и не колдует; Ловкость −3; атаки и манёвры −2, кроме захвата и попыток вырваться.
    en: Cannot move or cast; Agility −3; −2 to attacks and manoeuvres, except grappling and breaking free.
  names: [Захвачен]
  modifiers: [{of: [agility], add: -3}, {of: [attack], unless: [grapple], add: -2}, {of: [skill], when: [manoeuvre], add: -2}]
  flags: [no_move, no_cast]
  cures: [escape]
immobilised:
  name: {ru: Обездвиживание, en: Immobilised}
  about:
    ru: Не двигается, не атакует и не колдует; КЗ −4 и без Ловкости. Можно вырываться Атлетикой. Заменяет Захват.
    en: Cannot move, attack or cast; Defence −4 and without Agility. Athletics can break it. It replaces Grappled.
  names: [Придавлен, Pinned]
  modifiers: [{of: [defence], add: -4}]
  flags: [bound, off_guard, no_move, no_attack, no_cast, no_agility_defence]
  replaces: [grappled]
  cures: [escape]
entangled:
  name: {ru: Опутывание, en: Entangled}
  about:
    ru: Половина скорости; ни бега, ни разбега; атаки −2 и Ловкость −2.
    en: Half speed; no running or charging; −2 to attacks and to Agility.
  modifiers: [{of: [attack, agility], add: -2}, {of: [speed], divide: 2}]
  flags: [no_run]
  cures: [escape]
prone:
  name: {ru: Распластан, en: Prone}
  about:
    ru: Ближние атаки −4, кроме ударов по ногам; стреляют только арбалеты и огнестрел. КЗ −4 вблизи и +2 издали. Ползти — вдвое дороже.
    en: −4 to melee attacks except at legs; only crossbows and firearms shoot. Defence −4 in melee and +2 at range. Crawling costs double.
  modifiers:
    - {of: [attack], when: [melee], unless: [at_leg], add: -4}
    - {of: [defence], when: [melee], add: -4}
    - {of: [defence], when: [ranged], add: 2}
  flags: [no_run, no_ram]

# Magic
incorporeal:
  name: {ru: Бестелесность, en: Incorporeal}
  about:
    ru: Обычное оружие и опасности не вредят; волшебные и заклинания наносят половину.
    en: Ordinary weapons and hazards do no harm; magic ones and spells do half.
  flags: [incorporeal]
invisible:
  name: {ru: Невидимость, en: Invisible}
  about:
    ru: Атаки по зрячим +4, и в их КЗ нет Ловкости; половина атак по невидимому — мимо.
    en: "+4 to attacks on the sighted, whose Defence loses Agility; half of all attacks on it miss."
  flags: [invisible]
silenced:
  name: {ru: Тишина, en: Silenced}
  about:
    ru: Заклинания невозможны.
    en: No spells can be cast.
  flags: [no_cast]
glow:
  name: {ru: Свет, en: Glowing}
  about:
    ru: Светит, как факел.
    en: Shines like a torch.

# Load and light, which apply by themselves
lightly_loaded:
  name: {ru: Лёгкая нагрузка, en: Lightly loaded}
  about:
    ru: "До четверти сверх предела: половина скорости, КЗ −2."
    en: "Up to a quarter over the limit: half speed, Defence −2."
  modifiers: [{of: [defence], add: -2}, {of: [speed], divide: 2}]
heavily_loaded:
  name: {ru: Тяжёлая нагрузка, en: Heavily loaded}
  about:
    ru: "До половины сверх предела: четверть скорости, КЗ −5."
    en: "Up to a half over the limit: a quarter of speed, Defence −5."
  modifiers: [{of: [defence], add: -5}, {of: [speed], divide: 4}]
  replaces: [lightly_loaded]
overloaded:
  name: {ru: Неподъёмный груз, en: Overloaded}
  about:
    ru: "Больше полутора пределов: с места не сдвинуться."
    en: "More than one and a half times the limit: no movement at all."
  flags: [no_move]
dim_light:
  name: {ru: Тусклый свет, en: Dim light}
  about:
    ru: КЗ, Реакция, Внимание и проверки на зрение −2. Атаки по цели в таком свете −2, дальние — за каждые начатые 10 м.
    en: −2 to Defence, Reflex, Notice and skills that need sight. Attacks on a target in it take −2, ranged ones for each started 10 m.
  modifiers: [{of: [defence], add: -2}, {of: [skill, save], when: [lit], unless: [watching], add: -2}]
  internal: true
darkness:
  name: {ru: Темнота, en: Darkness}
  about:
    ru: КЗ −5 и без Ловкости; Реакция, Внимание и проверки на зрение −5. Атаки по цели в темноте −5. Свитки не прочесть.
    en: Defence −5 and without Agility; −5 to Reflex, Notice and skills that need sight. Attacks on a target in it take −5. No scroll can be read.
  modifiers: [{of: [defence], add: -5}, {of: [skill, save], when: [lit], unless: [watching], add: -5}]
  flags: [no_agility_defence]
  internal: true

# What actions leave behind
defending:
  name: {ru: В защите, en: Defending}
  about:
    ru: КЗ и Реакция +2 до своего следующего хода.
    en: "+2 to Defence and Reflex until its next turn."
  modifiers: [{of: [defence], add: 2}, {of: [save], when: [reflex], add: 2}]
  cures: [peace]
  internal: true
parrying:
  name: {ru: Парирует, en: Parrying}
  about:
    ru: Парирует дополнительные атаки до своего следующего хода.
    en: Parries further attacks until its next turn.
  cures: [peace]
  internal: true
guarding:
  name: {ru: Прикрывает, en: Guarding}
  about:
    ru: Мешает атаковать союзника рядом до своего следующего хода.
    en: Hinders attacks on an adjacent ally until its next turn.
  cures: [peace]
  internal: true
aiming:
  name: {ru: Целится, en: Aiming}
  about:
    ru: Следующий выстрел или бросок по этой цели +4.
    en: "+4 to the next shot or throw at that target."
  cures: [peace]
  internal: true
tumbling:
  name: {ru: В перекате, en: Tumbling}
  about:
    ru: КЗ +2 до своего следующего хода.
    en: "+2 to Defence until its next turn."
  modifiers: [{of: [defence], add: 2}]
  cures: [peace]
  internal: true
lying_flat:
  name: {ru: Плашмя, en: Lying flat}
  about:
    ru: "Залёг сам: ещё +2 к КЗ против дальних атак."
    en: "Dropped on purpose: a further +2 to Defence at range."
  modifiers: [{of: [defence], when: [ranged], add: 2}]
  cures: [peace]
  internal: true
shield_raised:
  name: {ru: Щит поднят, en: Shield raised}
  about:
    ru: Половина скорости. Спереди КЗ +2, Скользящие удары уходят в щит, прочие он ослабляет.
    en: Half speed. From the front, Defence +2; the shield takes glancing hits and weakens others.
  modifiers: [{of: [speed], divide: 2}]
  cures: [peace]
  internal: true
waiting:
  name: {ru: Выжидает, en: Waiting}
  about:
    ru: Держит Основное действие до условленного события или своего следующего хода.
    en: Holds its Main action for a trigger, until its next turn.
  cures: [peace]
  internal: true
grappling:
  name: {ru: Держит врага, en: Grappling}
  about:
    ru: Держит врага в захвате и не сходит с места, пока не отпустит.
    en: Holds an enemy, and stays put until it lets go.
  flags: [no_move]
  cures: [peace]
  internal: true
hostage:
  name: {ru: Живой щит, en: Living shield}
  about:
    ru: Спереди ПУ выше на С пленника, и пленник получает тот же удар с ПУ не ниже своего С.
    en: From the front, Absorption rises by the captive's Build, and the captive takes the same hit, with Absorption of at least its Build.
  cures: [peace]
  internal: true
