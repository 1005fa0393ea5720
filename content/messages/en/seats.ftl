## Seats

action-seat = Hand a character over
action-admit = Admit
action-role = Change a role
action-handover = Hand the campaign over
action-remove-member = Remove a member
action-leave-table = Leave the campaign
action-leave-table-help = Leave the campaign
action-leave-table-usage = /leave
action-joining = Joining
action-seat-count = Number of seats
ask-seat = Who will play { $who }?
ask-role = What will { $player } be? A GM sees every secret and can do all that you can.
ask-handover = { $player } will be the GM and you a player. Only the new GM can hand it back.
ask-remove-member = { $player } will no longer see the campaign, and their characters pass to the GM.
ask-leave-table = Your characters pass to the GM. While joining is open, /join NAME brings you back.
yes-sure = Yes, do it
role-gm = GM
role-player = Player
role-watcher = Watcher
seat-to-gm = Keep for the GM
seat-to-anyone = Free for anyone
joining-open = open
joining-approval = by approval
joining-closed = closed
page-seats = Seats
page-newcomers = Newcomers
page-change = Change
seats-invite = How to invite players
seats-invite-how = Add them to the campaign's Telegram group. There each sends /join, and takes a free character or makes a new one.
app-ui-invite = Invite players
seats-joining = Joining
seats-count = Seats
seats-count-about = Whoever finds no seat watches and waits for the GM's answer.
seats-unlimited = no limit
seats-taken = Players: { $count }
seats-wish = asks to play { $who }
seats-decline = Decline

## The log keeps these ids and their variables

seat-kept = 🪑 { $who } passes to the GM.
seat-freed = 🪑 { $who } is free to take: /join
member-left = 🚪 { $player } leaves the campaign.
member-removed = 🚪 The GM removes { $player } from the campaign.
no-gm-left = The campaign has no GM. The group's owner can take it over: /takeover
role-set = { $role ->
        [gm] 👑 { $player } is now a GM.
        [player] 🙋 { $player } is now a player.
       *[watcher] 👀 { $player } is watching the game.
    }
handed-over = 👑 { $gm } hands the campaign over to { $player }.
applied = ✋ { $player } asks to play { $who }, and watches meanwhile. The GM answers in /seats
applied-at-full-table = ✋ The table is full. { $player } asks to play { $who }, and watches meanwhile. The GM answers in /seats

## Refusals

member-unknown = The campaign has no such member.
member-already = You are in this campaign already.
character-kept = The GM runs { $who }. Ask to be handed the character, or choose another: /join
last-gm = A campaign needs a GM. Appoint another in /seats first, or close it: /endgame
seat-hidden = Reveal { $who } to the players first.
not-an-applicant = { $player } has not applied, or has been answered.
applied-already = The GM has your application already.
joining-is-closed = This campaign takes no newcomers. Its GM can open it: /seats
too-many-members = The campaign has { $limit } members, which is the limit.
only-watching = You are only watching. To play, send /join NAME or wait for the GM's answer.
gm-still-here = { $gm }, a GM, is still in the group and can hand the campaign over in /seats
