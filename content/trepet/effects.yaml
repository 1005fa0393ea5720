# `n` is the effect's level. Modifiers add once per level.
damage:
  name: {ru: Урон, en: Damage}
  kind: strike
  about:
    ru: Ранит выбранное место на n. Сначала удар гасит защита, затем броня.
    en: Wounds the chosen location by n. Defence soaks the blow first, then armour.
defence:
  name: {ru: Защита, en: Defence}
  kind: help
  about:
    ru: "Запас в n очков на всё тело: удары тратят его, а остаток спадает в начале следующего хода того, кто его дал."
    en: A pool of n for the whole body. Blows drain it, and the rest falls as the giver's next turn starts.
push:
  name: {ru: Толчок, en: Push}
  kind: strike
  about:
    ru: Отбрасывает цель по прямой, до n клеток. Преграда останавливает её без урона.
    en: Drives the target up to n cells straight away. An obstacle stops it unharmed.
preparation:
  name: {ru: Подготовка, en: Preparation}
  kind: boon
  about:
    ru: Ещё n перебросов любых кубов за ход, уже в этом. Длится n раундов.
    en: n more rerolls of any dice each turn, starting with this one. Lasts n rounds.
slow:
  name: {ru: Замедление, en: Slow}
  kind: harm
  modifiers: [{of: [mp], add: -1}]
  about:
    ru: −n МП на n раундов.
    en: −n MP for n rounds.
restoration:
  name: {ru: Восстановление, en: Restoration}
  kind: help
  about:
    ru: Возвращает n МЭ, но не выше предела.
    en: Gives back n ME, up to the maximum.
pierce:
  name: {ru: Прокол, en: Pierce}
  kind: trait
  levelled: false
  about:
    ru: Удар минует защиту и не тратит её. Броня работает как обычно.
    en: The blow passes defence without draining it. Armour works as usual.
aid:
  name: {ru: Помощь, en: Aid}
  kind: trait
  about:
    ru: Всю пользу комбинации можно отдать одному или всем союзникам не дальше n клеток.
    en: All the good that the combination does may go to one ally within n cells, or to all of them.
weakening:
  name: {ru: Ослабление, en: Weakening}
  kind: harm
  modifiers: [{of: [damage], add: -1}]
  about:
    ru: −n к урону цели на n раундов.
    en: −n to the target's damage for n rounds.
erosion:
  name: {ru: Разрушение, en: Erosion}
  kind: harm
  modifiers: [{of: [defence], add: -1}]
  about:
    ru: −n к каждой новой защите цели на n раундов.
    en: −n to each defence that the target gains, for n rounds.
concentration:
  name: {ru: Концентрация, en: Concentration}
  kind: boon
  about:
    ru: "Ещё n Магических кубов: сразу и в каждом броске пула. Длится n раундов."
    en: n more Magic dice, at once and with each pool. Lasts n rounds.
fortification:
  name: {ru: Укрепление, en: Fortification}
  kind: boon
  modifiers: [{of: [defence], add: 1}]
  about:
    ru: +n к каждой новой защите на n раундов.
    en: +n to each defence gained, for n rounds.
empowerment:
  name: {ru: Усиление, en: Empowerment}
  kind: boon
  modifiers: [{of: [damage], add: 1}]
  about:
    ru: +n к урону каждого удара на n раундов.
    en: +n to the damage of every blow for n rounds.
ranged:
  name: {ru: Дальний, en: Ranged}
  kind: trait
  about:
    ru: Комбинация достаёт на n клеток. Если тэг есть и у оружия, берётся больший.
    en: The combination reaches n cells. If the weapon has the tag too, the larger counts.
shield:
  name: {ru: Щит, en: Shield}
  kind: deed
  about:
    ru: "Преграда на n раундов: до n смежных пустых клеток не дальше n. Сквозь неё не пройти, а бьёт сквозь неё только создатель."
    en: "A barrier for n rounds: up to n joined empty cells within n. Nobody walks through it, and only its caster strikes through it."
mana:
  name: {ru: Мана, en: Mana}
  kind: trait
  about:
    ru: Комбинация стоит n МЭ. Тэги оружия она получает только вместе с его кубом.
    en: The combination costs n ME. It takes a weapon's tags only with the weapon's die.
rooting:
  name: {ru: Укоренение, en: Rooting}
  kind: boon
  about:
    ru: Защита переживает начало следующих n ходов, хотя удары её тратят.
    en: Defence survives the start of the next n turns, though blows still drain it.
retreat:
  name: {ru: Отход, en: Retreat}
  kind: deed
  about:
    ru: "После остальных эффектов можно отступить по прямой от врага, до n клеток: без МП и внеочередных атак."
    en: After the other effects, fall straight back from the enemy up to n cells, spending no MP and provoking nothing.
