action-strike = 🗡 Strike
action-strike-help = Walk up to an enemy and hit it in the best way
action-strike-usage = /strike Bandit

strike-ask-target = Strike whom?
strike-now = 🗡 Strike
strike-walk-up = 🗡 Walk up and strike
strike-approach = 👣 Move closer
strike-spell = ✨ { $spell }
strike-for-free = spends nothing
strike-line = { $action }: { $what }
strike-repeated = { $blow } · { $count } blows
strike-not-yet = There is no blow yet, but a reroll may give one.
strike-not-this-turn = No blow can be struck in this turn.
strike-nobody = There is nobody to strike: no enemy in view is standing.
strike-spent = { $who } has nothing left to strike with in this turn.
