## Who will read a text, and where it went

readers-all = 👁 Прочтут все, в общем чате.
readers-all-about = 👁 Прочтут все, в общем чате. Группа: { $group }.
readers-only = 🤫 Прочтут только: { $who } и мастер.
readers-gm = 🔒 Прочтёт только мастер.
readers-gm-for-now = 🔒 Игроки не увидят, пока мастер не покажет.
readers-as-before = 👁 Прочтут те же, кто читал пост.
ask-readers =
    Пока ничего не отправлено. Проверьте, кому вы пишете.
    { $readers }
note-out-of-place = Ничего не отправлено: этот текст прочтут и другие игроки, вместе с «{ $words }». Тайное мастеру шлите через /whisper.
send-to-them = Отправить им
told-only = Это видят только: { $who } и мастер.
told-to-gm = Это видит только мастер.
hidden-in-public = 🤫 Вы играете втайне, а здесь это сообщение видят все. Пишите боту лично.
answered-in-private = 🤫 Ответ — в личном чате с ботом.
app-ui-note = 🔒 Записка: прочтёт только мастер
