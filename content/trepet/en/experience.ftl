## Awards

trepet-action-award = Award experience
trepet-xp = XP
trepet-xp-in-full = Experience points (XP)
trepet-ask-deed = What for?
trepet-ask-award = How many XP each?
trepet-deed-clearing = Clearing a location
trepet-deed-quest = A quest done
trepet-deed-battle = A battle won
trepet-deed-craft = A thing well made
trepet-deed-reputation = Reputation
trepet-deed-friend = A new friend
trepet-deed-foe = A foe defeated
trepet-deed-find = A valuable find
trepet-deed-achievement = An achievement
trepet-deed-discovery = A new place
trepet-awarded = 🌟 { $deed }: +{ $amount } XP each. Now: { $totals }.

## Spending

trepet-action-spend = Spend experience
trepet-action-spend-help = Spend experience points
trepet-action-spend-usage = /xp reroll
trepet-page-experience = Experience
trepet-ask-way = XP to spend: { $have }. On what?
trepet-ask-wish = What exactly?
trepet-ask-answer = "{ $question }" What does the hero learn?
trepet-something-else = Something else
trepet-buy-reroll = Reroll a die
trepet-buy-reroll_all = Reroll all dice
trepet-buy-identify = Identify something
trepet-buy-check = Pass a check
trepet-buy-stage = Pass a craft stage
trepet-buy-find = Find an item
trepet-buy-knowledge = Knowledge
trepet-buy-recipe = A recipe
trepet-buy-relations = Better relations
trepet-buy-craft = A craft level
trepet-buy-trait = Gain a trait
trepet-buy-untrait = Lose a trait
trepet-price = { $price } XP
trepet-price-a-level = { $price } XP × level
trepet-price-list = What they buy
trepet-price-note = A reroll is instant; the GM decides the rest.
trepet-request = Ask
trepet-set-aside = Set aside
trepet-with-the-gm = Waiting for the GM
trepet-requested = 📨 { $request }
# Only older logs tell this.
trepet-request-withdrawn = Withdrawn: { $request }
trepet-request-declined = The GM declines: { $request }
trepet-xp-spent = 🌟 { $who } · { $way }: −{ $price } XP, { $left } left.
trepet-check-bought = 🎯 { $who }: the check counts as a success!
trepet-xp-short = Not enough XP: it takes { $need }, and { $have } are free.
trepet-no-xp = There are no XP yet: the GM awards them.
trepet-nothing-to-reroll = Only the dice of your own turn, of the craft stage in hand, or of a check or remedy that has just failed can be rerolled. An examination, a lock or a search cannot.
trepet-no-failed-check = There is no failed check.
trepet-attitude-best = The attitude cannot get any better.
trepet-craft-mastered = That level is already the highest.
trepet-request-passed = This request no longer applies, and can only be declined.
trepet-rule-experience = Experience
trepet-rule-experience-text = For each of ten kinds of deed the GM gives every hero 1 to 5 XP. A reroll bought with XP is instant, and other purchases wait for the GM: /xp

## Ego and Ratio

trepet-action-ego = Ego
trepet-action-ego-help = Ask your instinct
trepet-action-ego-usage = /ego What do I smell?
trepet-action-ratio = Ratio
trepet-action-ratio-help = Ask your reason
trepet-action-ratio-usage = /ratio What do I know about trolls?
trepet-ask-ego = What do you ask Ego?
trepet-ask-ratio = What do you ask Ratio?
trepet-voice-ego = Ego speaks: instinct and habit, with its own skin above all.
trepet-voice-ratio = Ratio speaks: a sober mind that puts the common good before itself.
trepet-page-journal = Ego and Ratio
trepet-journal-lead = Ego is instinct and Ratio is reason. One question a post or turn; only you see the answer.
trepet-answered = 📜 { $who }: "{ $question }"
    { $source }: { $answer }
trepet-one-question = One question a post. The next comes after a new post (/say), or with your next turn.
trepet-rule-voices = Ego and Ratio
trepet-rule-voices-text = Once a post or turn you may ask your instinct (/ego) or your reason (/ratio). The GM answers in that voice, and to you alone.
