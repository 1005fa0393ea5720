## Used by the templates

app-round = Раунд { $round }
app-gm = мастер
app-no-fight = Вне боя
app-side-party = Отряд
app-side-enemy = Враги
app-unclaimed = без игрока
app-nobody = Здесь пока никого. Персонажа берут в группе командой /join.
app-no-items = Вещей нет.
app-cover-full = укрытие
app-cover-partial = частичное укрытие
app-difficult = трудная местность
app-die-lucky = удачный
app-die-unlucky = неудачный
app-die-spent = потрачен

## Sent with the shell, for the scripts. These take no variables.

app-ui-tab-map = Карта
app-ui-tab-sheet = Лист
app-ui-tab-gear = Вещи
app-ui-tab-party = Отряд
app-ui-tab-desk = Пульт
app-ui-tab-log = Журнал
app-ui-campaign = Кампания
app-ui-zoom = Масштаб
app-ui-back = Назад
app-ui-close = Закрыть
app-ui-more = Ещё
app-ui-other-actions = Другие действия
app-ui-ok = Готово
app-ui-search = Поиск
app-ui-own-value = Или впишите своё
app-ui-tap-cell = Коснитесь клетки.
app-ui-out-of-reach = Эта клетка недоступна. Выберите подсвеченную.
app-ui-older = Раньше
app-ui-undo = Отменить
app-ui-undo-all = Отменить всё это
app-ui-undone = отменено
app-ui-secret = видит только мастер
app-ui-rule-search = Найти правило
app-ui-no-rule = Такого правила не нашлось.
app-ui-offline = Нет связи. Подключаемся…
app-ui-no-answer = Сервер не ответил, и действие могло не сохраниться. Проверьте журнал, когда вернётся связь.
app-ui-outside = Это приложение «Костра». Оно открывается из Telegram: кнопкой в группе или командой /app.
app-ui-to-sandbox = Открыть песочницу
app-ui-reopen = Вход устарел. Закройте приложение и откройте его снова из Telegram.
app-ui-not-joined = Вы ещё не в этой кампании. Возьмите персонажа в группе: /join
app-ui-closed = Кампания закрыта
