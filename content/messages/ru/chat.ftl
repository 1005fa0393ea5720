## Commands that are not a game's actions

command-newgame-help = Начать кампанию в этой группе
command-newgame-usage = /newgame trepet demo
command-join-help = Взять персонажа или создать нового
command-join-usage = /join ИМЯ
command-app-help = Открыть лист, вещи и карту
command-app-usage = /app
command-turn-usage = /turn
command-sheet-help = Лист персонажа
command-sheet-usage = /sheet
command-inv-help = Инвентарь
command-inv-usage = /inv
command-map-usage = /map
command-menu-help = Всё, что можно сделать вне своего хода
command-menu-usage = /menu
command-log-help = Последние события
command-log-usage = /log
command-rule-help = Справка по правилу
command-rule-usage = /rule НАЗВАНИЕ
command-help-help = Список команд
command-help-usage = /help
command-endgame-help = Закрыть или удалить кампанию (мастер)
command-endgame-usage = /endgame
action-undo = ↩️ Отменить последнее
action-undo-help = Отменить последнее действие
action-undo-usage = /undo

## Messages

welcome = 🔥 Костёр ведёт настольную ролевую игру прямо в группе: ходы, кости, листы и карту.
    Добавьте меня в группу и отправьте там /newgame.
    Кости можно бросать и здесь: /roll 2d6+1. Все команды: /help
current-campaign = 🔥 Ваша кампания: «{ $title }». Ответы на /sheet, /inv, /turn и /map здесь видите только вы. Броски и действия объявляются в группе.
help-intro = 🔥 Почти всё делается кнопками. Команда без аргументов спросит остальное сама, а имя можно сократить.
ask-game = Во что играем?
ask-desk = Что сделать?
ask-end-game = Закрыть кампанию «{ $title }»? Листы и журнал останутся в приложении, но играть в неё больше будет нельзя.
invitation = { $free ->
        [0] Войти в игру: /join ИМЯ или кнопкой ниже.
       *[other] Игроки, выберите персонажа:
    }
app-offer = «{ $title }»: лист, вещи и карта боя.
turn-of-gm = ▶️ Раунд { $round } · слово за мастером
dice-left = 🎲 Остались кубы: { $dice }
waiting-for = 👉 Ждём:
log-title = 📜 Журнал
done = ✔ Готово.
cancelled = Отменено.

## Buttons

button-game-demo = { $game }: вводное приключение
button-game-blank = { $game }: с чистого листа
button-new-character = ✨ Новый персонаж
button-app = 📱 Открыть стол
button-app-in-private = Не открывается? Через личный чат
button-map = 🗺 Карта
button-sheet = 📋 Лист
button-inv = 🎒 Вещи
button-more = Ещё…
button-back = ‹ Назад
button-cancel = Отмена
button-end-game = Закрыть кампанию

## Refusals that only the chat gives

no-campaign = Здесь ещё нет кампании. Начните её: /newgame
no-own-campaign = Вы пока не в кампании. Отправьте /join в группе, где идёт игра.
group-only = Кампания живёт в группе. Добавьте меня туда и отправьте /newgame там.
not-an-allowed-gm = На этом сервере кампании начинают не все. Попросите владельца добавить { $id } в ALLOWED_GMS.
game-unknown = Игры «{ $text }» нет. Есть: { $games }. Например: /newgame trepet demo
has-character-already = У вас уже есть персонаж. Второго можно взять командой /join ИМЯ.
no-public-url = У этого сервера нет адреса для приложения (PUBLIC_URL), так что игра идёт в чате: /sheet, /inv, /map, /turn.
command-mistyped = Команды /{ $text } нет. Может быть, /{ $near }?
command-unknown = Команды /{ $text } нет. Список команд: /help
command-of-another-game = В игре «{ $game }» нет команды /{ $text }. Список команд: /help
command-too-long = Слишком длинная команда: не больше { $limit } слов.
anonymous-sender = Не вижу, кто пишет. Выключите анонимность или отправку от имени канала и повторите.
word-unknown = Не знаю, что такое «{ $text }». Подойдёт: { $choices }.
word-ambiguous = «{ $text }» подходит к нескольким: { $choices }. Уточните.
word-unwanted = Не понимаю «{ $text }». Отправьте команду без этого.
word-extra = Не понимаю «{ $text }». Пример: { $usage }
rule-needs-a-name = Какое правило? Напишите после /rule название действия, эффекта или статуса.
button-stale = Эта кнопка устарела. Текущий ход: /turn
button-used = Уже сделано. Сообщение сейчас обновится.
told-in-group = Объявлено в группе.
not-your-menu = Это чужое меню. Отправьте команду сами.
no-short-cut = { $who }: ближе сейчас не подойти, или вы уже рядом. Назовите клетку, например C5.
gm-plays-in-private = Мастер ходит на пульте или в личном чате с ботом: /turn
and-more = …и ещё { $count }
## Play by post

