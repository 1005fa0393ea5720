## A hostile act outside a fight

action-first-blow = Attack first
ask-first-blow = Attack whom? That starts a fight.
topic-hostility = an attack
action-answer-hostility = ⚔️ A player attacks
hostility-began = ⚔️ { $who } goes on the attack: { $what }. The blow itself takes a turn.
hostility-declared = ⚔️ { $who } is about to attack: { $what }. The GM decides how the fight begins.
hostility-waits = { $who } is about to attack: { $what }
hostility-fight = ⚔️ Start the fight
hostility-surprise = ⚔️ Start it with surprise
hostility-allow = Allow it without a fight
hostility-allowed = 🔓 { $who }: the GM allows it without a fight. Do it again now.
