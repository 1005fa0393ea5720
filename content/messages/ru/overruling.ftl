## Improvised actions

action-improvise = 💡 Другое…
action-improvise-help = Описать действие, которого нет в списке
action-improvise-usage = /try опрокидываю жаровню
action-rule-on = ⚖️ Рассудить
ask-improvise = Что вы делаете? Цену, бросок и исход назначит мастер.
ask-cost = Чего это стоит?
ask-cost-of = «{ $words }». Чего это стоит?
cost-free = Бесплатно
cost-turn = Весь ход
check-none = Без броска
ask-improvised-check = Нужен бросок?
ask-outcome-plain = Что происходит?
ask-outcome-success = Что будет при успехе?
ask-outcome-failure = Что будет при провале?
ask-outcome-more = Что-нибудь ещё?
outcome-hurt = Урон
outcome-heal = Лечение
outcome-status = Статус
outcome-push = Толчок
outcome-paint = Местность
outcome-failure = При провале…
outcome-done = ✔ Готово
outcome-roll = 🎲 Бросить
ask-outcome-area = Какие клетки? Достанется всем, кто на них стоит.
targets-several = Несколько…
targets-area = Область…
ask-push = На сколько клеток оттолкнуть?
push-away = На { $count }
push-closer = К себе
improvise-asked = 💡 { $who }: «{ $words }». Слово за мастером.
improvise-waits = { $who }: «{ $words }» — ждёт решения мастера
improvised = 💡 { $who }: «{ $words }» · { $cost }
improvise-declined = 🚫 { $who }: «{ $words }» — не выйдет. Ничего не потрачено.
improvise-empty = Опишите действие хотя бы парой слов.
improvise-too-long = Слишком длинно: не больше { $limit } знаков.
pushed = ↗️ { $who } отлетает на { $cell }.
push-resisted = ↗️ { $who } остаётся на месте: двигаться некуда.
# Only older logs tell this.
petition-withdrawn = ↩️ { $who } отзывает просьбу.
choice-missing = Не хватает выбора. { $question }

## Bonuses and pinned numbers

action-bonus = ➕ Плюс или минус к броску
action-bonus-help = Дать именной плюс или минус к следующему броску
action-bonus-usage = /bonus Ира +2 выгодная позиция
ask-bonus = Сколько прибавить или отнять?
ask-bonus-roll = К какому броску?
ask-bonus-name = За что?
bonus-clear = Снять все
bonus-named = { $amount } { $name }
bonus-given = ➕ { $who }: { $bonus } · { $roll }
bonuses-cleared = ➕ { $who }: плюсы и минусы к броскам сняты.
section-bonuses = К следующему броску
too-many-bonuses = { $who }: плюсов и минусов не может быть больше { $limit }.
roll-kind-any = Ближайший бросок
roll-kind-attack = Атака
roll-kind-check = Проверка
roll-kind-damage = Урон
roll-kind-initiative = Инициатива
roll-kind-pool = Пул кубов
roll-kind-free = Свободный бросок
roll-kind-tie = Ничья в инициативе
roll-kind-table = Таблица
roll-shifted = 🎲 { $who } · { $roll }: { $was } → { $now } ({ $bonuses })
pinned = 📌 закреплено
pin-auto = 📌 Открепить
pin-total = Итог: { $name }
ask-pin = { $field }: сейчас { $now }. На каком числе закрепить?
pin-set = 📌 { $who }: { $change } (закреплено)
pin-released = 📌 { $who }: { $change } (снова по правилам)
not-pinned = «{ $field }» и так считается по правилам.

## Allowing what the rules refuse

