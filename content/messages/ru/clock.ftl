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
