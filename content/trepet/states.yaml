# The ten-level tracks of a hero. Each grade holds from the first of its `levels` to the last.
stress:
  name: {ru: Стресс, en: Stress}
  start: 4
  critical: [8, 10]
  about:
    ru: На 1–2 в пути медленнее растут Усталость, Голод и Жажда и сильнее добрые черты; с 6 наоборот, и сильнее дурные. На 8 мастер даёт дурную черту, на 9 отчасти ведёт героя сам, на 10 — полностью.
    en: At 1–2 Fatigue, Hunger and Thirst rise more slowly on the road and good traits are stronger; from 6 they rise faster and bad traits are stronger. At 8 the GM gives a bad trait, at 9 takes partial control of the hero, and at 10 full control.
  grades:
    - {levels: [8, 10], crisis: flaw}
    - {levels: [9, 10], name: {ru: Психоз, en: Psychosis}, crisis: psychosis}
    - {levels: [10, 10], crisis: psychosis}
fatigue:
  name: {ru: Усталость, en: Fatigue}
  start: 4
  harmful: [5, 10]
  critical: [8, 10]
  about:
    ru: МП от +2 до −3. На 3 удачна и четвёрка, на 1 — и пятёрка; уровни 6, 8 и 10 отнимают грани 1, 2 и 3. На 10 приступ, смертельный при 4+ на д6.
    en: MP from +2 to −3. At 3 a four is lucky too, at 1 also a five; levels 6, 8 and 10 take away faces 1, 2 and 3. At 10 a seizure, fatal on 4+ on a d6.
  grades:
    - {levels: [1, 2], modifiers: [{of: [mp], add: 2}]}
    - {levels: [3, 4], modifiers: [{of: [mp], add: 1}]}
    - {levels: [5, 6], modifiers: [{of: [mp], add: -1}]}
    - {levels: [7, 8], modifiers: [{of: [mp], add: -2}]}
    - {levels: [9, 10], modifiers: [{of: [mp], add: -3}]}
    - {levels: [1, 1], adds_faces: [5]}
    - {levels: [1, 3], adds_faces: [4]}
    - {levels: [6, 10], drops_faces: [1]}
    - {levels: [8, 10], drops_faces: [2]}
    - {levels: [10, 10], name: {ru: Приступ, en: Seizure}, drops_faces: [3], crisis: seizure}
hunger:
  name: {ru: Голод, en: Hunger}
  start: 2
  critical: [8, 10]
  about:
    ru: На 6–7 Слабость (вдвое меньше урона), с 8 вместо неё Истощение (вдвое меньше новой защиты), на 10 смерть.
    en: Weakness at 6–7 (half damage), Exhaustion in its place from 8 (half defence gained), death at 10.
  grades:
    - {levels: [6, 7], name: {ru: Слабость, en: Weakness}, modifiers: [{of: [damage], divide: 2}]}
    - {levels: [8, 10], name: {ru: Истощение, en: Exhaustion}, modifiers: [{of: [defence], divide: 2}]}
    - {levels: [10, 10], crisis: death}
thirst:
  name: {ru: Жажда, en: Thirst}
  start: 2
  critical: [8, 10]
  about:
    ru: На 6–7 Вялость (полезные эффекты вдвое слабее), с 8 Обезвоживание (их нет вовсе), на 10 смерть.
    en: Lethargy at 6–7 (boons are halved), Dehydration from 8 (no boons at all), death at 10.
  grades:
    - {levels: [6, 7], name: {ru: Вялость, en: Lethargy}, modifiers: [{of: [boon], divide: 2}]}
    - {levels: [8, 10], name: {ru: Обезвоживание, en: Dehydration}, bans: [boons]}
    - {levels: [10, 10], crisis: death}
immunity:
  name: {ru: Иммунитет, en: Immunity}
  start: 4
  about:
    ru: Герой заболевает при 4+ на д6. Уровни 3 и 1 поднимают этот порог на 1, уровни 6, 8 и 10 опускают.
    en: A hero falls ill on 4+ on a d6. Levels 3 and 1 each raise that by 1, and levels 6, 8 and 10 each lower it.
  grades:
    - {levels: [1, 1], modifiers: [{of: [disease], add: 2}]}
    - {levels: [2, 3], modifiers: [{of: [disease], add: 1}]}
    - {levels: [6, 7], modifiers: [{of: [disease], add: -1}]}
    - {levels: [8, 9], modifiers: [{of: [disease], add: -2}]}
    - {levels: [10, 10], modifiers: [{of: [disease], add: -3}]}
