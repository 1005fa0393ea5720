## Actions and steps

farlands-action-pray = 🙏 Pray for a miracle
farlands-action-pray-help = Pray for a miracle
farlands-action-pray-usage = /pray Heal my friend
farlands-action-miracle = 🌟 Grant a miracle
farlands-action-study = 📖 Learn a spell
farlands-action-teach = 📖 Allow a spell
farlands-ask-prayer = What do you pray for? A miracle touches one creature, one thing or one cell, and never goes against the deity.
farlands-ask-into-what = What does it become?
farlands-ask-what-happens = What happens?
farlands-ask-how-long = For how long?
farlands-forever = For good
farlands-wonder-heal = Full healing
farlands-wonder-unmake = A creature is unmade
farlands-wonder-transform = A creature is transformed
farlands-wonder-shatter = An item is destroyed
farlands-wonder-transmute = An item is transformed
farlands-wonder-reshape = The ground is reshaped
farlands-wonder-stillness = Time stands still
farlands-wonder-words = Something else, in words

## The page

farlands-page-spellbook = Spells and miracles
farlands-spellbook-about = The spellbook, and prayers
farlands-miracles = Miracles
farlands-miracle-never = No miracle has been granted yet.
farlands-miracle-ago = The last miracle was { $span } ago.
farlands-learnable = To learn, if the GM agrees
farlands-button-cast = Use
farlands-button-study = Learn
farlands-button-pray = Pray for a miracle

## Events and refusals

farlands-prayed = 🙏 { $who }: { $words }
farlands-miracle-granted = 🌟 { $who }: the prayer is heard. { $what }
farlands-prayer-unanswered = The last prayer still awaits its answer.
farlands-asked-already = That has been asked: wait for the GM.
farlands-spell-rank = Level { $level }
farlands-ask-item-number = Which of its numbers changes meanwhile?
farlands-only-the-name = Only its name
