## Awards

trepet-action-award = Наградить опытом
trepet-xp = ОО
trepet-xp-in-full = Очки опыта (ОО)
trepet-ask-deed = За что?
trepet-ask-award = Сколько ОО каждому?
trepet-deed-clearing = Зачистка локации
trepet-deed-quest = Выполненное задание
trepet-deed-battle = Победа в бою
trepet-deed-craft = Созданный предмет
trepet-deed-reputation = Репутация
trepet-deed-friend = Новый друг
trepet-deed-foe = Победа над врагом
trepet-deed-find = Ценная находка
trepet-deed-achievement = Достижение
trepet-deed-discovery = Новое место
trepet-awarded = 🌟 { $deed }: +{ $amount } ОО каждому. Теперь: { $totals }.

## Spending

trepet-action-spend = Потратить опыт
trepet-action-spend-help = Потратить очки опыта
trepet-action-spend-usage = /xp переброс куба
trepet-page-experience = Опыт
trepet-ask-way = Свободных ОО: { $have }. На что?
trepet-ask-wish = Что именно?
trepet-ask-answer = «{ $question }» Что узнаёт герой?
trepet-something-else = Другое
trepet-buy-reroll = Переброс куба
trepet-buy-reroll_all = Переброс всех кубов
trepet-buy-identify = Опознание
trepet-buy-check = Успешная проверка
trepet-buy-stage = Успех этапа
trepet-buy-find = Поиск вещи
trepet-buy-knowledge = Знание
trepet-buy-recipe = Рецепт
trepet-buy-relations = Улучшение отношений
trepet-buy-craft = Уровень производства
trepet-buy-trait = Новая черта
trepet-buy-untrait = Избавление от черты
trepet-price = { $price } ОО
trepet-price-a-level = { $price } ОО × уровень
trepet-price-list = На что потратить
trepet-price-note = Переброс действует сразу, остальное решает мастер.
trepet-request = Попросить
trepet-set-aside = Отложено
trepet-with-the-gm = Ждёт мастера
trepet-requested = 📨 { $request }
# Only older logs tell this.
trepet-request-withdrawn = Отозвано: { $request }
trepet-request-declined = Мастер отказывает: { $request }
trepet-xp-spent = 🌟 { $who } · { $way }: −{ $price } ОО, осталось { $left }.
trepet-check-bought = 🎯 { $who }: проверка засчитана — успех!
trepet-xp-short = Не хватает ОО: нужно { $need }, свободно { $have }.
trepet-no-xp = ОО пока нет: их даёт мастер.
trepet-nothing-to-reroll = Перебросить можно кубы своего хода, начатого этапа работы, только что проваленной проверки или снадобья. Изучение, взлом и поиск не перебрасывают.
trepet-no-failed-check = Проваленной проверки нет.
trepet-attitude-best = Лучше отношение уже не станет.
trepet-craft-mastered = Уровень уже наивысший.
trepet-request-passed = Эта просьба устарела: её остаётся отклонить.
trepet-rule-experience = Опыт
trepet-rule-experience-text = За каждое из десяти видов свершений мастер даёт всем героям от 1 до 5 ОО. Переброс за ОО действует сразу, а остальные покупки ждут мастера: /xp

## Ego and Ratio

trepet-action-ego = Ego
trepet-action-ego-help = Спросить своё чутьё
trepet-action-ego-usage = /ego Чем здесь пахнет?
trepet-action-ratio = Ratio
trepet-action-ratio-help = Спросить свой разум
trepet-action-ratio-usage = /ratio Что я знаю о троллях?
trepet-ask-ego = О чём спросить Ego?
trepet-ask-ratio = О чём спросить Ratio?
trepet-voice-ego = Говорит Ego: чутьё и привычка, и своя шкура дороже всего.
trepet-voice-ratio = Говорит Ratio: трезвый ум, которому общее благо важнее себя.
trepet-page-journal = Ego и Ratio
trepet-journal-lead = Ego — чутьё, Ratio — разум. Один вопрос на пост или ход; ответ видите только вы.
trepet-answered = 📜 { $who }: «{ $question }»
    { $source }: { $answer }
trepet-one-question = Один вопрос на пост. Следующий — после нового поста (/say) или в ваш новый ход.
trepet-rule-voices = Ego и Ratio
trepet-rule-voices-text = Раз в пост или в свой ход можно спросить чутьё (/ego) или разум (/ratio). Мастер отвечает этим голосом, и только вам.