action-plead = 🙏 Попросить мастера
action-answer-plea = ⚖️ Просьба игрока
action-allow = 🔓 Разрешить вопреки правилам
ask-plea = Какое ограничение попросить снять на одно действие?
ask-permit = Какое ограничение снять на одно действие?
limit-budget = сверх запаса
limit-budget-about = действия, кубы, движение, мана
limit-range = дальше обычного
limit-range-about = досягаемость, дальность, укрытие
limit-turn = вне очереди
limit-turn-about = одно действие прямо сейчас
limit-load = сверх груза
limit-status = вопреки статусу
limit-status-about = любой запрет, обморок, смерть
limit-load-about = вес, ячейки и свободные руки
limit-ground = сквозь преграды
limit-ground-about = стены, занятые клетки, любая даль
limit-target = по любой цели
limit-target-about = свой, враг или мёртвый
limit-dice = с неудачными кубами
limit-dice-about = все кубы считаются удачными
limit-moment = прямо в бою
limit-moment-about = доспех, рюкзак, общие запасы
limit-supply = без нужных средств
limit-supply-about = боеприпасы, инструменты, сырьё
limit-price = без полной платы
limit-price-about = деньги, опыт, очки
limit-skill = без умения
limit-skill-about = ранг, рецепт, размер, иные условия
limit-repeat = ещё раз
limit-repeat-about = пределы на ход, час или день
leap-hint = с разрешения мастера
leapt = 🔓 { $who } прорывается: { $start } → { $cell }.
beyond-any-move = Туда не добраться даже со свежим запасом хода.
cannot-act-now = { $who } не в состоянии действовать.
not-a-target = { $who } — не цель для этого.
button-barred = 🔒 Недоступное…
ask-barred = Сейчас правила этого не позволяют. Выберите, чтобы узнать причину и обратиться к мастеру.
plea-attempt = { $what }. { $why }
pleaded = 🙏 { $who } просит разрешить: { $what }
plea-waits = { $who } просит разрешить: { $what }
plea-allow = 🔓 { $who }: разрешить
plea-declined = 🚫 { $who }: мастер не разрешает.
allowed = 🔓 Мастер разрешает ({ $limits }) — { $who }: { $what }
permitted = 🔓 { $who }: мастер разрешает одно действие { $limits }.
text-rewritten =
    Ваш текст не сохранён: пока вы писали, прежний изменили. Теперь там:
    { $now }
    Если поправить свой и сохранить снова, он заменит этот.
button-replace-text = Заменить моим
undo-just-done = Запись только что отменили ({ $who }), поэтому следующая не тронута. Чтобы отменить и её, выберите её в журнале (/log) или повторите через минуту.
namesakes-swapped = «{ $was }» и скрытое существо «{ $shown }» меняются именами, чтобы номер его не выдал.
turn-returned = 🔓 Ход возвращается: { $who }.
attempt-unreadable = Не удалось понять, какое действие нужно разрешить.
cannot-waive = Этого не может разрешить даже мастер. { $why }
nothing-to-waive = Правила и так это позволяют.
cannot-take-turn = { $who } сейчас не может действовать вне очереди.
gm-need-not-ask = Мастеру просить не нужно: на пульте есть «Разрешить вопреки правилам».

## Old entries

action-amend = ✏️ Исправить
amend-correct = Исправить число
amend-correct-about = поздние действия останутся
amend-tier = Изменить степень попадания
amend-tier-about = с теми же костями
amend-bonus = Плюс или минус к броску
amend-bonus-about = с теми же костями
amend-cancel = Отменить только это
amend-cancel-about = поздние действия останутся
amend-undo = Отменить
amend-undo-about = вместе со всем, что от этого зависит
amend-rollback = Откатить игру сюда
amend-rollback-about = сначала покажем, что пропадёт
amend-undo-all = Отменить всё это
ask-undo = Отменить вместе со всем, что от неё зависит?
amend-cancelled = действие отменено
amend-is-correction = Поправку и отменённое действие не исправить: отмените саму поправку.
amend-too-old = Запись сделана прежней версией, и её броски не сохранены для пересчёта. Исправьте число.
amend-no-numbers = В этой записи нет числа, которое можно исправить.
amend-no-blows = В этой записи нет ударов.
amend-no-rolls = В этой записи нет бросков, к которым можно что-то прибавить.
amend-same-tier = Так и было.
ask-amend-number = Что исправить?
ask-amend-loss = Отнято { $amount }. Сколько нужно было отнять?
ask-amend-gain = Прибавлено { $amount }. Сколько нужно было прибавить?
ask-amend-amount = В записи { $amount }. Какое число верное?
ask-amend-value = В записи «{ $field }» — { $was }. Какое значение верное?
ask-amend-span = В записи проходит { $was }. Сколько должно было пройти?
amend-quantity-count = Количество
amend-quantity-rounds = Раунды
amend-quantity-level = Уровень
amend-quantity-span = Время
ask-amend-blow = Какой удар?
ask-amend-tier = Каким он должен быть?
ask-reason = Причина? Её увидят игроки.
reason-sum = Ошибка в числах
reason-rule = Забытое правило
reason-call = Решение мастера
reason-needed = Назовите причину, не длиннее { $limit } знаков.
correction = ✏️ Поправка мастера: { $reason }
correction-of = К записи: { $what }
corrected = ✏️ Теперь { $who }: { $changes }
corrected-number = { $whose }{ $way ->
        [quantity] { "" }
        [value] , значение
        [damage] , урон
        [healing] , лечение
        [loss] , отнято
       *[gain] , прибавлено
    } { $sizes }