cold:
  name: {ru: Холод, en: Cold}
  start: 3
  about:
    ru: На 6–7 Зябкость (урон и вредные эффекты оружия вдвое слабее), с 8 Обморожение (ни оружия, ни инструментов), на 10 смерть.
    en: Chill at 6–7 (a weapon's damage and harms are halved), Frostbite from 8 (no weapons or tools), death at 10.
  grades:
    - levels: [6, 7]
      name: {ru: Зябкость, en: Chill}
      modifiers: [{of: [damage, harm], divide: 2, when: [weapon]}]
    - {levels: [8, 10], name: {ru: Обморожение, en: Frostbite}, bans: [weapons]}
    - {levels: [10, 10], crisis: death}
heat:
  name: {ru: Жара, en: Heat}
  start: 3
  about:
    ru: С 6 Перегрев, на 8 Солнечный удар (рана головы на 2 и обморок при 5+ на д6), на 10 смерть.
    en: Overheating from 6, Sunstroke at 8 (a head wound of 2, and a faint on 5+ on a d6), death at 10.
  grades:
    - {levels: [6, 10], name: {ru: Перегрев, en: Overheating}}
    - {levels: [8, 10], name: {ru: Солнечный удар, en: Sunstroke}, crisis: sunstroke}
    - {levels: [10, 10], crisis: death}
sight:
  name: {ru: Зрение, en: Sight}
  start: 4
  about:
    ru: На карте мира открытая местность видна на 3 клетки, леса и горы на 0, в темноте всё на 1. Каждый уровень от 4 вниз добавляет к открытой клетку, от 5 вверх отнимает. До 4 леса и горы видны на 2 дальше, до 2 — и темнота. С 8 в темноте не видно ничего, на 10 Слепота.
    en: On the world map, open ground is seen 3 cells away, forests and mountains 0, and anything in the dark 1. Each level from 4 down adds a cell of open ground, and each from 5 up takes one. Up to 4, forests and mountains are seen 2 farther, and up to 2 so is the dark. From 8 nothing is seen in the dark; Blindness at 10.
  grades:
    - {levels: [10, 10], name: {ru: Слепота, en: Blindness}, bans: [sight]}
    - {levels: [1, 1], modifiers: [{of: [view], add: 4}]}
    - {levels: [2, 2], modifiers: [{of: [view], add: 3}]}
    - {levels: [3, 3], modifiers: [{of: [view], add: 2}]}
    - {levels: [4, 4], modifiers: [{of: [view], add: 1}]}
    - {levels: [5, 5], modifiers: [{of: [view], add: -1}]}
    - {levels: [6, 6], modifiers: [{of: [view], add: -2}]}
    - {levels: [7, 7], modifiers: [{of: [view], add: -3}]}
    - {levels: [8, 8], modifiers: [{of: [view], add: -4}]}
    - {levels: [9, 9], modifiers: [{of: [view], add: -5}]}
    - {levels: [1, 4], modifiers: [{of: [rough_view], add: 2}]}
    - {levels: [1, 2], modifiers: [{of: [night_view], add: 2}]}
    - {levels: [8, 10], modifiers: [{of: [night_view], add: -9}]}
smell:
  name: {ru: Нюх, en: Smell}
  start: 4
  about:
    ru: До 2 герой замечает запахи втрое дальше, до 4 — и неуловимые для других. С 6 только вблизи, с 8 только самые сильные, на 10 никакие.
    en: Up to 2 the hero notices smells three times as far, and up to 4 also those too faint for others. From 6 only near ones, from 8 only the strongest, and at 10 none.
  grades:
    - {levels: [1, 2], name: {ru: Сверхъестественный нюх, en: Uncanny smell}}
    - {levels: [3, 4], name: {ru: Острый нюх, en: Keen smell}}
    - {levels: [6, 7], name: {ru: Притуплённый нюх, en: Dulled smell}}
    - {levels: [8, 9], name: {ru: Слабый нюх, en: Poor smell}}
    - {levels: [10, 10], name: {ru: Аносмия, en: Anosmia}}
hearing:
  name: {ru: Слух, en: Hearing}
  start: 3
  about:
    ru: До 2 герой замечает звуки втрое дальше, до 4 — и неуловимые для других. С 6 только вблизи, с 8 только самые сильные, на 10 никакие.
    en: Up to 2 the hero notices sounds three times as far, and up to 4 also those too faint for others. From 6 only near ones, from 8 only the strongest, and at 10 none.
  grades:
    - {levels: [1, 2], name: {ru: Сверхъестественный слух, en: Uncanny hearing}}
    - {levels: [3, 4], name: {ru: Чуткий слух, en: Keen hearing}}
    - {levels: [6, 7], name: {ru: Ослабленный слух, en: Dulled hearing}}
    - {levels: [8, 9], name: {ru: Слабый слух, en: Poor hearing}}
    - {levels: [10, 10], name: {ru: Глухота, en: Deafness}}
breath:
  name: {ru: Дыхание, en: Breath}
  start: 0
  least: 0
  about:
    ru: Сколько десятых задержанного воздуха уже истрачено. Десятая уходит за 6 секунд, с поправкой на Волю и Усталость. На 10 обморок.
    en: How many tenths of a held breath are gone. A tenth lasts 6 seconds, more or less with Will and Fatigue. A faint at 10.
  grades:
    - {levels: [10, 10], crisis: faint}
joy:
  name: {ru: Радость, en: Joy}
  start: 3
  calm_start: 4
  harmful: [1, 3]
  critical: [1, 1]
  about:
    ru: Низкая не даёт Стрессу падать, высокая — расти. Апатию снимает лишь то, что разом поднимет Радость до 5, а Счастье — то, что разом опустит до 3.
    en: When low it keeps Stress from falling, and when high from rising. Apathy ends only if one source lifts Joy to 5, and Happiness only if one drops it to 3.
  grades:
    - {levels: [1, 1], name: {ru: Апатия, en: Apathy}, stress: [6, 10], sticks_until: 5}
    - {levels: [2, 3], name: {ru: Грусть, en: Sadness}, stress: [5, 10]}
    - {levels: [5, 6], name: {ru: Радость, en: Joy}, stress: [1, 8]}
    - {levels: [7, 8], name: {ru: Вдохновение, en: Inspiration}, stress: [1, 6]}
    - {levels: [9, 9], name: {ru: Эйфория, en: Euphoria}, stress: [1, 4]}
    - {levels: [10, 10], name: {ru: Счастье, en: Happiness}, stress: [1, 2], sticks_until: 3}
will:
  name: {ru: Воля, en: Will}
  start: 3
  calm_start: 4
  harmful: [1, 3]
  critical: [1, 1]
  about:
    ru: При низкой провал, рана или непробитая защита могут отдать героя мастеру (4+ на д6 при 1, 6 при 2–3). С 5 успех может дать жетон (на 6, 4+, 2+), который снимает по очку Стресса и Усталости после боя или утомительной проверки. На 10 Стресс сам не растёт. Уровни 1 и 10 снимаются только разом, до 5 и до 3.
    en: When it is low, a failed check, a wound or a blocked blow may hand the hero to the GM (4+ on a d6 at 1, a 6 at 2–3). From 5 a success may earn a token (on 6, 4+, 2+), which takes a point off the Stress and Fatigue of a battle or a taxing check. At 10 Stress does not rise by itself. Levels 1 and 10 end only in one leap, to 5 and to 3.
  grades:
    - {levels: [1, 1], name: {ru: Трусость, en: Cowardice}, falters: 4, sticks_until: 5}
    - {levels: [2, 3], name: {ru: Сомнение, en: Doubt}, falters: 6}
    - {levels: [5, 6], name: {ru: Уверенность, en: Confidence}, steadies: 6}
    - {levels: [7, 8], name: {ru: Решительность, en: Resolve}, steadies: 4}
    - {levels: [9, 9], name: {ru: Невозмутимость, en: Composure}, steadies: 2}
    - {levels: [10, 10], name: {ru: Беспристрастность, en: Detachment}, bans: [stress], sticks_until: 3}
hygiene:
  name: {ru: Гигиена, en: Hygiene}
  start: 5
  about:
    ru: Уровни 4 и 2 поднимают порог болезни на 1, уровни 7 и 9 опускают. Уровни 5, 3 и 1 открывают до разговора по черте собеседника; 6, 8 и 10 портят его отношение.
    en: Levels 4 and 2 each raise the disease threshold by 1, and 7 and 9 each lower it. Levels 5, 3 and 1 each show one trait of a person before a talk; 6, 8 and 10 each sour it.
  grades:
    - {levels: [1, 2], modifiers: [{of: [disease], add: 2}]}
    - {levels: [3, 4], modifiers: [{of: [disease], add: 1}]}
    - {levels: [7, 8], modifiers: [{of: [disease], add: -1}]}
    - {levels: [9, 10], modifiers: [{of: [disease], add: -2}]}
    - {levels: [1, 1], modifiers: [{of: [insight], add: 3}]}
    - {levels: [2, 3], modifiers: [{of: [insight], add: 2}]}
    - {levels: [4, 5], modifiers: [{of: [insight], add: 1}]}
    - {levels: [6, 7], modifiers: [{of: [conflict], add: 1}]}
    - {levels: [8, 9], modifiers: [{of: [conflict], add: 2}]}
    - {levels: [10, 10], modifiers: [{of: [conflict], add: 3}]}
