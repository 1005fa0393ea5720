trepet-intent-blow = ⚔️ Attack
trepet-intent-blow-names = blow
trepet-intent-named = ✨ Combination
trepet-intent-named-names = combination
trepet-intent-ask-blow = Who gets the hardest blow that the dice allow?
trepet-intent-ask-combination = Which combination, if the dice allow? Rerolls are spent on it.
trepet-intent-best-place = Where it hurts most
trepet-intent-fall-back = Fall back
trepet-intent-too-far = out of reach for now
trepet-intent-with-partner = with an ally's saved dice

trepet-intent-missed = { $who }: { $combination } did not come off.

trepet-intent-no-blow = { $who } has no die that deals damage.
trepet-intent-barred = { $who }: the way to this target is barred.
trepet-before-armour = before any armour