cleansing:
  name: {ru: Снятие, en: Cleansing}
  kind: help
  about:
    ru: Убавляет на n уровень и срок каждого вредного эффекта, а также потери от яда, кровотечения и болезни. Ран и состояний не касается.
    en: Takes n off the level and the time of each harm, and off the loss from poison, bleeding and disease. Wounds and states stay.
theft:
  name: {ru: Кража, en: Theft}
  kind: harm
  about:
    ru: В следующем раунде цель не бросает n кубов, которые выбрал атакующий.
    en: In the next round the target does not roll n dice of the attacker's choice.
swap:
  name: {ru: Замена, en: Swap}
  kind: strike
  levelled: false
  about:
    ru: Атакующий и стоящая рядом цель обмениваются клетками, и атакующий поворачивается кругом.
    en: The attacker and an adjacent target trade cells, and the attacker turns about.
haste:
  name: {ru: Ускорение, en: Haste}
  kind: boon
  modifiers: [{of: [mp], add: 1}]
  about:
    ru: +n МП, уже в этом ходу. Длится n раундов.
    en: +n MP, starting with this turn. Lasts n rounds.
taunt:
  name: {ru: Провокация, en: Taunt}
  kind: harm
  about:
    ru: Враги не дальше n клеток n раундов могут целить только в провокатора, пока тот в сознании.
    en: For n rounds, enemies within n cells may aim only at the taunter, while the taunter is conscious.
reflection:
  name: {ru: Отражение, en: Reflection}
  kind: boon
  about:
    ru: Если после удара осталась защита, столько же урона приходит атакующему в торс. Прокол не отражается. Длится n раундов.
    en: Defence left after a blow comes back as damage to the attacker's torso. Pierce is not reflected. Lasts n rounds.
multiattack:
  name: {ru: Мультиатака, en: Multiattack}
  kind: trait
  levelled: false
  about:
    ru: Достаётся всем врагам в пределах дальности, с любой стороны.
    en: Hits every enemy in reach, in any direction.
cone:
  name: {ru: Конус, en: Cone}
  kind: trait
  levelled: false
  about:
    ru: Достаётся всем врагам в передней четверти в пределах дальности. Эффект Костра, для своих комбинаций и оружия.
    en: Hits every enemy in reach in the front quarter. Kostyor's effect, for your own combinations and weapons.
line:
  name: {ru: Линия, en: Line}
  kind: trait
  levelled: false
  about:
    ru: Достаётся всем врагам прямо перед бойцом в пределах дальности, если на этой линии стоит цель. Эффект Костра, для своих комбинаций и оружия.
    en: Hits every enemy in reach straight ahead, if the target stands on that line. Kostyor's effect, for your own combinations and weapons.
sweep:
  name: {ru: Размах, en: Sweep}
  kind: trait
  about:
    ru: Удар приходится ещё в n частей тела на выбор атакующего. Эффект Костра, для своих комбинаций и оружия.
    en: The blow also lands on n more body parts of the attacker's choice. Kostyor's effect, for your own combinations and weapons.
multieffect:
  name: {ru: Мультиэффект, en: Multieffect}
  kind: trait
  levelled: false
  about:
    ru: Пользу получают сам боец и все союзники в пределах дальности.
    en: The user and every ally in reach get the boons.
healing:
  name: {ru: Лечение, en: Healing}
  kind: deed
  about:
    ru: +n ОР одной части тела, своей или союзника рядом. Потерянная часть не отрастает.
    en: +n WP to one body part, one's own or an adjacent ally's. A lost part does not regrow.
disorientation:
  name: {ru: Дезориентация, en: Disorientation}
  kind: harm
  bans: [reactions]
  about:
    ru: Цель n раундов не бьёт тех, кто покидает её личную зону.
    en: For n rounds the target does not strike those who leave its personal zone.
shatter:
  name: {ru: Раскол, en: Shatter}
  kind: harm
  bans: [defence]
  about:
    ru: Никакой новой защиты n раундов. Уже набранная остаётся.
    en: No new defence for n rounds. What is already held stays.
mark:
  name: {ru: Метка, en: Mark}
  kind: harm
  about:
    ru: Любой урон по цели, даже отражённый, удваивается до защиты и брони. Длится n раундов.
    en: All damage to the target, even reflected, is doubled before defence and armour. Lasts n rounds.
phalanx:
  name: {ru: Фаланга, en: Phalanx}
  kind: formation
  modifiers: [{of: [spears], add: 2}]
  about:
    ru: "Строй: на одной линии, лицом в одну сторону. Враг, шагнувший на клетку прямо перед бойцом, получает 2×n урона в торс. Распадается, если к концу раунда линии нет."
    en: "Formation: on one line, facing one way. An enemy that steps straight in front of a member takes 2×n to the torso. It breaks up if a round ends with no line."
