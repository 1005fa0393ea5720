## Actions and steps

farlands-action-eat = 🍲 Поесть или попить
farlands-action-eat-help = Поесть или попить
farlands-action-eat-usage = /eat паёк
farlands-spent-rest = на привале
farlands-spent-sleep = во сне
farlands-spent-lodging = на постое
farlands-goes-on-harming = { $status } со временем навредит
farlands-meal = еда
farlands-ailment-health = Здоровье
farlands-edge-no-kit = без набора
farlands-edge-sheltered = покой

## Events

farlands-time-spent = ⏳ Проходит { $span } { $manner }. { $now }.
farlands-ate = { $eaten ->
        [yes] 🍲 { $who } ест: { $item }
       *[no] 💧 { $who } пьёт: { $item }
    }
farlands-time-told = ⏳ { $who }: { $state }
farlands-work-finished = 🔨 { $who }: готово — { $item }
farlands-spoiled = { $who }: испортилось — { $item }
farlands-burnt-out = 🕯 { $who }: { $item } гаснет.
farlands-guise-ended = { $who }: { $item } принимает прежний вид.
farlands-remedy-works = 🌿 { $who }: действует — { $item }
farlands-rested = 💤 { $who }: { $health }, { $mana }
    { $working }
farlands-rested-already = 💤 { $who }: силы возвращаются только раз в сутки.
farlands-dressed = 🩹 { $who }: через час +{ $amount } ОЗ
    ↳ { $dice }

## Refusals

farlands-not-food = { $item } — не еда.
farlands-remedy-working = { $who }: прошлое снадобье ({ $item }) ещё не подействовало. Подождите несколько минут.
farlands-treated-lately = { $who }: Медицину уже применяли. Снова — через { $span } по игровым часам.
farlands-by-level = ({ $times }уровень × { $parameter })
