## Actions

trepet-action-care = Look after yourself
trepet-action-camp = Camp
trepet-action-camp-help = Camp until the morning, to rest and sleep
trepet-action-camp-usage = /camp
trepet-action-routine = Shift states
trepet-action-ail = Bleeding, poison, disease
trepet-action-weather = Bad weather
trepet-action-breath = Held breath
trepet-action-sense = A smell or a sound
trepet-action-depot = Leave or fetch

## Their steps

trepet-care-drink = Drink
trepet-care-wash = Wash
trepet-care-fill = Fetch water
trepet-ask-camp = Camp until the morning. Have supper and breakfast from your supplies?
trepet-camp-eat = With food and drink
trepet-camp-fast = Leave the supplies alone
trepet-camp-go = Make camp
trepet-propose = Propose it to the GM
trepet-danger-wounds = loss of WP
trepet-ask-routine = What happens?
trepet-ask-points = How many points? A level is { $step }.
trepet-ask-ailment = Which ailment?
trepet-ask-disease = What is the disease called? It takes hold on a d6 from { $least }.
trepet-ask-daily-loss = How many WP does it take from the torso each day?
trepet-ask-loss = How many WP does it take each time?
trepet-ask-pace = How often?
trepet-ask-times = How many times? 0 is until it is treated.
trepet-ask-days = How many days? 0 is until it is treated.
trepet-ask-treat = What to treat?
trepet-pace-round = Every round
trepet-pace-hour = Every hour
trepet-pace-day = Every day
trepet-ask-breath = How many more seconds without air? 0 is to breathe. Seconds to a tenth of it: { $pace }.
trepet-ask-sense = What is there to notice?
trepet-sense-smell = A smell
trepet-sense-hearing = A sound
trepet-ask-strength = How strong?
trepet-strength-strong = Very strong
trepet-strength-usual = Ordinary
trepet-strength-faint = Too faint for most people
trepet-ask-distance = How far off?
trepet-distance-near = Near
trepet-distance-usual = At the usual limit
trepet-distance-far = Up to three times as far
trepet-ask-description = Describe it. Only those who notice will read this.
trepet-depot-order-leave = Leave it here
trepet-depot-order-lead = Take it along
trepet-depot-order-near = Within reach
trepet-depot-order-far = Out of reach

## The sheet and the page

trepet-page-states = States and camp
trepet-all-well = All is well
trepet-points-note = Points are in brackets: every { $step } move a level.
trepet-supplies = Supplies
trepet-no-supplies = No food or water.
trepet-have = { $routine ->
        [meal] Eat
        [drink] Drink
       *[other] Use
    }
trepet-ailment-bleeding = Bleeding
trepet-ailment-poison = Poison
trepet-ailment-disease = Disease
trepet-loss-round = −{ $loss } WP a round
trepet-loss-hour = −{ $loss } WP an hour
trepet-loss-day = −{ $loss } WP a day
trepet-no-regeneration = wounds do not mend
trepet-times-left = ×{ $times } more
trepet-will-tokens = Will tokens
trepet-control = Control
trepet-control-player = the player's
trepet-control-shared = partly run by the GM
trepet-control-gm = run by the GM
trepet-option-points_per_level = Points to a level
trepet-option-points_per_level-about = How many points of travel, food and sleep move a state by one level.
trepet-option-free_travel = Free travel
trepet-option-free_travel-about = Players march and camp by themselves, without waiting for the GM.

## Events

trepet-states-moved = { $who } · { $cause }: { $changes }
trepet-in-points = no level moves yet, but points build up: { $points }
trepet-unchanged = no level changes
trepet-stuck = { $cause }: it takes one strong push, and this is too little.
trepet-day-over = the day's end
trepet-morning = morning
trepet-consumed = used: { $items }
trepet-camped = ⛺ The party makes camp, and is up again at: { $until }.
trepet-camp-proposed = ⛺ The party would like to camp. It is up to the GM.
trepet-ate = 🍞 { $who } has: { $item }
trepet-fed = 🥄 { $who } → { $taker }: { $item }
trepet-seizure-ahead = ⛔ The clock stops: next { $who } would have a seizure, which may kill. Rest with /camp, or risk it: “One cell” on the road, “To the end” in /time.
trepet-no-hands = { $who } has no hands for that, and needs a companion's help.
trepet-remedy-worked = 🎲 { $dice }: the remedy works.
trepet-remedy-failed = 🎲 { $dice }: the remedy fails.
trepet-brings-round = 🤲 { $who } tends a companion: { $span }
trepet-filled = 💧 { $who } fetches: { $item }
trepet-regenerated = 💚 { $who } mends: { $parts }
trepet-ailing = 🩸 { $who }: { $ailment }
trepet-disease-check = 🤒 { $who }: the d6 shows { $face }; illness from { $least }.
trepet-will-token = 💪 { $who } · { $grade }: the d6 shows { $face }. Will tokens: { $tokens }.
trepet-will-token-bought = 💪 { $who } · Will tokens: { $tokens }.
trepet-control-taken = 🎭 { $who }: { $control }.
trepet-holds-breath = 🫧 { $who } holds their breath for { $seconds } s. Seconds to a tenth: { $pace }.
trepet-air-left = { $percent }% of the air is left
trepet-breathes = 🫧 { $who } breathes again.
trepet-sensed = { $who } · { $sense }: { $text }
trepet-weathered = 🌧 { $who }, the weather spoils (Wear +1): { $items }
trepet-stayed-dry = 🌧 { $who }: nothing is spoilt.

## Refusals

trepet-no-heroes = There are no heroes in the scene. Players come in with /join
trepet-heroes-only = Only player characters can do that.
trepet-gm-has-control = { $who } is run by the GM for now.
trepet-list-full = That list already has { $limit } entries, and takes no more.
trepet-calmed-today = That helps once a day.
trepet-nothing-calms = First say in the questionnaire what calms the hero.
trepet-no-water-near = There is no water nearby.
trepet-nobody-notices = Nobody would notice it.
trepet-depot-stays = { $depot } cannot be moved now.

## The reference

trepet-rule-points = State points
trepet-rule-points-text = Travel, food and sleep add points to states, and every ten move a level. A day costs at least 8 points of Hunger and 12 of Thirst. A favourite food raises Joy, and a hated one lowers it.
trepet-rule-ailments = Ailments
trepet-rule-ailments-text = Bleeding, poison and disease take WP from one part and stop regeneration. One medicine treats one part. Outside a fight, a round's loss comes once an hour.
trepet-rule-regeneration = Regeneration
trepet-rule-regeneration-text = Each midnight 2 WP return, to the most wounded part first. With Hunger, Thirst, Stress or Fatigue at 6–7 it is 1 WP, and from 8 a quarter.
trepet-too-many-diseases = { $who } has { $limit } diseases, which is the limit. Lift one first.
