## Seats

action-seat = Передать персонажа
action-admit = Принять
action-role = Изменить роль
action-handover = Передать кампанию
action-remove-member = Исключить
action-leave-table = Выйти из кампании
action-leave-table-help = Выйти из кампании
action-leave-table-usage = /leave
action-joining = Набор игроков
action-seat-count = Число мест
ask-seat = { $who }: кто будет играть?
ask-role = { $player }: какая роль? Мастер видит все тайны и может всё, что и вы.
ask-handover = Новый мастер: { $player }. Вы станете игроком, и вернуть кампанию сможет только новый мастер.
ask-remove-member = { $player } больше не увидит кампанию, а персонажи перейдут мастеру.
ask-leave-table = Ваши персонажи перейдут мастеру. Вернуться можно командой /join ИМЯ, пока открыт набор.
yes-sure = Да, точно
role-gm = Мастер
role-player = Игрок
role-watcher = Зритель
seat-to-gm = Оставить за мастером
seat-to-anyone = Освободить для любого
joining-open = открыт
joining-approval = по заявкам
joining-closed = закрыт
page-seats = Места за столом
page-newcomers = Новые игроки
page-change = Изменить
seats-invite = Как пригласить игроков
seats-invite-how = Добавьте их в группу кампании в Telegram. Там каждый отправит /join и возьмёт свободного персонажа или создаст своего.
app-ui-invite = Пригласить игроков
seats-joining = Набор
seats-count = Мест
seats-count-about = Кому не хватит места, тот смотрит и ждёт ответа мастера.
seats-unlimited = без ограничения
seats-taken = Игроков: { $count }
seats-wish = заявка: { $who }
seats-decline = Отказать

## The log keeps these ids and their variables

seat-kept = 🪑 { $who } переходит к мастеру.
seat-freed = 🪑 { $who } ждёт игрока: /join
member-left = 🚪 { $player } выходит из кампании.
member-removed = 🚪 { $player } больше не в кампании: так решил мастер.
no-gm-left = У кампании не осталось мастера. Владелец группы может взять её на себя: /takeover
role-set = { $role ->
        [gm] 👑 { $player } теперь мастер.
        [player] 🙋 { $player } теперь игрок.
       *[watcher] 👀 { $player } смотрит за игрой.
    }
handed-over = 👑 { $gm } передаёт кампанию. Новый мастер: { $player }.
applied = ✋ { $player } просится за стол ({ $who }) и пока смотрит. Мастер отвечает в /seats
applied-at-full-table = ✋ Мест нет. { $player } просится за стол ({ $who }) и пока смотрит. Мастер отвечает в /seats

## Refusals

member-unknown = В кампании нет такого участника.
member-already = Вы уже в этой кампании.
character-kept = { $who } сейчас у мастера. Попросите передать вам персонажа или выберите другого: /join
last-gm = Кампании нужен мастер. Сначала назначьте другого в /seats или закройте её: /endgame
seat-hidden = { $who }: сначала покажите существо игрокам.
not-an-applicant = { $player }: заявки нет или на неё уже ответили.
applied-already = Заявка уже у мастера.
joining-is-closed = Набор в эту кампанию закрыт. Открыть его может мастер: /seats
too-many-members = В кампании уже { $limit } участников, больше нельзя.
only-watching = Вы пока зритель. Чтобы играть, отправьте /join ИМЯ или дождитесь ответа мастера.
gm-still-here = Мастер ({ $gm }) всё ещё в группе и может передать кампанию в /seats
