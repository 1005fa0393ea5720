## An id here is the `code` of an API error.

gm-only = Это может только мастер.
no-character = У вас нет персонажа. Возьмите его: /join
no-creatures = В сцене нет подходящих существ. Добавьте: /npc ИМЯ
actor-needed = Укажите, кто действует.
not-your-creature = { $who } — не ваш персонаж.
not-your-turn = Сейчас ходит { $who }. Дождитесь своего хода.
not-your-question = Этот вопрос задан не вам.
not-for-heroes = { $who } — персонаж игрока, с ним так нельзя.
gm-is-up = Сейчас слово за мастером. Дождитесь своего хода.
gm-is-up-in-private = Этот ход делается на пульте мастера или в личном чате с ботом: /turn
question-first = Сначала нужен ответ: { $question }
question-passed = На этот вопрос уже ответили.
turn-passed = Этот ход уже прошёл. Текущий: /turn
no-fight = Сейчас нет боя. Его начинает мастер: /fight
fight-already-on = Бой уже идёт. Закончить его: /endfight
nobody-to-fight = Сражаться некому. Игроки входят через /join, существ добавляет /npc.
everyone-is-fighting = Все уже в бою.
someone-is-up = Раунд ещё идёт.
creature-unknown = Такого существа в сцене нет.
not-an-option = Такого варианта сейчас нет. Выберите заново.
nothing-to-choose = Сейчас здесь не из чего выбрать.
nothing-changes = Всё уже так и есть.
secret-in-public = В группе это увидят все. Секреты — в личном чате с ботом или в приложении.
name-empty = Нужно имя.
name-too-long = Слишком длинное имя: не больше { $limit } знаков.
name-taken = Имя «{ $name }» уже занято. Выберите другое.
cell-unreadable = «{ $text }» — не клетка. Нужны латинская буква и номер, например C5.
cell-outside = Клетки { $cell } нет на карте: она идёт от A1 до { $last }.
cell-taken = Клетка { $cell } занята.
map-full = На карте нет свободных клеток.
too-many-creatures = В кампании уже { $limit } существ, больше нельзя. Уберите лишних: /remove
too-many-items = { $who }: уже { $limit } предметов, больше нельзя.
field-unknown = Поля «{ $text }» нет. Есть: { $fields }.
number-needed = { $field }: «{ $text }» — не число. Напишите 5, +2 или -2.
number-outside = { $field }: можно от { $least } до { $most }.
choice-needed = { $field }: выберите одно из: { $choices }.
entered-face-unreadable = «{ $text }» — не значение кости. Нужны числа от 1 до 1000: /dice 14 3 6
entered-face-too-big = Следующая введённая кость — { $face }, а бросать нужно d{ $faces }. Мастер может ввести другие или сбросить: /dice off
not-a-member = Вы не в этой кампании. Чтобы играть, отправьте /join в её группе.
campaign-unknown = Такой кампании нет, или вы в ней не играете. Чтобы играть, отправьте /join в её группе.
campaign-already-open = Здесь уже идёт кампания. Сначала мастер должен её закрыть: /endgame
campaign-closed = Эта кампания закрыта.
character-taken = { $who }: этим персонажем уже играет { $player }. Выберите другого: /join
sheet-secret = { $who }: этот лист видит только мастер, в приложении или в личном чате.
rule-unknown = Правила «{ $text }» не нашлось. Попробуйте другое название.
nothing-to-undo = Отменять нечего.
cannot-undo = Эту запись не отменить: она уже отменена, не отменяется или лежит глубже { $depth } действий.
undo-takes-later = Вместе с ней отменятся более поздние записи ({ $count }):
    { $later }
action-unknown = Действия «{ $text }» нет. Есть: { $known }.
request-not-json = Тело запроса должно быть объектом JSON.
request-too-large = Запрос больше { $limit } КиБ.
request-field-missing = В запросе нет поля { $field }.
request-field-unknown = В запросе лишнее поле { $field }.
request-field-invalid = Поле { $field } не годится: { $problem }.
route-unknown = Такого адреса или метода нет. Все есть в /api/openapi.json.
key-reused = Этот ключ уже использован для другого действия. Возьмите новый.
cursor-unknown = Такой записи в журнале нет. Начните с первой страницы.
sign-in-needed = Откройте приложение из Telegram: кнопкой в группе или командой /app.
sign-in-expired = Вход устарел. Закройте приложение и откройте его снова.
internal-error = Что-то сломалось на нашей стороне. Ничего не изменилось; подробности в журнале сервера.
request-field-too-small = Слишком мало ({ $field }): нужно хотя бы { $least }.
request-field-too-large = Слишком много ({ $field }): можно не больше { $most }.
too-many-entered = За раз можно ввести не больше { $limit } костей.
items-lacking = Не хватает: { $items }.
viewer-unknown = Такого участника в кампании нет.
cells-repeated = Одни и те же клетки названы слишком много раз. Уберите повторы.
terms-changed = Условия изменились, поэтому ничего не сделано. Теперь: { $now }
ask-new-terms =
    ⚠️ Условия изменились. Теперь: { $now }
    Продолжить?
ask-despite =
    { $warning }
    Всё равно продолжить?
warning-free-strike = ⚠️ Вы подставитесь под удар. Ударить может: { $who }.
