## The glossary: «TERM — what it stands for», and its `-text` in plain words.

farlands-glossary-health = ОЗ — очки здоровья
farlands-glossary-health-text = Сколько урона вы ещё выдержите. На нуле персонаж теряет сознание.
farlands-glossary-mana = ОМ — очки маны
farlands-glossary-mana-text = Ими платят за заклинания и способности.
farlands-glossary-defence = КЗ — класс защиты
farlands-glossary-defence-text = Число, которое нужно набрать броском атаки, чтобы попасть в полную силу. Чем оно выше, тем труднее попасть.
farlands-glossary-absorption = ПУ — поглощение урона
farlands-glossary-absorption-text = Насколько броня ослабляет удар, который уже попал. Каждая единица убирает одну кость урона.
farlands-glossary-difficulty = Сл — сложность
farlands-glossary-difficulty-text = Число, которое нужно набрать в проверке вместе со всеми прибавками. Обычная сложность — 12.
farlands-glossary-level = Ур — уровень
farlands-glossary-level-text = Растёт за выполненные задания и прибавляется к атакам, защите и проверкам.
farlands-glossary-build = С — Сложение
farlands-glossary-build-text = Сила и крепость тела. Чем оно выше, тем больше костей урона у оружия.
farlands-glossary-agility = Л — Ловкость
farlands-glossary-agility-text = Быстрота и точность движений.
farlands-glossary-vitality = Ж — Живучесть
farlands-glossary-vitality-text = Выносливость и запас здоровья.
farlands-glossary-resolve = Р — Решительность
farlands-glossary-resolve-text = Сила воли и запас маны.
farlands-glossary-intellect = И — Интеллект
farlands-glossary-intellect-text = Ум, знания и сила заклинаний.
farlands-glossary-perception = В — Восприятие
farlands-glossary-perception-text = Зоркость, чуткость и меткость стрельбы.
farlands-glossary-die = d20 — кость с 20 гранями
farlands-glossary-die-text = Число после буквы — сколько у кости граней, а перед буквой — сколько костей бросают. 3d8 — три восьмигранные кости. Бросает их бот.
farlands-glossary-main = Основное — главное действие хода
farlands-glossary-main-text = Одно за ход. Им атакуют, колдуют или идут дальше.
farlands-glossary-extra = Дополнительное — второе действие хода
farlands-glossary-extra-text = Одно за ход. Им перемещаются, целятся или пьют зелье. Вместо него можно потратить Основное.
farlands-glossary-full = Полное — действие на весь ход
farlands-glossary-full-text = Занимает сразу Основное и Дополнительное. Так бегут, нападают с разбега или бьют больше раз.
farlands-glossary-on-move = На ходу — мелкое действие между делом
farlands-glossary-on-move-text = Например, достать оружие или поднять щит. Таких действий за ход столько, какова Ловкость, но не меньше одного.

farlands-tips =
    Нажмите «Ударить»: герой сам подойдёт к врагу и атакует.
    Чтобы попасть, бросок должен набрать класс защиты врага (КЗ).
    Урон отнимает очки здоровья (ОЗ). Закончили — нажмите «Конец хода».
