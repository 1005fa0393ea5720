chronicle-title = Хроника: { $title }
chronicle-cut = Начало опущено: здесь последние { $limit } записей
book-subtitle = Хроника
book-gm = Ведёт { $names }
book-has-secrets = Личный экземпляр: в нём и то, чего отряд не знает
book-heroes = Герои
book-contents = Оглавление
book-prologue = Пролог
book-chapter = Глава { $number }
book-whisper = Шёпотом → { $to }
book-dice = Броски
ask-book-dice = Показывать в книге броски?
book-with-dice = Броски на полях
book-without-dice = Без бросков
book-no-dice-words = без бросков
book-no-dice-hint = Только история: /chronicle без бросков
query-too-long = Слишком длинный запрос: не больше { $limit } знаков.
history-began = Лист заведён
history-most = { $meter }, максимум
history-stat = { $section }: { $stat }
history-item = { $item } теперь: { $detail }
history-secret = { $item } (🤫 втайне: отряд не знает)
history-recipe = Рецепт
history-blueprint = Чертёж
history-sample = Образец
history-portrait = Сменился портрет
luck-title = d{ $faces }: { $rolls } { $rolls ->
        [one] бросок
        [few] броска
       *[other] бросков
    }, в среднем { $mean } при норме { $fair }
luck-fair = честная кость
luck-few = Бросков пока слишком мало, чтобы судить.
luck-usual = Проклятия не видно: честная кость ложится так же неровно.
luck-unusual = Так неровно честная кость ложится реже, чем раз из 20.
luck-rare = Так неровно честная кость ложится реже, чем раз из 100.
luck-note = Введённые вручную кости и скрытые от вас броски не считаются.
luck-none = Костей ещё не бросали.
