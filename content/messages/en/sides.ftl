## Sides: allies act in any order

action-take-turn = ▶️ Go now
action-take-turn-help = Take your turn ahead of an ally
action-take-turn-usage = /now
ask-who-goes = Who goes now?
turn-taken = { $who } goes first, and { $first } waits.
turn-of-side = ▶️ Round { $round } · in any order: { $who }
wait-side-turn = { $who } may go
sides-are-off = Here everyone acts strictly in order. The GM can change that: /option sides on
turn-is-open = { $who } is up already.
turn-has-begun = { $who } has begun a turn. You can go when it ends.
not-in-the-run = It is not your side's turn yet, or you have had yours.

## Bands

action-band = 👥 Make a band
action-band-help = Give creatures one initiative and one plan
action-band-usage = /band NAME
action-disband = 👤 Break up a band
action-disband-help = Break up a band
action-disband-usage = /disband NAME
ask-band = Who is in the band?
ask-whose-band = Whose band?
ask-disband = Break up the whole band?
ask-npc-band = Do they act as a band?
npc-apart = Each alone
npc-apart-hint = Each rolls its own initiative
npc-as-band = As a band
npc-as-band-hint = One initiative for all
disband-whole = The whole band
disband-alone = Only this one leaves
band-title = { $who }'s band
band-formed = 👥 A band: { $who }.
band-broken = { $who } and the rest of the band now act each alone.
band-left = { $who } leaves the band.
band-too-small = A band needs at least two of the GM's creatures. For example: /npc Goblin x5 band
band-of-two-sides = A band's members must be on one side.
no-bands = There are no bands here. /band makes one.
not-in-a-band = That creature is in no band.
plan-shared = The same plan serves the band: { $who }.
