## Sides: allies act in any order

action-take-turn = ▶️ Ходить сейчас
action-take-turn-help = Сделать ход раньше союзника
action-take-turn-usage = /now
ask-who-goes = Кто ходит сейчас?
turn-taken = { $who } ходит раньше, { $first } ждёт.
turn-of-side = ▶️ Раунд { $round } · в любом порядке: { $who }
wait-side-turn = Может ходить { $who }
sides-are-off = Здесь ходят строго по очереди. Мастер может это изменить: /option sides on
turn-is-open = { $who } и так уже ходит.
turn-has-begun = { $who } уже ходит. Дождитесь конца этого хода.
not-in-the-run = Очередь вашей стороны ещё не подошла или вы уже сделали ход.

## Bands

action-band = 👥 Собрать шайку
action-band-help = Дать существам общую инициативу и общий план
action-band-usage = /band ИМЯ
action-disband = 👤 Распустить шайку
action-disband-help = Распустить шайку
action-disband-usage = /disband ИМЯ
ask-band = Кто войдёт в шайку?
ask-whose-band = Чью шайку?
ask-disband = Распустить всю шайку?
ask-npc-band = Они действуют шайкой?
npc-apart = Порознь
npc-apart-hint = У каждого своя инициатива
npc-as-band = Шайкой
npc-as-band-hint = Одна инициатива на всех
disband-whole = Всю шайку
disband-alone = Отделить одного
band-title = { $who } с шайкой
band-formed = 👥 Шайка: { $who }.
band-broken = { $who } и остальные из шайки теперь действуют порознь.
band-left = { $who } отделяется от шайки.
band-too-small = Для шайки нужны хотя бы два существа мастера. Например: /npc Гоблин x5 шайкой
band-of-two-sides = В шайке все должны быть на одной стороне.
no-bands = Здесь нет шаек. Собрать шайку: /band
not-in-a-band = Это существо не состоит в шайке.
plan-shared = Тот же план у всей шайки: { $who }.
