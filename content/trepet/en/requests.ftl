## What waits for the GM

trepet-action-decide = Waiting for the GM
trepet-action-decide-help = Decide what waits for the GM
trepet-action-decide-usage = /decide
trepet-give-back = Hand back
trepet-topic-form = Questionnaire
trepet-topic-flaw = A bad trait
trepet-topic-control = Control
trepet-topic-wasting = Wasting
trepet-topic-route = Route
trepet-topic-camp = Camp
trepet-topic-deed = Experience for the party
trepet-topic-talk = Conversation
trepet-topic-purchase = Spending experience
trepet-topic-voice = A question
trepet-verdict-yes = Yes
trepet-verdict-no = No
trepet-verdict-approve = Approve
trepet-verdict-return = Return
trepet-verdict-trait = Pick a trait
trepet-verdict-gm = Take over
trepet-verdict-shared = In part
trepet-verdict-waste = −1 torso WP
trepet-verdict-answer = Answer
trepet-verdict-silence = Stay silent

## Prompts are stored with these ids and variables, as events are.

in-book-trepet-matter-raised = { $matter }
trepet-matter-raised = ⏳ { $matter } /decide
trepet-matter-closed = Left as it is: { $matter }
trepet-matter-form = { $who }: the questionnaire is ready.
trepet-matter-flaw = { $who }: Stress has reached 8, which brings a bad trait.
trepet-matter-psychosis = { $who }: Stress { $level }, psychosis. At 9 the GM runs the hero in part, and at 10 in full.
trepet-matter-faltered = { $who } · { $grade }: { $cause }, and the d6 shows { $face }. Take control of the hero?
trepet-setback-check = a failed check
trepet-setback-wound = a wound
trepet-setback-blocked = a blocked blow
trepet-matter-wasting = { $who }: { $states } at 8 or more as the day ends. Take WP?
trepet-matter-route = The party would like to go. { $route }
trepet-matter-camp = The party would like to camp. { $supplies }.
trepet-matter-victory = A battle is won.
trepet-matter-discovery = A new place: { $place }.
trepet-matter-crafted = { $who } has made: { $item }.
trepet-matter-talk = { $who } → { $person } ({ $how }). How does the attitude change? By the card: { $change }.
trepet-talk-stance = the hero's view of this folk
trepet-talk-own-tone = their usual intonation
trepet-matter-weaknesses = Weaknesses: { $weaknesses }.
trepet-matter-purchase = { $who } asks, for { $price } XP. { $wish }
trepet-matter-voice = { $who } → { $voice }: "{ $question }"

## The GM's own rules

trepet-action-house-rule = Change a number
trepet-house-prices = Prices in XP
trepet-house-routines = Points for sleep, food and battle