wall:
  name: {ru: Стена, en: Wall}
  kind: formation
  modifiers: [{of: [damage, upkeep], add: 1}]
  about:
    ru: "Строй: прямо за союзником, лицом ему в спину. +n к урону и n защиты в начале хода."
    en: "Formation: right behind an ally, facing their back. +n damage, and n defence as the turn starts."
scatter:
  name: {ru: Врассыпную, en: Scatter}
  kind: formation
  modifiers: [{of: [dodge], add: 2}]
  about:
    ru: "Строй: от 2 клеток до каждого союзника. 2×n защиты от каждого дальнего удара."
    en: "Formation: 2 or more cells from every ally. 2×n defence against each ranged blow."
entrenchment:
  name: {ru: Оборона, en: Entrenchment}
  kind: formation
  modifiers: [{of: [upkeep], add: 2}]
  about:
    ru: "Строй: четвёртый раунд подряд рядом с укрытием. 2×n защиты в начале хода."
    en: "Formation: next to cover for the fourth round running. 2×n defence as the turn starts."
aim:
  name: {ru: Прицеливание, en: Aim}
  kind: formation
  modifiers: [{of: [damage], add: 2, when: [ranged]}]
  about:
    ru: "Строй: четвёртый раунд подряд в одном ряду или столбце с врагом. +2×n к дальним ударам по нему."
    en: "Formation: in an enemy's row or column for the fourth round running. +2×n to ranged blows at it."
whirlwind:
  name: {ru: Вихрь, en: Whirlwind}
  kind: formation
  modifiers: [{of: [damage], add: 2}]
  about:
    ru: "Строй: три шага по прямой в этом ходу. +2×n к первому удару после них."
    en: "Formation: three straight steps in this turn. +2×n to the first blow after them."
wellspring:
  name: {ru: Источник, en: Wellspring}
  kind: formation
  modifiers: [{of: [renewal], add: 1}]
  about:
    ru: "Строй: целый раунд на месте, где в квадрате 3×3 три вида местности. В начале хода +n МЭ и +n ОР каждой части тела."
    en: "Formation: a whole round on a spot with three terrains in its 3×3 block. +n ME and +n WP to each part as the turn starts."
fury:
  name: {ru: Ярость, en: Fury}
  kind: stance
  endless: true
  modifiers: [{of: [damage], add: 1}]
  about:
    ru: Обоим напарникам +n к урону до конца боя.
    en: +n damage for both partners until the battle ends.
carapace:
  name: {ru: Панцирь, en: Carapace}
  kind: stance
  modifiers: [{of: [defence], add: 2}, {of: [damage], add: -1}]
  about:
    ru: Обоим напарникам +2×n к новой защите и −n к урону на n раундов.
    en: +2×n defence gained and −n damage for both partners, for n rounds.
trance:
  name: {ru: Транс, en: Trance}
  kind: stance
  names: [трнс]
  modifiers: [{of: [damage], add: 2}, {of: [defence], add: -2}]
  about:
    ru: Обоим напарникам +2×n к урону и −2×n к новой защите на n раундов.
    en: +2×n damage and −2×n defence gained for both partners, for n rounds.
knockdown:
  name: {ru: Сбивание, en: Knockdown}
  kind: strike
  levelled: false
  bans: [reactions]
  about:
    ru: "Цель падает: личной зоны у неё нет, а следующий ход она начнёт с подъёма (по умолчанию 2 МП). Трактовка Костра: в книге эффект не описан."
    en: The target falls. It has no personal zone, and its next turn starts with getting up (2 MP by default). Kostyor's ruling, since the book does not define it.
numb_arm:
  name: {ru: Онемение, en: Numb arm}
  kind: injury
  levelled: false
  about:
    ru: "Рана руки от 3 ОР: тем, что в ней, нельзя пользоваться до конца следующего хода."
    en: A wound of 3 or more to an arm. What it holds is useless until the end of the next turn.
limp:
  name: {ru: Хромота, en: Limp}
  kind: injury
  levelled: false
  modifiers: [{of: [mp], add: -1}]
  about:
    ru: "Рана ноги от 3 ОР: −1 МП до конца следующего хода."
    en: A wound of 3 or more to a leg. −1 MP until the end of the next turn.
hurt_foot:
  name: {ru: Отбитая ступня, en: Hurt foot}
  kind: injury
  levelled: false
  modifiers: [{of: [mp], divide: 2}]
  about:
    ru: "Рана ступни от 4 ОР: вдвое меньше МП до конца следующего хода."
    en: A wound of 4 or more to a foot. Half MP until the end of the next turn.
surge:
  name: {ru: Прилив, en: Surge}
  kind: blessing
  modifiers: [{of: [mana], add: 1}]
  about:
    ru: Предел МЭ на время выше на n. Даёт и снимает мастер.
    en: The ME maximum is n higher for a time. The GM gives and lifts it.
