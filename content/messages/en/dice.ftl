## Results. rules/engine/dice/wording.py budgets for the length of the first five.

dice-success = { $roll } — success
dice-failure = { $roll } — failure
dice-successes = { $total } { $count ->
        [one] success
       *[other] successes
    }
dice-shortened = Not every die fits here, but all are counted.
dice-labelled = { $label } · { $result }
dice-several = { $count } rolls

## Refusals

dice-empty = Say what to roll, for example d20+5.
dice-no-formula = “{ $text }” is not dice, a check or a value on your sheet. Write a formula: d20+5 attack.
dice-no-dice = There are no dice in “{ $text }”. Write them like this: 2d6 or d20+5.
dice-unfinished = The formula breaks off after “{ $text }”. Add a number or dice, or remove the last sign.
dice-no-faces = “{ $text }” does not say how many faces the die has. Put a number after the d: 2d6.
dice-zero-faces = A die cannot have 0 faces. Give it at least one: d6.
dice-zero-dice = That is 0 dice. Roll at least one: 1d6.
dice-zero-divisor = The formula divides by zero. Change the divisor.
dice-fraction = { $text } is a fraction, and only whole numbers work. Divide instead: d6*3/2.
dice-unknown-name = Your sheet has no value called “{ $name }”. Check the name or use a number. If it is a label, put # before it instead of the sign.
dice-stray = It is unclear what “{ $text }” does here. Join parts of a formula with a sign (d20+5), separate rolls with a comma, keep modifiers next to their dice (4d6kh3), and put # before a label.
dice-modifier-in-label = “{ $text }” comes after the label and would not be counted. Move it into the formula (d20+5 attack), or put # before the label (d20 # sword +1).
dice-in-label = “{ $text }” is in the label and would not be rolled. Add it to the formula (d20+d8), set it off with a comma (d20+5, damage d8), or put # before the label.
dice-modifier-unknown = “{ $text }” looks like a modifier, but would not work like that. These do, right after the dice: 4d6kh3, 4d6dl1, d6ro1, d6rr1, d6!, 4d6min2, 5d10cs>=7f1, (d6, d8)kh1; to repeat, 3x d20. If it is a label, put # before it.
dice-advantage-needs-d20 = “{ $text }” works only on a plain d20. For other dice write (2d6, 2d6)kh1 for the better of two, or kl1 for the worse. If it is a label, put # before it.
dice-count-or-bonus = This could be one roll or two. Write { $before }{ $dice } for one, or { $before }, { $dice } for two.
dice-count-or-label = It is unclear where the label “{ $label }” ends and the formula begins. Add a colon ({ $label }: { $formula }), and keep a number of dice next to its d: 2d6.
dice-explode-from = It is unclear which faces explode. Write { $dice }!>={ $face } for { $face } and up, or { $dice }!{ $face } for { $face } alone.
dice-explode-or-label = The ! here could explode the dice or open a label. Write { $dice }! with no space to explode, and put # before a label.
dice-critical = Here cs counts successes and does not mark criticals, so the die would not be added. Remove cs and its condition: d20+5.
dice-function = There are no functions such as { $name }. Division rounds down by itself: d6/2. The higher of two is (d6, d8)kh1, the lower (d6, d8)kl1.
dice-pool-compared = This could test the total or each part. Write (d6, d8) vs 5 for the total, or d6cs>=5 + d8cs>=5 to count successes.
dice-label-in-brackets = Brackets can hold only a formula. Put the label after them: (d20+5) attack.
dice-brackets = The brackets do not match. Close each one that you open.
dice-target-in-brackets = A target cannot stand inside brackets. Put it last: (d20+5) vs 15. To count successes in a sum, write 5d10cs>=7 + 1.
dice-two-targets = A roll can have only one target. Remove the others.
dice-count-or-total = This could count successes or test the total. Write 5d10cs>=7 + 1 for the first, or 5d10 vs 7+1 for the second.
dice-times-or-explode = The x here could multiply or explode. Write { $dice }*{ $faces } for the first, or { $dice }! for the second.
dice-none-kept = No dice would be left. Keep at least one: 4d6kh3.
dice-no-such-face = No face of a d{ $faces } is { $text }. Change the condition. To test the total, write vs and the number.
dice-endless-reroll = Every face would be rerolled, so the roll would never end. Narrow the condition, or reroll once with ro.
dice-endless-explosion = Every face would explode, so the roll would never end. Leave a face that does not.
dice-too-long = The roll is too long. Shorten it, with its label, to { $limit } characters.
dice-too-many = Too many dice: the limit is { $limit }, counting repeats, rerolls and explosions. Roll fewer.
dice-too-many-faces = A die can have at most { $limit } faces. Take a smaller one.
dice-repeats = There can be from 1 to { $limit } rolls and repeats at once. Change their number.
dice-number-too-big = Numbers in a formula go up to { $limit }. Use a smaller one.
dice-total-too-big = The result goes beyond { $limit }. Use smaller numbers.
dice-too-deep = Brackets nest at most { $limit } deep. Remove some.

## Checks by name

post-check = [🎲 { $formula }]
post-checked = { $line }
check-needs-character = “{ $text }” is a check, which only a character of the party can roll. Ask for it with /call, or end a scene with the line “check: { $text }”.
check-advantage-as-formula = Checks in this game have no advantage or disadvantage. Give a modifier: { $name }−2. Or roll a formula: d20+{ $name } { $text }.
check-takes-no-advantage = Checks in this game have no advantage or disadvantage. Send “{ $name }” without “{ $text }”.
check-takes-no-label = “{ $name }” is a check, and a check takes no label. Send it without “{ $text }”, or put it in a post: /say I try [[{ $name }]].
value-is-no-check = “{ $name }” is a number on the sheet, not a check. Choose a check in /check, or add dice: d20+{ $name }.
check-in-secret = In this game a check leaves a mark on the sheet, so it cannot be secret. Roll it openly, or roll plain dice in secret: d6.

## Saved rolls

page-rolls = My rolls
saved-rolls-lead = In the chat, /roll sword = d20+3 saves a roll, /roll sword rolls it and /roll sword = forgets it.
action-save-roll = Save a roll
action-forget-roll = Forget a roll
saved-roll-throw = Roll
saved-roll-forget = Forget
ask-saved-formula = Save which formula? For instance, d20+3.
ask-saved-name = What is the roll called?
ask-forget-roll = Forget which roll?
roll-saved = 🔖 The roll “{ $name }” is saved: { $formula }
roll-replaced = 🔖 The roll “{ $name }” is replaced: { $formula } (it was { $old })
roll-forgotten = 🔖 The roll “{ $name }” is forgotten.
roll-name-is-formula = “{ $name }” looks like a formula. Name the roll with a word.
saved-roll-unknown = No roll is saved as “{ $name }”.
too-many-saved-rolls = { $limit } rolls are saved, which is the most. Forget some.
