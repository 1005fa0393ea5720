floater-miss = miss
floater-unharmed = no harm
die-needs = needs { $faces }
dice-advised = 🎲 Worth a reroll: { $dice }
app-ui-dice-hint = Low is good. Tap a die to reroll it.
app-ui-reroll-lucky = Reroll it anyway
