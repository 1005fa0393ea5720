# The book lists no traits, so these are Kostyor's. Стресс strengthens the first modifier of a good or bad one.
traits:
  sturdy:
    name: {ru: Двужильность, en: Sturdiness}
    kind: good
    modifiers: [{of: [health], add: 1}]
  keen:
    name: {ru: Зоркость, en: Sharp eyes}
    kind: good
    modifiers: [{of: [view], add: 1}, {of: [night_view], add: 1}]
  glib:
    name: {ru: Хорошо подвешенный язык, en: A silver tongue}
    kind: good
    modifiers: [{of: [faces], add: 1, when: [social]}]
  deft:
    name: {ru: Золотые руки, en: Deft hands}
    kind: good
    modifiers: [{of: [range], add: 1}]
  reckless:
    name: {ru: Горячая голова, en: Hot-headedness}
    kind: mixed
    modifiers: [{of: [damage], add: 1}, {of: [defence], add: -1}]
  wary:
    name: {ru: Осторожность, en: Wariness}
    kind: mixed
    modifiers: [{of: [defence], add: 1}, {of: [damage], add: -1}]
  porter:
    name: {ru: Крепкая спина, en: A strong back}
    kind: good
    modifiers: [{of: [load], add: 5}]
  frugal:
    name: {ru: Привычка к жажде, en: Used to thirst}
    kind: good
    modifiers: [{of: [thirst], add: -1}]
  scholar:
    name: {ru: Книжность, en: Bookishness}
    kind: mixed
    modifiers: [{of: [faces], add: 1, when: [mental]}, {of: [faces], add: -1, when: [physical]}]
  fleet:
    name: {ru: Лёгкий шаг, en: A light step}
    kind: good
    modifiers: [{of: [mp], add: 1}]
  lucky:
    name: {ru: Везение, en: Luck}
    kind: good
    modifiers: [{of: [rerolls], add: 1}]
  hardened:
    name: {ru: Закалка, en: Hardiness}
    kind: good
    modifiers: [{of: [disease], add: 1}, {of: [regeneration], add: 1}]
  loner:
    name: {ru: Нелюдимость, en: Solitariness}
    kind: mixed
    modifiers: [{of: [stress], add: -1}, {of: [faces], add: -1, when: [social]}]
  reader:
    name: {ru: Чутьё на людей, en: An eye for people}
    kind: good
    modifiers: [{of: [insight], add: 1}]
  tireless:
    name: {ru: Неутомимость, en: Tirelessness}
    kind: mixed
    modifiers: [{of: [fatigue], add: -1}, {of: [hunger], add: 1}]
  ascetic:
    name: {ru: Умеренность, en: Moderation}
    kind: good
    modifiers: [{of: [hunger], add: -1}]
  owl:
    name: {ru: Ночные глаза, en: Night eyes}
    kind: good
    modifiers: [{of: [night_view], add: 2}]
  tracker:
    name: {ru: Чутьё следопыта, en: A tracker's sense}
    kind: good
    modifiers: [{of: [rough_view], add: 1}]
  brawny:
    name: {ru: Грубая сила, en: Brute strength}
    kind: mixed
    modifiers: [{of: [faces], add: 1, when: [physical]}, {of: [faces], add: -1, when: [mental]}]
  tinker:
    name: {ru: Привычка к вещам, en: A feel for gear}
    kind: good
    modifiers: [{of: [item_rerolls], add: 1}]
  stolid:
    name: {ru: Тяжёлая поступь, en: A heavy tread}
    kind: mixed
    modifiers: [{of: [defence], add: 1}, {of: [mp], add: -1}]
  tremor:
    name: {ru: Дрожь в руках, en: Shaking hands}
    kind: bad
    modifiers: [{of: [range], add: -1}, {of: [item_rerolls], add: -1}]
  anxious:
    name: {ru: Тревожность, en: Anxiety}
    kind: bad
    modifiers: [{of: [stress], add: 1}]
  surly:
    name: {ru: Озлобленность, en: Bitterness}
    kind: bad
    modifiers: [{of: [conflict], add: 1}]
  sleepless:
    name: {ru: Бессонница, en: Insomnia}
    kind: bad
    modifiers: [{of: [fatigue], add: 1}]
  ember_gift:
    name: {ru: Искра, en: The spark}
    kind: blessing
    modifiers: [{of: [mana], add: 3}, {of: [mana_rate], add: 1}]
  steady_hand:
    name: {ru: Верная рука, en: A true hand}
    kind: blessing
    modifiers: [{of: [faces], add: 1, when: [attack]}]
  evil_eye:
    name: {ru: Сглаз, en: The evil eye}
    kind: curse
    modifiers: [{of: [faces], add: -1}]
  ash_blood:
    name: {ru: Пепел в крови, en: Ash in the blood}
    kind: curse
    modifiers: [{of: [regeneration], add: -2}, {of: [health], add: -1}]
# With these the GM can fill up all five life periods, so each has a trait of its own.
endings:
  - trait: sturdy
    item: jerkin
    text:
      ru: Вас бросили умирать, а вы дошли.
      en: They left you for dead, and you walked home.
  - trait: keen
    item: lens
    text:
      ru: Вы раньше всех заметили беду и успели предупредить своих.
      en: You saw the danger first and warned your people in time.
  - trait: glib
    item: old_coins
    text:
      ru: Вы договорились там, где другие взялись за ножи.
      en: You struck a bargain where others drew knives.
  - trait: deft
    item: fine_hammer
    text:
      ru: Старый мастер взял вас в ученики и оставил вам своё дело.
      en: An old master took you on and left you the trade.
  - trait: reckless
    item: axe
    text:
      ru: Вы ударили, не дослушав, и до сих пор не знаете, стоило ли.
      en: You struck first, and still wonder whether you should have.
  - trait: wary
    item: buckler
    text:
      ru: Вы отступили и уцелели. Остальные не отступили.
      en: You backed away and lived. The others did not back away.
  - trait: porter
    item: rope
    text:
      ru: Вы вынесли на себе того, кто не мог идти.
      en: You carried out someone who could not walk.
  - trait: frugal
    item: water
    text:
      ru: Вы ушли в пустоши и научились обходиться малым.
      en: You went into the wastes and learned to do with little.
  - trait: scholar
    item: tube
    text:
      ru: Вы заперлись с книгами и нашли ответ слишком поздно.
      en: You shut yourself in with books and found the answer too late.
  - trait: fleet
    item: knife
    text:
      ru: Вы бежали, и погоня отстала.
      en: You ran, and the pursuit fell behind.
  - trait: lucky
    item: amulet
    text:
      ru: Вас спасла нелепая случайность.
      en: An absurd accident saved you.
  - trait: hardened
    item: fever_powder
    text:
      ru: Вы выхаживали больных и сами остались на ногах.
      en: You nursed the sick and stayed on your feet.
  - trait: loner
    item: cache
    text:
      ru: Вы порвали со всеми и зажили в одиночку.
      en: You broke with everyone and lived alone.
  - trait: reader
    item: lockpicks
    text:
      ru: Вас предал близкий человек. Больше вы не ошибались.
      en: Someone close betrayed you. You have not been fooled since.
  - trait: tireless
    item: mule
    text:
      ru: Вы нанялись в караван и годами не ночевали дважды на одном месте.
      en: You joined a caravan and for years never slept twice in one place.
  - trait: loner
    item: snare
    text:
      ru: Вы ушли от людей и прожили зиму в одиночестве.
      en: You left people behind and wintered alone.
  - trait: ascetic
    item: rations
    text:
      ru: В голодный год вы отдавали свою долю младшим.
      en: In the hungry year you gave your share to the little ones.
  - trait: anxious
    item: torch
    text:
      ru: Беда пришла ночью, и с тех пор вы ждёте её снова.
      en: Trouble came by night, and you have been waiting for it ever since.
  - trait: reader
    item: purse
    text:
      ru: Вы распознали предателя, которому верили все.
      en: You saw through a traitor whom everyone trusted.
  - trait: tireless
    item: sun_drops
    text:
      ru: Вы трое суток несли весть и не остановились ни разу.
      en: You carried the news for three days and never stopped.
  - trait: owl
    item: tinderbox
    text:
      ru: Вас завалило в шахте, и вы выбрались без огня.
      en: A mine fell in on you, and you found the way out with no light.
  - trait: surly
    item: club
    text:
      ru: Вас осудили за чужую вину, и никто не вступился.
      en: You were punished for another's crime, and nobody spoke up.
  - trait: tracker
    item: spear
    text:
      ru: Вы нашли пропавших по следу, которого не видел никто.
      en: You found the missing by a trail that nobody else could see.
  - trait: brawny
    item: maul
    text:
      ru: Вы удержали ворота, пока остальные спорили.
      en: You held the gate while the others argued.
  - trait: tremor
    item: salve
    text:
      ru: Вы вытащили из огня что смогли, но руки этого не забыли.
      en: You pulled what you could from the fire, and your hands remember.
  - trait: tinker
    item: whetstone
    text:
      ru: Вы год чинили чужое снаряжение за еду и ночлег.
      en: For a year you mended other people's gear for bed and board.
  - trait: stolid
    item: helmet
    text:
      ru: Вы остались в строю, когда он дрогнул.
      en: You stayed in the line when it wavered.
  - trait: sleepless
    item: wine
    text:
      ru: Вы уснули на посту, и расплатились за это другие.
      en: You fell asleep on watch, and others paid for it.
