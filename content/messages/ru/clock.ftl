action-time = Время
action-time-help = перевести игровые часы
action-time-usage = /time 8ч
ask-span = { $now }. Сколько времени проходит?
time-passed = ⏳ Проходит { $span }. { $now }.
clock-moment = День { $day }, { $time }
span-days = { $count } д
span-hours = { $count } ч
span-minutes = { $count } мин
span-unreadable = «{ $text }» — не промежуток времени. Например: 30м, 8ч или 1д 4ч.
span-outside = Промежуток может быть от минуты до { $days } дней.
span-is-moment = «{ $text }» похоже на время суток или дату, а здесь нужен промежуток. Например: 1ч 30м, 8ч или 1д 4ч.
not-in-a-fight = Не во время боя.
time-go = Пусть идёт время
time-ahead = { $span } → { $then }
time-danger = ⚠️ { $who }: { $danger }
time-danger-at = { $danger } ({ $where })
time-death = { $who } ({ $cause })
time-death-by-harm = раны
time-stopped = ⛔ Часы останавливаются, иначе не выживет { $deaths }. Нужна помощь или слово мастера в /time.
supplies-used = 🍞 Съедено и выпито: { $items }.
supplies-lacking = { $need ->
        [food] ⚠️ Без еды: { $who }.
       *[water] ⚠️ Без воды: { $who }.
    }
supplies-used-ahead = 🍞 Уйдёт из припасов: { $items }.
supplies-lacking-ahead = { $need ->
        [food] ⚠️ Не хватит еды: { $who }.
       *[water] ⚠️ Не хватит воды: { $who }.
    }
time-spent = ⏳ Проходит { $span } { $manner }. { $now }.
time-stop-there = Остановиться на этом
time-to-the-end = До конца, даже если кто-то умрёт
span-hour = час
span-day = сутки
ask-manner = Как отряд проводит это время?
manner-active = На ногах
manner-active-about = днём дела, ночью сон
manner-toil = Бдение
manner-toil-about = день и ночь без сна
manner-toil-spent = без сна
manner-rest = Привал
manner-rest-about = снимает усталость
manner-rest-spent = на привале
manner-sleep = Сон
manner-sleep-about = 8 часов — ночной отдых
manner-sleep-spent = во сне
manner-lodging = Постой
manner-lodging-about = стол и кров, припасы целы
manner-lodging-spent = на постое
stash-load = груз { $weight }/{ $room }
stash-too-heavy = Общие запасы весили бы { $weight }, а отряд унесёт только { $room }. Нужно вьючное животное — или оставьте лишнее на земле: /drop.
party-stash-left = 📦 Отряду не унести все общие запасы. Здесь остаётся: { $items }.
