## Commands that are not a game's actions

command-newgame-help = Начать кампанию в этой группе
command-newgame-usage = /newgame trepet demo
command-join-help = Взять персонажа или создать нового
command-join-usage = /join ИМЯ
command-app-help = Открыть лист, вещи и карту
command-app-usage = /app
command-turn-help = Чей ход и что можно сделать
command-turn-usage = /turn
command-sheet-help = Лист персонажа
command-sheet-usage = /sheet
command-inv-help = Инвентарь
command-inv-usage = /inv
command-map-help = Карта боя картинкой
command-map-usage = /map
command-menu-help = Всё, что можно сделать вне своего хода
command-menu-usage = /menu
command-log-help = Последние события
command-log-usage = /log
command-rule-help = Справка по правилу
command-rule-usage = /rule НАЗВАНИЕ
command-help-help = Список команд
command-help-usage = /help
command-endgame-help = Закрыть кампанию (мастер)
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
help-table = Стол
help-player = Действия
help-gm = Мастеру
ask-game = Во что играем?
ask-desk = Что сделать?
ask-end-game = Закрыть кампанию «{ $title }»? Листы и журнал останутся в приложении, но играть в неё больше будет нельзя.
invitation = { $free ->
        [0] Войти в игру: /join ИМЯ или кнопкой ниже.
       *[other] Игроки, выберите персонажа:
    }
invitation-gm = Мастер начинает бой командой /fight.
app-offer = «{ $title }»: лист, вещи и карта боя.
turn-of-gm = ▶️ Раунд { $round } · слово за мастером
dice-left = 🎲 Остались кубы: { $dice }
waiting-for = 👉 Ждём:
type-it = Можно написать своё: { $usage }
type-it-in-app = Своё значение можно ввести в приложении.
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
commands-only = Я понимаю команды и кнопки. Список команд: /help
anonymous-sender = Не вижу, кто пишет. Выключите анонимность или отправку от имени канала и повторите.
word-unknown = Не знаю, что такое «{ $text }». Подойдёт: { $choices }.
word-ambiguous = «{ $text }» подходит к нескольким: { $choices }. Уточните.
word-extra = Не понимаю «{ $text }». Пример: { $usage }
rule-needs-a-name = Какое правило? Напишите после /rule название действия, эффекта или статуса.
button-stale = Эта кнопка устарела. Текущий ход: /turn
button-used = Уже сделано. Сообщение сейчас обновится.
told-in-group = Объявлено в группе.
not-your-menu = Это чужое меню. Отправьте команду сами.
no-short-cut = { $who }: ближе сейчас не подойти, или вы уже рядом. Назовите клетку, например C5.
gm-plays-in-private = Мастер ходит на пульте или в личном чате с ботом: /turn
and-more = …и ещё { $count }
