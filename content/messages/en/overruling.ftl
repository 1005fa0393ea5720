## Improvised actions

action-improvise = 💡 Something else…
action-improvise-help = Describe an action that no list has
action-improvise-usage = /try I tip over the brazier
action-rule-on = ⚖️ Rule on it
ask-improvise = What do you do? The GM sets the cost, the roll and the outcome.
ask-cost = What does it cost?
ask-cost-of = “{ $words }”. What does it cost?
cost-free = Free
cost-turn = Whole turn
check-none = No roll
ask-improvised-check = Does it take a roll?
ask-outcome-plain = What happens?
ask-outcome-success = What happens on a success?
ask-outcome-failure = What happens on a failure?
ask-outcome-more = Anything else?
outcome-hurt = Damage
outcome-heal = Healing
outcome-status = Status
outcome-push = Push
outcome-paint = Terrain
outcome-failure = On a failure…
outcome-done = ✔ Done
outcome-roll = 🎲 Roll
ask-outcome-area = Which cells? It affects everyone standing there.
targets-several = Several…
targets-area = An area…
ask-push = How many cells away?
push-away = { $count } away
push-closer = Closer
improvise-asked = 💡 { $who }: “{ $words }”. The GM will rule on it.
improvise-waits = { $who }: “{ $words }” awaits the GM's ruling
improvised = 💡 { $who }: “{ $words }” · { $cost }
improvise-declined = 🚫 { $who }: “{ $words }” will not work. Nothing is spent.
improvise-empty = Describe the action in a few words.
improvise-too-long = That is too long: { $limit } characters at most.
pushed = ↗️ { $who } is pushed to { $cell }.
push-resisted = ↗️ { $who } stays put: there is no room to move.
# Only older logs tell this.
petition-withdrawn = ↩️ { $who } withdraws the request.
choice-missing = A choice is missing. { $question }

## Bonuses and pinned numbers

action-bonus = ➕ Plus or minus to a roll
action-bonus-help = Add a named plus or minus to the next roll
action-bonus-usage = /bonus Ira +2 high ground
ask-bonus = How much to add or take away?
ask-bonus-roll = To which roll?
ask-bonus-name = What for?
bonus-clear = Clear all
bonus-named = { $amount } { $name }
bonus-given = ➕ { $who }: { $bonus } · { $roll }
bonuses-cleared = ➕ { $who }: the pluses and minuses to rolls are cleared.
section-bonuses = To the next roll
too-many-bonuses = { $who } cannot have more than { $limit } pluses and minuses.
roll-kind-any = The next roll
roll-kind-attack = Attack
roll-kind-check = Check
roll-kind-damage = Damage
roll-kind-initiative = Initiative
roll-kind-pool = Dice pool
roll-kind-free = Free roll
roll-kind-tie = Initiative tie
roll-kind-table = Table
roll-shifted = 🎲 { $who } · { $roll }: { $was } → { $now } ({ $bonuses })
pinned = 📌 pinned
pin-auto = 📌 Release
pin-total = Total: { $name }
ask-pin = { $field } is { $now } now. Pin it at what number?
pin-set = 📌 { $who }: { $change } (pinned)
pin-released = 📌 { $who }: { $change } (by the rules again)
not-pinned = “{ $field }” already follows the rules.

## Allowing what the rules refuse

action-plead = 🙏 Ask the GM
action-answer-plea = ⚖️ A player's request
action-allow = 🔓 Allow it anyway
ask-plea = Which limit should the GM lift for one action?
ask-permit = Which limit is lifted for one action?
limit-budget = over budget
limit-budget-about = actions, dice, movement, mana
limit-range = out of range
limit-range-about = reach, range, cover
limit-turn = out of turn
limit-turn-about = one action right now
limit-load = over the load
limit-status = despite a status
limit-status-about = any status, fainting or death
limit-load-about = weight, slots and free hands
limit-ground = through obstacles
limit-ground-about = walls, taken cells, any distance
limit-target = at any target
limit-target-about = a friend, a foe or the dead
limit-dice = with unlucky dice
limit-dice-about = every die counts as lucky
limit-moment = in the thick of a fight
limit-moment-about = armour, the pack, the stash
limit-supply = without the means
limit-supply-about = ammunition, tools, materials, a workshop
limit-price = short of the price
limit-price-about = money, experience, points
limit-skill = without the skill
limit-skill-about = rank, recipe, size, other conditions
limit-repeat = once more
limit-repeat-about = limits per turn, hour or day
leap-hint = by the GM's leave
leapt = 🔓 { $who } gets through: { $start } → { $cell }.
beyond-any-move = Even a fresh turn's movement does not get there.
cannot-act-now = { $who } is in no state to act.
not-a-target = { $who } is no target for that.
button-barred = 🔒 Unavailable…
ask-barred = The rules refuse these now. Pick one to see why, and to take it to the GM.
plea-attempt = { $what }. { $why }
pleaded = 🙏 { $who } asks the GM to allow: { $what }
plea-waits = { $who } asks the GM to allow: { $what }
plea-allow = 🔓 { $who }: allow
plea-declined = 🚫 { $who }: the GM says no.
allowed = 🔓 The GM allows it ({ $limits }). { $who }: { $what }
permitted = 🔓 { $who }: the GM allows one action { $limits }.
text-rewritten =
    Your text is not saved: the old one was changed while you wrote. It now reads:
    { $now }
    If you amend yours and save it again, it will replace this.
