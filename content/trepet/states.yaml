# The ten-level tracks of a hero. Each grade holds from the first of its `levels` to the last.
stress:
  name: {ru: Стресс, en: Stress}
  start: 4
  about:
    ru: На 8 мастер даёт дурную черту, на 9 отчасти ведёт героя сам, на 10 — полностью.
    en: At 8 the GM gives a bad trait, at 9 takes partial control of the hero, and at 10 full control.
  grades:
    - {levels: [9, 10], name: {ru: Психоз, en: Psychosis}}
fatigue:
  name: {ru: Усталость, en: Fatigue}
  start: 4
  harmful: [5, 10]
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
    - {levels: [10, 10], drops_faces: [3], crisis: seizure}
hunger:
  name: {ru: Голод, en: Hunger}
  start: 2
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
    ru: Чем выше уровень, тем легче заболеть. Проверки назначает мастер.
    en: The higher the level, the easier it is to fall ill. The GM calls for the checks.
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
    ru: Чем выше уровень, тем хуже герой видит; на 10 Слепота. Последствия определяет мастер.
    en: The higher the level, the worse the hero sees; Blindness at 10. The GM decides what follows.
  grades:
    - {levels: [10, 10], name: {ru: Слепота, en: Blindness}}
smell:
  name: {ru: Нюх, en: Smell}
  start: 4
  about:
    ru: Чем выше уровень, тем меньше запахов описывает мастер.
    en: The higher the level, the fewer smells the GM describes.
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
    ru: Чем выше уровень, тем меньше звуков описывает мастер.
    en: The higher the level, the fewer sounds the GM describes.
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
    ru: Сколько десятых задержанного воздуха уже истрачено. Темп задаёт мастер.
    en: How many tenths of a held breath are gone. The GM sets the pace.
joy:
  name: {ru: Радость, en: Joy}
  start: 3
  calm_start: 4
  harmful: [1, 3]
  about:
    ru: Низкая не даёт Стрессу падать, высокая — расти.
    en: When low it keeps Stress from falling, and when high from rising.
  grades:
    - {levels: [1, 1], name: {ru: Апатия, en: Apathy}, stress: [6, 10]}
    - {levels: [2, 3], name: {ru: Грусть, en: Sadness}, stress: [5, 10]}
    - {levels: [5, 6], name: {ru: Радость, en: Joy}, stress: [1, 8]}
    - {levels: [7, 8], name: {ru: Вдохновение, en: Inspiration}, stress: [1, 6]}
    - {levels: [9, 9], name: {ru: Эйфория, en: Euphoria}, stress: [1, 4]}
    - {levels: [10, 10], name: {ru: Счастье, en: Happiness}, stress: [1, 2]}
will:
  name: {ru: Воля, en: Will}
  start: 3
  calm_start: 4
  harmful: [1, 3]
  about:
    ru: При низкой герой может дрогнуть, при высокой легче переносит бой. Проверки назначает мастер.
    en: When it is low the hero may falter, and when high bears a battle better. The GM calls for the checks.
  grades:
    - {levels: [1, 1], name: {ru: Трусость, en: Cowardice}}
    - {levels: [2, 3], name: {ru: Сомнение, en: Doubt}}
    - {levels: [5, 6], name: {ru: Уверенность, en: Confidence}}
    - {levels: [7, 8], name: {ru: Решительность, en: Resolve}}
    - {levels: [9, 9], name: {ru: Невозмутимость, en: Composure}}
    - {levels: [10, 10], name: {ru: Беспристрастность, en: Detachment}}
hygiene:
  name: {ru: Гигиена, en: Hygiene}
  start: 5
  about:
    ru: Чем выше уровень, тем легче заболеть и труднее договориться. Последствия определяет мастер.
    en: The higher the level, the easier to fall ill and the harder to win people over. The GM decides what follows.
