## The table's pace

action-table-pace = ⏰ Темп игры
action-table-pace-help = Напоминания и сроки хода
action-table-pace-usage = /pace срок 24ч
action-pause = Пауза
action-pause-help = Поставить игру на паузу или снять с неё
action-pause-usage = /pause
page-pace = Темп игры
pace-remind_after = Напоминание
pace-remind_after-about = Через сколько напомнить тому, кого ждут.
pace-deadline = Срок
pace-deadline-about = Через сколько за молчащего игрока сыграет его приказ.
pace-order = Приказ по умолчанию
pace-order-about = Для тех, кто оставил выбор мастеру.
pace-never = нет
pace-paused = Пауза: напоминаний и сроков нет.
pace-resume = Продолжить игру
pace-too-short = Не меньше { $minutes } минут.
table-order-defend = защищаться
table-order-hold = ничего не делать
table-order-gm = ходит мастер
table-paused = ⏸ Пауза: напоминаний и сроков нет. Продолжить: /pause
table-resumed = ▶️ Игра продолжается. Сроки отсчитываются заново.

## Being away

action-away = 🌙 Отлучиться
action-away-help = Отлучиться или вернуться
action-away-usage = /away 3д
action-standing-order = Приказ
ask-away = Надолго? Стол не будет вас ждать: за персонажа сыграет ваш приказ (/me).
page-away = Отлучка и приказ
away-on = пока не вернусь
away-until = до { $moment }
away-ambiguous = Неясно, «{ $text }» — это срок или момент возвращения. Напишите срок с единицей (1,5ч, 1ч 30м) или «до { $text }».
away-unreadable = Не понимаю «{ $text }». Напишите срок (3д) или когда вернётесь: до 5.01, до пятницы, до 18:00.
away-needs-zone = Не знаю, который у вас час. Укажите часовой пояс в /me или напишите срок: 3ч.
away-date-outside = «{ $text }» — не в ближайшие { $days } дней. Для долгой отлучки выберите «пока не вернусь», а срок пишите с единицей: 5ч.
away-off = Я снова здесь
away-now = Сейчас
away-not = за столом
away-for = в отлучке: { $span }
away-about = Пока вас нет, стол вас не ждёт и не напоминает о ходе.
not-away = Вы и так за столом.
own-order-defend = Защищаться
own-order-hold = Ничего не делать
own-order-gm = Как решит мастер
own-order-about = Что делает персонаж, если вы в отлучке или вышел срок.
own-order-table = Выбор мастера сейчас: { $order }.
member-away = 🌙 { $player } в отлучке: { $span }.
member-back = ☀️ { $player } снова за столом. Что было: /catchup

## Hours

action-time-zone = Часовой пояс
action-quiet-hours = Тихие часы
page-hours = Ваше время
zone-about = В каком вы городе? Подойдёт и пояс: МСК+2, +5 или Asia/Almaty.
zone-unset = не указан
zone-unset-about = Пока берётся пояс мастера. Если нет и его, тихие часы не действуют.
zone-now = Сейчас у вас { $moment }.
zone-unreadable = Не знаю города или пояса «{ $text }». { $hint }
zone-forms = Назовите крупный город в вашем поясе или сдвиг: МСК+2, +5.
zone-near = Может быть, { $choices }?
zone-ambiguous = «{ $text }» есть в разных поясах: { $choices }. Назовите один из них или сдвиг: МСК+2, +5.
zone-needs-sign = «{ $text }» похоже на время, а нужен пояс. Назовите город или напишите сдвиг со знаком: МСК+2, +5:30.
zone-outside = Пояса «{ $text }» нет. Сдвиг от UTC бывает от −12 до +14, в целых часах или с :30 и :45.
quiet-about = В эти часы нет напоминаний, не истекают сроки, а личные сообщения приходят без звука.
quiet-none = нет
quiet-unreadable = «{ $text }» — не часы. Напишите, например, 23-8.
quiet-whole-hours = Тихие часы начинаются и кончаются ровно в час. Напишите, например, { $start }-{ $end }.
quiet-too-long = Тихих часов может быть не больше { $hours }.
wall-moment = { $day } { $month ->
        [1] янв
        [2] фев
        [3] мар
        [4] апр
        [5] мая
        [6] июн
        [7] июл
        [8] авг
        [9] сен
        [10] окт
        [11] ноя
       *[12] дек
    } { $time } { $zone }

## What the table waits for

page-waits = Кого ждём
page-waiting-for = Ждём: { $people }
wait-turn = Ходит { $who }
wait-owed-turn = Втайне ходит { $who }. Игроки этого хода не видят и не ждут
wait-gm-turn = Слово за мастером
wait-question = { $prompt }
wait-scene = { $who }: ответ на сцену
wait-all-answered = Сцена больше никого не ждёт
wait-for-scene = Ждём от мастера новую сцену. Писать посты можно и сейчас.
wait-since = с { $moment }
wait-due = срок: { $moment }

## Private messages

action-mute = Личные сообщения
page-alerts = Уведомления и время
alerts-about = Бот пишет вам лично, когда вы не в приложении. Для этого хотя бы раз откройте чат с ним.
alerts-turn = Мой ход
alerts-sheet = Раны и лист
alerts-items = Вещи
alerts-secret = Тайное
alerts-reminder = Напоминания
alerts-gm = Дела мастера
alerts-mute = Выключить
alerts-unmute = Включить
alerts-muted = 🔕 «{ $kind }»: больше не пишу. Включить снова: /me
alert-applied = ✋ { $player } просится за стол: { $who }. Ответить: /seats
button-my-turn = ▶️ К игре
action-chronicle = Прислать хронику файлом
ask-chronicle-format = В каком формате? Файл придёт в личный чат с ботом.
private-chat-closed = Бот не может вам написать. Откройте чат с { $bot }, нажмите «Старт» и повторите.
the-bot = ботом
