## Looking after a companion

farlands-action-rouse = 👋 Rouse
farlands-action-rouse-help = Wake a companion from sleep or a trance
farlands-action-rouse-usage = /rouse Ira
farlands-action-feed = 🥄 Feed a companion
farlands-action-feed-help = Feed a companion who cannot eat unaided
farlands-action-feed-usage = /feed Ira rations
farlands-roused = 👋 { $who } shakes a companion: { $whom }.
farlands-fed = 🥄 { $who } → { $whom }: { $item }
farlands-nobody-to-rouse = No companion is asleep or in a trance. One at 0 HP comes round when healed: /treat, /use or /invoke.
farlands-nobody-to-feed = No companion needs feeding. Hand food over with /hand.
farlands-no-food-to-give = { $who } has no food or water.