command-turn-help = Кого ждём и что можно сделать
command-map-help = Карта картинкой
command-pages-help = Страницы игры и стола
command-pages-usage = /pages
command-seats-help = Участники, места и заявки
command-seats-usage = /seats [4|закрыт]
command-me-help = Мой приказ, часовой пояс и уведомления
command-me-usage = /me
command-takeover-help = Взять кампанию без мастера (владелец группы)
command-takeover-usage = /takeover
command-catchup-help = Что было, пока меня не было
command-catchup-usage = /catchup
command-chronicle-help = Хроника кампании: книга одним файлом
command-chronicle-usage = /chronicle [md] [без бросков]
command-export-help = Вся кампания одним файлом, для мастера
command-export-usage = /export
command-import-help = Загрузить кампанию из файла
command-import-usage = /import
import-how = 📦 Пришлите файл кампании мне в личный чат: в нём тайны мастера. В ответ я дам команду, которая откроет её в группе.
command-odds-help = Честны ли кости: график бросков
command-odds-usage = /odds
help-first = Главное
help-story = Игра по переписке
help-fight = В свой ход
help-player = В любое время
help-gm = Мастеру: игра
help-table = Мастеру: стол
how-to-begin = 🔥 Я Костёр: веду настольную ролевую игру прямо здесь.
    Мастер отправляет /newgame и выбирает игру.
    Игроки берут персонажей через /join. Остальное — кнопками и в /help.
bot-is-back = 🔥 Я снова здесь. Кампания «{ $title }» продолжается, сроки отсчитываются заново. Что было: /log
invitation-gm = Мастер зовёт игроков в эту группу, а потом описывает сцену командой /scene или начинает бой: /fight.
round-map = 🗺 Раунд { $round }
no-scene = Боя нет, и сцена не ждёт ответов. Мастер продолжает: /scene или /fight.
scene-how = Ответьте на это сообщение, и ответ станет постом.
scene-noted = Записано.
scene-all-answered = ✅ Сцена больше никого не ждёт. Ваше слово,
post-recorded = ✍️ Записано в хронику.
post-note-opening = Мастеру:
note-in-public = ✍️ Записано. В хронике записку увидит только мастер, но здесь её видят все. Тайное пишите боту лично.
told-in-private = 🤫 Готово. Подробности — в личном чате с ботом и в приложении.
type-by-reply = Ответьте на это сообщение своим текстом.
choose-by-reply = Нажмите кнопку или ответьте её названием.
or-by-reply = Или ответьте на это сообщение своим вариантом.
photo-by-reply = Ответьте на это сообщение фотографией.
pick-several = Можно отметить несколько, затем подтвердить.
pages-title = Страницы
pages-whose = Чьи страницы: { $who }.
page-me = Мои настройки
page-is-private = Эта страница личная, она открывается в чате с ботом.
wait-age = ждём уже { $span }
wait-overdue = ⌛ { $what }, а { $player } не отвечает. Можно сыграть за персонажа или не ждать.
button-again = 🎲 Ещё раз
button-watch = 👀 Смотреть
ask-late-answer = Ваше сообщение — ответ на этот вопрос?
button-late-answer = ✔ Да, это ответ
button-type = ⌨️ Ответом
button-confirm = ✔ Готово: { $count }
button-pages = ‹ Страницы
interview-start = ▶ Отвечать по порядку
interview-place = { $part } · вопрос { $number } из { $all }
interview-skip = Пропустить ›
interview-keep = Оставить так ›
interview-list = ‹ К списку
button-in-private = 🔒 В личном чате
button-map-battle = ⚔️ Карта боя
button-map-world = 🗺 Карта мира
commands-only = Я понимаю команды и кнопки. Пост: /say ТЕКСТ. Втайне мастеру: /whisper ТЕКСТ. Все команды: /help
anonymous-by-buttons = Не вижу, кто пишет. Выключите анонимность или нажмите кнопку: по нажатию я вас узнаю.
not-your-message = Записать можно только своё сообщение.
rolled-again-already = Вы уже перебросили. Кнопка есть и под новым броском.
whole-number-needed = «{ $text }» — не целое число.
photo-needed = Здесь нужна фотография.
download-too-large = Файл больше { $limit } МБ, а такие бот не принимает. Ничего не записано.
photo-not-fetched = Telegram не отдал фотографию, поэтому ничего не записано. Отправьте её ещё раз; подойдёт файл до 20 МБ.
too-many-picked = За один раз можно отметить не больше { $limit }.
no-atlas-here = В этой кампании нет карты мира.
takeover-in-group = Отправьте эту команду в группе, где идёт игра.
owner-only = Это может только владелец группы.
members-not-checked = Telegram не сказал, кто в группе. Сделайте бота администратором и повторите.
catchup-title = 📜 Что было с { $moment }
catchup-nothing = 📜 Вы ничего не пропустили.
catchup-earlier = Более ранних записей: { $count }. Всё целиком: /chronicle
export-public = 📜 «{ $title }»: хроника, как её знает отряд.
export-own = 📜 «{ $title }»: хроника со всем, что известно вам, включая тайное.
no-rolls-yet = Открытых бросков пока нет, считать нечего.
