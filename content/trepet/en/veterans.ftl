## A finished hero's form

trepet-veteran-wounds = Health and mana now
trepet-veteran-states = States
trepet-veteran-crafts = Crafts
trepet-veteran-dice = Dice and rerolls
trepet-veteran-dice-count = Dice
trepet-veteran-limits = Limits, if not those of the class
trepet-veteran-traits = Traits
trepet-veteran-recipes = Recipes
trepet-veteran-over = { $what }: { $has }, where the class gives { $usual }.
trepet-veteran-explored = Mark what is explored
trepet-quest-reward = +{ $amount } XP
