roll-call-ready = 📝 Planned: { $who }
roll-call-unplanned = not yet: { $who }
roll-call-gm = the GM

action-remind = ⏰ Remind to plan
action-remind-help = Remind everyone who has no plan for this round
action-remind-usage = /remind
reminded-of-plans = The reminder to plan has been sent.
remind-to-plan = the round needs your plans.
remind-nobody = There is nobody to remind: the others have acted, have a plan or are away.
remind-too-soon = A reminder has just been sent. The next can go in { $span }.
wait-plan = Round { $round } needs a plan: { $who }

recap-title = 📜 While you were away
recap-earlier = What came before: /catchup
recap-posts = 💬 New posts: { $count } — /catchup
app-ui-recap = While you were away
app-ui-recap-in-full = In full
app-ui-recap-posts = In full · posts:
