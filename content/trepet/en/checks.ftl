## The GM's call for a check

trepet-action-call = 🎯 Call for a roll
trepet-action-call-help = Offer a check or a choice of actions
trepet-action-call-usage = /call NAME Look: M / lens; Climb: P+M!; Leave
trepet-ask-actions = Which dice? Or actions to choose from, one a line: "Look: M / lens", "Leave". End a taxing one with !, and one that misuses an item with ? or ??
trepet-ask-call = { $who }, what do you do?
trepet-taxing = taxing
trepet-call-pass = Nothing
trepet-called = 🎯 { $who } may try: { $actions }
trepet-call-chosen = { $who } chooses: { $action }
trepet-call-passed = { $who } does nothing.
trepet-call-size = Give 1 to { $most } actions, counting stand-in dice.
trepet-call-die-gone = One of those dice is gone. Choose another action.