button-replace-text = Replace it with mine
undo-just-done = { $who } has just undone an entry, so the next one is left alone. To undo that too, choose it in the log (/log), or try again in a minute.
namesakes-swapped = “{ $was }” and the hidden “{ $shown }” change names, so that the number does not give it away.
turn-returned = 🔓 The turn goes back to { $who }.
attempt-unreadable = It is not clear which action is to be allowed.
cannot-waive = Even the GM cannot waive that. { $why }
nothing-to-waive = The rules allow that as it is.
cannot-take-turn = { $who } cannot act out of turn now.
gm-need-not-ask = The GM need not ask: the desk has “Allow it anyway”.

## Old entries

action-amend = ✏️ Amend
amend-correct = Correct a number
amend-correct-about = later actions stay
amend-tier = Change the hit tier
amend-tier-about = with the same dice
amend-bonus = Add a plus or minus
amend-bonus-about = with the same dice
amend-cancel = Cancel only this
amend-cancel-about = later actions stay
amend-undo = Undo
amend-undo-about = with all that depends on it
amend-rollback = Roll back to here
amend-rollback-about = you first see what goes
amend-undo-all = Undo them all
ask-undo = Undo it, with anything that depends on it?
amend-cancelled = cancelled
amend-is-correction = A correction or a cancelled action cannot be corrected: undo the correction instead.
amend-too-old = This entry is from an earlier version, with too little kept to work it out again. Correct a number instead.
amend-no-numbers = This entry has no number that can be corrected.
amend-no-blows = This entry has no blow.
amend-no-rolls = This entry has no roll that takes a bonus.
amend-same-tier = That is how it landed.
ask-amend-number = Which number?
ask-amend-loss = It took away { $amount }. How much should it have been?
ask-amend-gain = It added { $amount }. How much should it have been?
ask-amend-amount = The entry has { $amount }. What is the right number?
ask-amend-value = The entry sets { $field } to { $was }. What is the right value?
ask-amend-span = The entry lets { $was } pass. How long should it have been?
amend-quantity-count = Count
amend-quantity-rounds = Rounds
amend-quantity-level = Level
amend-quantity-span = Time
ask-amend-blow = Which blow?
ask-amend-tier = How should it land?
ask-reason = What is the reason? The players will see it.
reason-sum = A wrong number
reason-rule = A forgotten rule
reason-call = The GM's call
reason-needed = Give a reason of at most { $limit } characters.
correction = ✏️ The GM's correction: { $reason }
correction-of = To the entry: { $what }
corrected = ✏️ Now { $who }: { $changes }
corrected-number = { $whose }{ $way ->
        [quantity] { "" }
        [value] , value
        [damage] , damage
        [healing] , healing
        [loss] , taken away
       *[gain] , added
    } { $sizes }
corrected-same = ✏️ { $who }, as before: { $value }
corrected-unseen = corrected
corrected-clock = ⏳ It is now { $now }.
corrected-fight = ⚔️ The fight goes on.
corrected-turn = It is now the turn of { $who }.
correction-term = the GM's correction
entry-corrected = ✏️ Corrected: { $what }
amend-everyone = For everyone
corrected-things = belongings changed
correction-outdated = The correction no longer applies: { $why }. Nothing has changed. You can roll back to that entry.
outdated-order = it changes the course of the fight or who is in the scene, and play has gone on
outdated-world = what it touches has changed since
outdated-creature = { $who } has since changed in the same respect
outdated-cell = { $who } has moved since
outdated-place = { $who } cannot go back to that cell
outdated-items = { $who } has since used or passed on those things
outdated-money = { $who } no longer has that money
outdated-replaced = later entries have set that anew
outdated-number = it would take “{ $field }” of { $who } out of bounds
outdated-rules = the action cannot be worked out again ({ $why })
entry-out-of-reach = That entry is undone already, cannot be undone, or lies deeper than { $depth } entries.
preview-outdated = New entries have come since you saw the list. Open it again.
entries-more = …and { $count } more
ask-rollback = These entries go ({ $count }):
rollback-keep = Roll back and keep the dice
rollback-keep-about = the replay rolls the same
rollback-drop = Roll back and roll afresh
rollback-drop-about = the old rolls are dropped
rollback-plain = Roll back
rolled-back =
    ⏪ The GM rolls the game back. These entries are undone ({ $count }):
    { $entries }
    { $dice }
rolled-back-dice = 🎲 The dice are kept: the replay rolls the same.
rolled-kept-dice = ⏪ These are the dice from before the rollback.
action-take-back = ↩️ Take back
action-take-back-help = Take back your last action
action-take-back-usage = /oops
taken-back = ↩️ { $player } takes back: { $what }
gm-undoes = The GM can undo any action: /undo
take-back-nothing = You have no action to take back.
take-back-not-yours = You can take back only your own action.
take-back-not-last = You can take back only your last action.
take-back-unknown = This entry is imported or from an earlier version. The GM can undo it.
take-back-rolled = Dice were rolled, so it cannot be taken back. The GM can undo it.
take-back-revealed = That action revealed something or asked a question, so it cannot be taken back. The GM can undo it.
take-back-overtaken = Play has gone on since that action. The GM can undo it.
app-ui-amend = Amend…
app-ui-take-back = Take back
app-ui-entry = Entry
number-out-of-range = Give a number from { $least } to { $most }.
text-needed = Write at least a few words.
text-over-limit = That is too long: { $limit } characters at most.
