## Actions

trepet-action-craft = Craft
trepet-action-craft-help = Start on a recipe, or go on with the work
trepet-action-craft-usage = /craft sword
trepet-action-teach = Teach a recipe

## Their steps

trepet-ask-recipe = Which recipe?
trepet-ask-stock = Out of what?
trepet-ask-move = { $stage }: { $total } so far, and it takes { $low }–{ $high }. { $odds }
trepet-move-roll = Roll the d{ $faces }
trepet-move-roll-word = roll
trepet-move-finish = Roll to the end
trepet-move-stop = Stop
trepet-move-abandon = Scrap the work
trepet-costs-a-point = −1 quality point
trepet-sure-stop = The total is short: the stage fails, and the thing loses a quality point.
trepet-sure-abandon = The materials will be lost.
trepet-odds-stage = Chance to pass the stage { $odds }
trepet-odds-next = next roll: { $lands } to land, { $over } to overshoot
trepet-ask-kit = Hand over what it takes, too?
trepet-kit-bare = Just the recipe
trepet-kit-full = With tools and materials
trepet-flaw-quality = Quality
trepet-flaw-damage = Damage
trepet-flaw-armour = Armour
trepet-flaw-count = One piece

## The page

trepet-page-craft = Workshop
trepet-make = Make
trepet-can-make = Ready to make
trepet-cannot-make = Still needed
trepet-free-die = roll d{ $faces }
trepet-crafts = Crafts
trepet-craft-level = level { $level }, d{ $faces }
trepet-untrained = An untrained hand rolls a d20. XP buy levels and recipes.
trepet-total = Total
trepet-aim-range = Target
trepet-quality-points = Quality points
trepet-stages = Stages
trepet-without-tools = harder without: { $tools }
trepet-home-made = home-made

## Events

trepet-work-begun = ⚒ { $who } starts on: { $item }
trepet-work-timed = ⚒ { $who } starts on: { $item } ({ $span })
trepet-work-overshot = Too high. Reroll the die for XP (/xp), or accept the failed stage (/craft stop).
trepet-stage-next = { $stage }: it takes { $low }–{ $high }. { $odds }
trepet-work-rolled = 🎲 { $who } · { $stage }, d{ $faces }: { $total } (it takes { $low }–{ $high })
trepet-stage-passed = ✅ { $stage }: done. Quality points { $left }/{ $points }.
trepet-stage-failed = ❌ { $stage }: failed. Quality points { $left }/{ $points }.
trepet-work-done = ⚒ { $who } has made: { $item }
trepet-work-ruined = 💥 { $who }: the work is ruined ({ $item }).
trepet-work-abandoned = { $who } scraps the work ({ $item }).
trepet-recipe-learnt = 📖 { $who } knows the recipe: { $recipe }
trepet-trained = 🎓 { $who } · { $craft }: { $level }

## Refusals

trepet-recipe-unknown = { $recipe }: the hero does not know this recipe. The GM or XP can give it.
trepet-no-tools-now = { $cause }: no tool can be used.
trepet-work-in-hand = First finish the work in hand: { $item }.
trepet-no-work = There is no work in hand.

## The reference

trepet-rule-crafting = Crafting
trepet-rule-crafting-text = It takes a recipe, materials and time: an hour a stage, or a quarter of an hour for a simple thing. Each stage adds up rolls of a free die (d20, d12, d8, d6 or d4, by level) to land in a range. Falling short or overshooting costs a quality point; with none left the thing is ruined. A fine tool widens the range by 1 at each end, a makeshift or worn one narrows it, and having none narrows it by 2. A shop values a home-made thing at no more than its materials.
