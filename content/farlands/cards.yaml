# The book lists no abilities or spells, so these are ours. A spell has a level and costs 2 mana for each.
mighty_blow:
  name: {ru: Мощный удар, en: Mighty blow}
  about: {ru: До следующего хода +2 к урону в ближнем бою., en: +2 to melee damage until your next turn.}
  action: quick
  mana: 2
  modifiers: [{of: [damage], when: [melee], add: 2}]
keen_eye:
  name: {ru: Верный глаз, en: Keen eye}
  about: {ru: До следующего хода +2 к дальним атакам и Пробой +1., en: +2 to ranged attacks and +1 Pierce until your next turn.}
  action: quick
  mana: 2
  modifiers: [{of: [attack], when: [ranged], add: 2}, {of: [pierce], add: 1}]
dash:
  name: {ru: Рывок, en: Dash}
  about: {ru: До следующего хода +6 к скорости., en: +6 to speed until your next turn.}
  action: on_move
  mana: 1
  modifiers: [{of: [speed], add: 6}]
brace:
  name: {ru: Собраться, en: Brace}
  about:
    ru: В любой момент — +2 к КЗ и спасброскам на раунд. Чтобы успевать после броска врага, задайте приказ в /orders.
    en: "At any moment: +2 to Defence and saves for a round. To use it after an enemy's roll, set the order in /orders."
  action: instant
  mana: 3
  modifiers: [{of: [defence, save], add: 2}]
battle_cry:
  name: {ru: Боевой клич, en: Battle cry}
  about: {ru: Союзник получает +2 к атакам на 2 раунда., en: An ally gets +2 to attacks for 2 rounds.}
  action: extra
  mana: 2
  target: ally
  rounds: 2
  modifiers: [{of: [attack], add: 2}]
vigilance:
  name: {ru: Бдительность, en: Vigilance}
  about: {ru: Всегда +2 к инициативе., en: Always +2 to initiative.}
  action: passive
  modifiers: [{of: [initiative], add: 2}]
fire_arrow:
  name: {ru: Огненная стрела, en: Fire arrow}
  elements: [fire]
  about: {ru: "Магическая атака на 30 м: урон на (Интеллект + 1) костей d6.", en: "A spell attack within 30 m: (Intellect + 1) d6 dice of damage."}
  level: 1
  mana: 2
  target: enemy
  attack: true
  damage: 6
mending:
  name: {ru: Исцеление, en: Mending}
  about: {ru: Касание возвращает здоровье на (Интеллект + 1) костей d4 и лечит раны., en: A touch restores (Intellect + 1) d4 dice of HP and mends wounds.}
  level: 1
  mana: 2
  target: ally
  metres: 2
  healing: 4
dread:
  name: {ru: Ужас, en: Dread}
  about: {ru: Воля — или Испуг на 3 раунда., en: "Will, or Frightened for 3 rounds."}
  level: 1
  mana: 2
  target: enemy
  save: will
  status: frightened
  rounds: 3
snare:
  name: {ru: Путы, en: Snare}
  about: {ru: Реакция — или Опутывание на 2 раунда., en: "Reflex, or Entangled for 2 rounds."}
  level: 1
  mana: 2
  target: enemy
  save: reflex
  status: entangled
  rounds: 2
light:
  name: {ru: Свет, en: Light}
  about: {ru: "Союзник 10 раундов светит, как факел.", en: An ally shines like a torch for 10 rounds.}
  level: 1
  mana: 2
  target: ally
  status: glow
  rounds: 10
allure:
  name: {ru: Чары, en: Allure}
  about: {ru: Воля — или Очарование на 2 раунда., en: "Will, or Charmed for 2 rounds."}
  level: 2
  mana: 4
  target: enemy
  save: will
  status: charmed
  rounds: 2
silence:
  name: {ru: Полог тишины, en: Veil of silence}
  about: {ru: Воля — или Тишина на 2 раунда., en: "Will, or Silenced for 2 rounds."}
  level: 2
  mana: 4
  target: enemy
  save: will
  status: silenced
  rounds: 2
fireball:
  name: {ru: Огненный шар, en: Fireball}
  elements: [fire]
  about:
    ru: В конце хода урон на (Интеллект + 2) костей d6 всем в 3 м от цели, и своим тоже; Реакция уменьшает его вдвое.
    en: As the turn ends, (Intellect + 2) d6 dice of damage to all within 3 m of the target, friends too; Reflex halves it.
  level: 2
  mana: 4
  action: full
  target: enemy
  radius: 3
  save: reflex
  damage: 6
frost_ray:
  name: {ru: Ледяной луч, en: Frost ray}
  elements: [cold]
  about:
    ru: "Магическая атака на 20 м: урон на (Интеллект + 1) костей d4 и −6 к скорости на 2 раунда."
    en: "A spell attack within 20 m: (Intellect + 1) d4 dice of damage and −6 to speed for 2 rounds."
  level: 1
  mana: 2
  target: enemy
  metres: 20
  attack: true
  damage: 4
  rounds: 2
  modifiers: [{of: [speed], add: -6}]
bark_skin:
  name: {ru: Дубовая кожа, en: Bark skin}
  about: {ru: Касание даёт Поглощение +1 на 5 раундов., en: A touch gives +1 Absorption for 5 rounds.}
  level: 1
  mana: 2
  action: extra
  target: ally
  metres: 2
  rounds: 5
  modifiers: [{of: [absorption], add: 1}]
flash:
  name: {ru: Вспышка, en: Flash}
  about:
    ru: Стойкость — или Слепота на раунд всем в 2 м от цели, и своим тоже.
    en: Fortitude, or Blind for a round, for all within 2 m of the target, friends too.
  level: 2
  mana: 4
  target: enemy
  radius: 2
  save: fortitude
  status: blind
shroud:
  name: {ru: Морок, en: Shroud}
  about: {ru: Касание даёт Невидимость на 3 раунда., en: A touch makes an ally Invisible for 3 rounds.}
  level: 2
  mana: 4
  target: ally
  metres: 2
  status: invisible
  rounds: 3
living_water:
  name: {ru: Живая вода, en: Water of life}
  about: {ru: Возвращает здоровье на (Интеллект + 2) костей d6 союзнику в 10 м., en: Restores (Intellect + 2) d6 dice of HP to an ally within 10 m.}
  level: 2
  mana: 4
  target: ally
  metres: 10
  healing: 6
lightning:
  name: {ru: Молния, en: Lightning}
  elements: [lightning]
  about:
    ru: Урон на (Интеллект + 3) костей d8 на 40 м; Реакция уменьшает его вдвое.
    en: (Intellect + 3) d8 dice of damage within 40 m; Reflex halves it.
  level: 3
  mana: 6
  target: enemy
  metres: 40
  save: reflex
  damage: 8
web:
  name: {ru: Паутина, en: Web}
  about: {ru: Реакция — или Опутывание на 3 раунда; до 10 м., en: "Reflex, or Entangled for 3 rounds; within 10 m."}
  mana: 2
  action: extra
  target: enemy
  metres: 10
  save: reflex
  status: entangled
  rounds: 3
