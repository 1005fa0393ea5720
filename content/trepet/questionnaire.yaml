# Answers are stored under these keys. The choices of `class` are the classes.
name:
  label: {ru: "Имя, фамилия, прозвище", en: Full name and nickname}
  section: basics
class:
  label: {ru: Класс, en: Class}
  section: basics
alignment:
  label: {ru: Мировоззрение, en: Alignment}
  section: basics
  choices: [alignment, [neutral, good]]
age:
  label: {ru: Возраст, en: Age}
  section: look
orientation:
  label: {ru: Ориентация, en: Orientation}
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
  section: look
features:
  label: {ru: Другие особенности, en: Other features}
  section: look
picture:
  label: {ru: "Картинка: ссылка или портрет ниже", en: "Picture: a link, or a portrait below"}
  section: look
strengths:
  label: {ru: Сильные стороны, en: Strengths}
  section: nature
  count: 6
  long: true
weaknesses:
  label: {ru: Слабые стороны, en: Weaknesses}
  section: nature
  count: 2
calming:
  label: {ru: Что успокаивает, en: What calms you}
  section: nature
  count: 2
irritant:
  label: {ru: Что раздражает, en: What irritates you}
  section: nature
  count: 1
natives:
  label: {ru: Отношение к коренным народам, en: Towards the native peoples}
  section: nature
  choices: &stance [stance, [positive, neutral, negative]]
settlers:
  label: {ru: Отношение к пришлым народам, en: Towards the settlers}
  section: nature
  choices: *stance
money:
  label: {ru: Отношение к деньгам, en: Towards money}
  section: nature
  choices: *stance
valued:
  label: {ru: Что цените в других, en: What you value in others}
  section: nature
  count: 3
despised:
  label: {ru: Что считаете низким, en: What you find base}
  section: nature
  count: 2
faith:
  label: {ru: Вера, en: Faith}
  section: nature
  choices: [faith, [theist, pantheist, deist, polytheist, atheist, agnostic]]
loved1:
  label: {ru: Любимая еда, en: A favourite food}
  section: nature
  choices: &taste [taste, [homely, sweet, spicy, game, luxurious, wholesome, plants]]
loved2:
  label: {ru: Ещё одна любимая, en: Another favourite}
  section: nature
  choices: *taste
hated1:
  label: {ru: Нелюбимая еда, en: A hated food}
  section: nature
  choices: *taste
hated2:
  label: {ru: Ещё одна нелюбимая, en: Another hated one}
  section: nature
  choices: *taste
enemies:
  label: {ru: С врагами, en: With enemies}
  section: nature
  choices: [manner, [ruthless, neutral, respectful]]
friends:
  label: {ru: С друзьями, en: With friends}
  section: nature
  choices: [manner, [warm, formal, distant]]
tone:
  label: {ru: Привычная интонация, en: Usual intonation}
  section: nature
  choices: [tone, [formal, friendly, flirty, pitiful, provoking]]
period1:
  label: {ru: Веха 1, en: Period 1}
  section: history
  long: true
period2:
  label: {ru: Веха 2, en: Period 2}
  section: history
  long: true
period3:
  label: {ru: Веха 3, en: Period 3}
  section: history
  long: true
period4:
  label: {ru: Веха 4, en: Period 4}
  section: history
  long: true
period5:
  label: {ru: Веха 5, en: Period 5}
  section: history
  long: true
