## Requests to the GM

page-waiting = Ждёт мастера
gm-requests-counted = { $count } { $count ->
        [one] дело
        [few] дела
       *[other] дел
    } ({ $topics })
no-gm-requests = Ничего не ждёт решения.
gm-requests-elsewhere = То, что сейчас ждёт, решается на странице «Ждёт мастера»: /pages
ask-gm-request = Что именно?
action-decline = ✖️ Отклонить
action-withdraw = Отозвать просьбу
gm-request-answer = Ответить
gm-request-allow = Разрешить
gm-request-refuse = Отказать
gm-request-withdraw = Отозвать
gm-request-withdraw-of = { $who }: отозвать просьбу
gm-request-declined = ✖️ { $who }: { $topic } — мастер отвечает «нет».
gm-request-withdrawn = ↩️ { $who } отзывает просьбу: { $topic }.
gm-request-gone = Это уже решено или отозвано.
too-many-gm-requests = Мастера уже ждут { $limit } ваших просьб. Дождитесь ответа или отзовите одну.
topic-improvised = своё действие
topic-plea = исключение из правил
