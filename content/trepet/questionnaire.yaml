# Answers are stored under these keys. The choices of `class` are the classes.
name:
  label: {ru: "Имя, фамилия, прозвище", en: Full name and nickname}
  about:
    ru: "Как героя зовут полностью. В чате и на карте останется короткое имя с первой страницы анкеты."
    en: "The hero's name in full. The chat and the map keep the short name from the first page."
  section: basics
class:
  label: {ru: Класс, en: Class}
  about:
    ru: "Ходок крепче и владеет магией. Алхимик варит зелья."
    en: "A Walker is tougher and has magic. An Alchemist brews potions."
  section: basics
alignment:
  label: {ru: Мировоззрение, en: Alignment}
  about:
    ru: "Подсказка для отыгрыша. Злых героев в игре нет."
    en: "A guide for roleplay. The game has no evil heroes."
  section: basics
  choices: [alignment, [neutral, good]]
age:
  label: {ru: Возраст, en: Age}
  section: look
orientation:
  label: {ru: Ориентация, en: Orientation}
  about:
    ru: "К кому героя влечёт. Можно написать «неважно»."
    en: "Whom the hero is drawn to. “No matter” will do."
  section: look
height:
  label: {ru: Рост, en: Height}
  section: look
weight:
  label: {ru: Вес, en: Weight}
  section: look
build:
  label: {ru: Телосложение, en: Build}
  section: look
hair:
  label: {ru: Тип и цвет волос, en: Hair type and colour}
  section: look
eyes:
  label: {ru: Цвет глаз, en: Eye colour}
  section: look
marks:
  label: {ru: Отличительные черты, en: Distinguishing marks}
  about:
    ru: "По чему героя узнают: шрам, походка, голос."
    en: "What people know the hero by: a scar, a gait, a voice."
  section: look
features:
  label: {ru: Другие особенности, en: Other features}
  about:
    ru: "Любая мелочь, которая вам дорога. Можно написать «нет»."
    en: "Any detail that you care about. “None” will do."
  section: look
picture:
  label: {ru: Картинка, en: Picture}
  about:
    ru: "Вставьте ссылку или нажмите «Портрет»: он появится на фишке. Если картинки нет, так и напишите."
    en: "Paste a link, or press “Portrait” to put one on your token. If you have no picture, say so."
  section: look
strengths:
  label: {ru: Сильные стороны, en: Strengths}
  about:
    ru: "Черты характера для отыгрыша: смелость, терпение."
    en: "Qualities to roleplay, such as courage or patience."
  section: nature
  count: 6
  long: true
weaknesses:
  label: {ru: Слабые стороны, en: Weaknesses}
  about:
    ru: "На них мастер строит искушения и трудности."
    en: "The GM builds temptations and troubles on them."
  section: nature
  count: 2
calming:
  label: {ru: Что успокаивает, en: What calms you}
  about:
    ru: "Эти занятия снимают стресс в игре."
    en: "Doing these lowers Stress in play."
  section: nature
  count: 2
irritant:
  label: {ru: Что раздражает, en: What irritates you}
  about:
    ru: "От этого стресс растёт."
    en: "Meeting this raises Stress."
  section: nature
  count: 1
natives:
  label: {ru: Отношение к коренным народам, en: Towards the native peoples}
  about:
    ru: "Влияет на разговоры с теми, кто жил в Зольнике всегда."
    en: "Affects talks with those who have always lived here."
  section: nature
  choices: &stance [stance, [positive, neutral, negative]]
settlers:
  label: {ru: Отношение к пришлым народам, en: Towards the settlers}
  about:
    ru: "Влияет на разговоры с теми, кто пришёл в Зольник извне."
    en: "Affects talks with those who came from outside."
  section: nature
  choices: *stance
money:
  label: {ru: Отношение к деньгам, en: Towards money}
  section: nature
  choices: *stance
valued:
  label: {ru: Что цените в других, en: What you value in others}
  about:
    ru: "С такими людьми герой сходится легко."
    en: "The hero warms to people who have these."
  section: nature
  count: 3
despised:
  label: {ru: Что считаете низким, en: What you find base}
  about:
    ru: "Этого герой людям не прощает."
    en: "The hero does not forgive these."
  section: nature
  count: 2
faith:
  label: {ru: Вера, en: Faith}
  about:
    ru: "Теист верит в бога, который правит миром, деист — в творца, который не вмешивается, политеист — во многих богов. Для пантеиста бог и есть мир. Атеист не верит, агностик не берётся судить."
    en: "A theist believes in a god who rules the world, a deist in a maker who stands aside, a polytheist in many gods. To a pantheist the world is god. An atheist does not believe, and an agnostic will not judge."
  section: nature
  choices: [faith, [theist, pantheist, deist, polytheist, atheist, agnostic]]
loved1:
  label: {ru: Любимая еда, en: A favourite food}
  about:
    ru: "Любимая еда прибавляет радости. Все четыре ответа о еде должны быть разными."
    en: "A favourite food brings Joy. All four foods must differ."
  section: nature
  choices: &taste [taste, [homely, sweet, spicy, game, luxurious, wholesome, plants]]
loved2:
  label: {ru: Ещё одна любимая, en: Another favourite}
  section: nature
  choices: *taste
hated1:
  label: {ru: Нелюбимая еда, en: A hated food}
  about:
    ru: "Нелюбимая еда убавляет радости."
    en: "A hated food lowers Joy."
  section: nature
  choices: *taste
hated2:
  label: {ru: Ещё одна нелюбимая, en: Another hated one}
  section: nature
  choices: *taste
enemies:
  label: {ru: С врагами, en: With enemies}
  about:
    ru: "Как герой держится с ними."
    en: "How the hero treats them."
  section: nature
  choices: [manner, [ruthless, neutral, respectful]]
friends:
  label: {ru: С друзьями, en: With friends}
  section: nature
  choices: [manner, [warm, formal, distant]]
tone:
  label: {ru: Привычная интонация, en: Usual intonation}
  about:
    ru: "В привычной интонации неудачный разговор проходит мягче."
    en: "In your usual intonation, a talk that goes badly hurts less."
  section: nature
  choices: [tone, [formal, friendly, flirty, pitiful, provoking]]
period1:
  label: {ru: Веха 1, en: Period 1}
  about:
    ru: "Например, детство: где и с кем оно прошло."
    en: "Childhood, say: where it passed, and with whom."
  section: history
  long: true
period2:
  label: {ru: Веха 2, en: Period 2}
  about:
    ru: "Например, учёба или первое ремесло."
    en: "Schooling, say, or a first trade."
  section: history
  long: true
period3:
  label: {ru: Веха 3, en: Period 3}
  about:
    ru: "Например, потеря или большая ошибка."
    en: "A loss, say, or a great mistake."
  section: history
  long: true
period4:
  label: {ru: Веха 4, en: Period 4}
  about:
    ru: "Например, встреча, которая всё изменила."
    en: "A meeting that changed everything, say."
  section: history
  long: true
period5:
  label: {ru: Веха 5, en: Period 5}
  about:
    ru: "Например, то, что позвало героя в дорогу."
    en: "What set the hero on the road, say."
  section: history
  long: true
