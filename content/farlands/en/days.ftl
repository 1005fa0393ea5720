## Actions and steps

farlands-action-eat = 🍲 Eat or drink
farlands-action-eat-help = Eat or drink
farlands-action-eat-usage = /eat rations
farlands-spent-rest = at a halt
farlands-spent-sleep = asleep
farlands-spent-lodging = in lodgings
farlands-goes-on-harming = { $status } does harm as time passes
farlands-meal = meal
farlands-ailment-health = Health
farlands-edge-no-kit = no kit
farlands-edge-sheltered = shelter

## Events

farlands-time-spent = ⏳ { $span } { $manner }. { $now }.
farlands-ate = { $eaten ->
        [yes] 🍲 { $who } eats: { $item }
       *[no] 💧 { $who } drinks: { $item }
    }
farlands-time-told = ⏳ { $who }: { $state }
farlands-work-finished = 🔨 { $who } has finished: { $item }
farlands-spoiled = { $who }: gone bad — { $item }
farlands-burnt-out = 🕯 { $who }: { $item } goes out.
farlands-guise-ended = { $who }: { $item } takes its old shape again.
farlands-remedy-works = 🌿 { $who }: { $item } takes effect.
farlands-rested = 💤 { $who }: { $health }, { $mana }
    { $working }
farlands-rested-already = 💤 { $who }: rest restores only once a day.
farlands-dressed = 🩹 { $who }: +{ $amount } HP in an hour
    ↳ { $dice }

## Refusals

farlands-not-food = { $item }: that is not food.
farlands-remedy-working = { $who }: { $item } has yet to take effect. Wait a few minutes.
farlands-treated-lately = { $who } has just been treated. Medicine can be tried again in { $span } of game time.
farlands-by-level = ({ $times }level × { $parameter })
