tips-title = First turn
tips-strike-in-chat = “Strike” is the 🗡 button with an enemy's name.
tips-in-chat = /rule explains any abbreviation, as in /rule { $term }.
tips-in-app = Tap a word with a dotted underline to have it explained.
tips-next = Next
tips-dismiss = Got it
tips-not-yours = This tip is for another player.
