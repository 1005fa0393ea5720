chronicle-title = Хроника: { $title }
chronicle-cut = Начало опущено: здесь последние { $limit } записей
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
