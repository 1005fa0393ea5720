## Posts, scenes and secrets

action-say = 💬 Пост
action-say-help = Написать пост от лица персонажа
action-say-usage = /say Крадусь к огню [[d20+3]]
action-reword = Исправить пост
action-scene = 🎬 Новая сцена
action-scene-help = Описать сцену и ждать ответов
action-scene-usage = /scene ТЕКСТ
action-respond = Ответ на сцену
action-close-scene = Закрыть сцену
action-whisper = 🤫 Шёпот
action-whisper-help = Сказать втайне (в личном чате с ботом)
action-whisper-usage = /whisper ИМЯ: ТЕКСТ
action-gmroll = 🙈 Скрытый бросок
action-gmroll-help = Бросок, который видите вы и мастер
action-gmroll-usage = /gmroll d20+3
action-blind = 🕶 Бросок вслепую
action-blind-help = Бросок, который видит только мастер
action-blind-usage = /blind d20+3
action-play-order = Не ждать
narrator = Рассказчик
ask-speaker = Кто говорит?
ask-post = Что происходит? [[d20+3]] бросает кости, ((так)) пишут вне игры, а после «Мастеру:» идёт тайная записка.
ask-note-from = «{ $words }» — это тайная записка мастеру или часть текста? Пока ничего не отправлено.
note-from-here = 🔒 Записка: «{ $words }»
note-from-nowhere = Это не записка, отправить как есть
ask-scene = Опишите сцену. Строки «1. …», «2. …» в конце станут вариантами, а строка «Проверка: …» попросит бросок.
ask-answer = Что делаем?
ask-whisper = Что сказать? Мастер читает любой шёпот.
page-scene = Сцена
page-answers = Ответы
scene-roll = 🎲 { $check }
scene-pass = Пропустить
cue-posted = пост
cue-rolled = бросок сделан
cue-pass = пропуск
cue-to-choose = ждём выбор
cue-to-roll = ждём бросок
cue-not-rolled = без броска

## The log keeps these ids and their variables

posted = 💬 { $who }: { $text }
post-continued = 💬 { $who } (дальше): { $text }
post-roll = [🎲 { $formula } = { $totals }]
post-rolled = 🎲 { $who } · { $roll }
post-aside = (( { $who }, вне игры: { $text } ))
post-note = 🔒 { $who } → Мастер: { $text }
post-picture = 🖼 Картинка
post-edited = (исправлено)
scene-posted = 🎬 { $text }
scene-choice = { $number }. { $text }
scene-check = 🎲 Проверка: { $check }
scene-chosen = ☑️ { $who }: { $choice }
scene-passed = { $who } пропускает сцену.
scene-closed = 🎬 Сцена закрыта.
whispered = 🤫 { $who } → { $to }: { $text }
rolled-secretly = 🙈 Скрытый бросок
rolled-blind = 🕶 Бросок вслепую: { $expression }. Результат видит только мастер.
order-played = { $order ->
        [defend] ⏰ { $who } по приказу уходит в защиту.
       *[hold] ⏰ { $who } по приказу пропускает ход.
    }
order-answered = ⏰ { $who }: ответа нет, действует приказ.
order-passed = ⏰ { $who }: время вышло, сцена идёт дальше.
secret-undelivered = ⚠️ { $player }: тайное сообщение не доставлено, личный чат с ботом закрыт. Оно ждёт в приложении и придёт, когда игрок напишет боту /start.

## Refusals

post-empty = Нужен текст.
post-too-many-rolls = В одном посте не больше { $limit } бросков.
notes-too-many = Слишком много записок мастеру в одном тексте: можно не больше { $limit }.
span-outside-text = Оформление с { $start } по { $end } не помещается в текст длиной { $length }. Считайте в кодовых точках.
scene-choice-spoiler = Вариант попадёт на кнопку, а на кнопке спойлер не спрятать. Уберите спойлер из вариантов.
not-a-post = Эту запись так исправить нельзя.
not-your-post = Исправить можно только свой пост.
scene-in-fight = Идёт бой. Описывайте его через /say или закончите: /endfight
scene-is-over = Эта сцена уже закрыта. Кого ждём сейчас: /turn
scene-not-yours = У вас нет персонажа, который может ответить.
scene-answered = { $who }: ответ уже записан.
scene-choices-too-long = Не больше { $most } вариантов, каждый до { $longest } знаков.
scene-choices-alike = Два варианта совпадают.
scene-note-last = В тексте сцены с вариантами или проверкой не может быть записки «Мастеру:». Отправьте её отдельно через /say или впишите в поле записки в приложении.
note-doubtful = Ничего не отправлено: «{ $words }» похоже на записку мастеру. Начните её с новой строки словом «Мастеру:» или укажите note_from.
scene-check-needs-heroes = Проверку некому бросать: в сцене нет персонажей.
scene-check-unreadable = Не понимаю проверку «{ $text }». Напишите то, что идёт после /check, или формулу вроде d20+2.
whisper-needs-hearer = Кому из отряда? Например: /whisper ИМЯ: ТЕКСТ
nobody-is-awaited = Приказ сейчас сыграть нельзя: никого не ждём или нужен настоящий выбор.
undone-post = пост ({ $author })
