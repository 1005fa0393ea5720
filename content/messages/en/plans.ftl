action-plan = 📝 Plan
action-plan-help = Say ahead what you will do on your turn
action-plan-usage = /plan attack Goblin; move C5
action-plan-off = Drop the plan
action-plan-fallback = If the target is gone
action-plan-post = ✍️ Post
action-resume-plan = ▶️ Play it anyway
action-play-plan = Play the plan
action-go-on = ▶️ Play on

intent-defence = 🛡 Defence
intent-defence-names = defend
intent-end = Do nothing more

ask-planner = Whose plan?
ask-intent = What will you do when the turn comes?
ask-next-intent = So far: { $what }. And then?
ask-if-gone = What if the target is gone by then?
ask-plan-post = Write the post. It is published when the plan is played.
plan-will-approach = after walking up
plan-if-gone-nearest = The nearest enemy
plan-if-gone-wait = Wait for me

plan-made = 📝 { $who } plans: { $what }
plan-dropped = { $who }: the plan is dropped.
plan-fallback-set = { $who }, if the target is gone: { $way }.
plan-post-kept = { $who }: the plan now has a post.
plan-post-dropped = { $who }: the plan no longer has a post.
plan-post-returned = { $who }: the plan was not played, so its post was not published. Here it is: { $text }
plan-played = 📝 { $who } follows the plan.
plan-stopped = ✋ { $who }: the plan has stopped. { $why }
chain-paused = ⏸ A whole round has played itself. Any player or the GM can play on.
chain-resumed = The fight goes on.
chain-halted = The turn could not play itself, and waits for a person.
wait-chain-paused = The fight has paused after a round that played itself

plan-badly-hurt = The wounds are serious.
plan-new-enemy = A new enemy has appeared: { $who }.
plan-target-gone = The target is gone.
plan-new-risk = The way is no longer safe. { $warning }
plan-cannot = This cannot be done now: { $what }.
plan-undone = The turn was undone.

plan-nobody = You have nobody in this fight who can act.
plan-in-private = The GM's plans are secret. Make them in the app or in a private chat with the bot.
plan-none = { $who } has no plan.
plan-not-due = No plan is waiting to be played.
plan-cannot-act = As things stand, { $who } cannot act on the next turn.
plan-too-long = A plan has at most { $limit } parts. /plan off drops it.
plan-ends-turn = The plan already ends the turn: { $what }. /plan off drops it.
plan-after = { $why } The plan so far: { $what }. /plan off drops it.
plan-post-words-only = A plan's post takes only text. Send pictures as an ordinary post.
chain-not-paused = The fight is not paused.
