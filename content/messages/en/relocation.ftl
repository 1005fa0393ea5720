command-movehere-help = Move my campaign to this topic or group (GM)
command-movehere-usage = /movehere
button-move-offer = 🚚 Move a campaign here…
button-move = Move it here
button-move-all = Move it, with everyone
button-move-present = Move it without them
campaign-title = “{ $title }”
campaign-nearby = There is no campaign here, but elsewhere in this group there is: { $titles }. Write where it runs. If its topic is gone, the GM can move it here: /movehere
    To start another: /newgame
campaign-elsewhere = This campaign has moved to another topic or group.
ask-move-which = Which campaign is to move here?
ask-move-within = Move “{ $title }” here? The game goes on where it stopped. Old messages stay where they are.
ask-move = Move “{ $title }” to this group? The game goes on where it stopped, and everyone here can read its log and chronicle if they join. Old messages stay where they are.
move-absent = I do not see these members here: { $names }.
    If you take everyone, they keep their seats, the app and the private chat. Without them, they lose all that, and can come back for their characters with /join.
move-in-group = Send /movehere in the group or topic that the campaign is to move to.
move-gm-only = Only its GM can move a campaign, and you run none.
place-taken = “{ $title }” is already running here. Choose another topic or group, or have its GM close it: /endgame
campaign-moved = 🚚 “{ $title }” has moved, and goes on here. What happened before: /log
campaign-left-topic = 🚚 “{ $title }” has moved, and goes on elsewhere in this group.
campaign-left-group = 🚚 “{ $title }” has moved to another group. The GM can tell you where.
campaign-moved-away = The campaign has moved from here to another topic or group, so nothing was recorded. The GM can tell you where. To start another here: /newgame
campaign-already-here = “{ $title }” is already running here. To move it, send /movehere in the topic or group that it is to move to.