corrected-same = ✏️ { $who }, как и прежде: { $value }
corrected-unseen = — исправлено
corrected-clock = ⏳ Сейчас: { $now }.
corrected-fight = ⚔️ Бой продолжается.
corrected-turn = Сейчас ходит { $who }.
correction-term = поправка мастера
entry-corrected = ✏️ Исправлено: { $what }
amend-everyone = У всех
corrected-things = вещи изменились
correction-outdated = Поправка уже не подходит: { $why }. Ничего не изменилось. Можно откатить игру к этой записи.
outdated-order = она меняет ход боя или состав сцены, а игра ушла дальше
outdated-world = с тех пор изменилось то, чего она касается
outdated-creature = { $who } — то же самое с тех пор менялось
outdated-cell = { $who } уже на другой клетке
outdated-place = { $who } не может вернуться на прежнюю клетку
outdated-items = { $who } — эти вещи уже потрачены или переданы
outdated-money = { $who } — этих денег уже нет
outdated-replaced = поздние записи уже задали это заново
outdated-number = { $who } — значение «{ $field }» вышло бы за пределы
outdated-rules = пересчитать действие не удалось ({ $why })
entry-out-of-reach = Эта запись уже отменена, не отменяется или лежит глубже { $depth } записей.
preview-outdated = Пока вы смотрели список, появились новые записи. Откройте его заново.
entries-more = …и ещё { $count }
ask-rollback = Отменятся записи ({ $count }):
rollback-keep = Откатить, сохранив кости
rollback-keep-about = при повторе выпадет то же
rollback-drop = Откатить и бросать заново
rollback-drop-about = прежние броски пропадут
rollback-plain = Откатить
rolled-back =
    ⏪ Мастер откатывает игру. Отменены записи ({ $count }):
    { $entries }
    { $dice }
rolled-back-dice = 🎲 Кости сохранены: при повторе выпадет то же.
rolled-kept-dice = ⏪ Кости те же, что до отката.
action-take-back = ↩️ Взять назад
action-take-back-help = Взять назад своё последнее действие
action-take-back-usage = /oops
taken-back = ↩️ { $player } берёт назад: { $what }
gm-undoes = Мастер отменяет любое действие: /undo
take-back-nothing = У вас нет действий, которые можно взять назад.
take-back-not-yours = Взять назад можно только своё действие.
take-back-not-last = Взять назад можно только последнее из своих действий.
take-back-unknown = Запись перенесена из файла или сделана прежней версией. Отменить её может мастер.
take-back-rolled = Кости уже брошены, поэтому назад не взять. Отменить может мастер.
take-back-revealed = Это действие что-то раскрыло или задало вопрос, поэтому назад его не взять. Отменить может мастер.
take-back-overtaken = После этого действия игра ушла дальше. Отменить его может мастер.
app-ui-amend = Исправить…
app-ui-take-back = Взять назад
app-ui-entry = Запись
number-out-of-range = Нужно число от { $least } до { $most }.
text-needed = Напишите хотя бы несколько слов.
text-over-limit = Слишком длинно: не больше { $limit } знаков.
