trepet-lock-no-die = { $who } lacks the die for that: { $die }.
trepet-lock-no-picks = { $who } has no lockpicks at hand.
trepet-lock-no-mp = That takes at least 1 MP.
trepet-lock-dice-spent = That takes all the dice of a turn, and some are spent already.
trepet-lock-rest-of-turn = all dice and MP
